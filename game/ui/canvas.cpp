#include "game/ui/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>

#include "app/imgui_versions.hpp"
#include "core/file.hpp"
#include "core/system.hpp"
#include "core/text.hpp"

namespace shamble::ui {
namespace {

constexpr glm::vec2 design_size{1280.0F, 720.0F};

struct Typeface {
    const char* weight;
    float size;
    float tracking;
};

constexpr std::array<Typeface, 7> typefaces{{
    {"Bold", 15.0F, 1.0F},
    {"Medium", 18.0F, 0.0F},
    {"Medium", 22.0F, 0.0F},
    {"Bold", 23.0F, 0.0F},
    {"Black", 36.0F, 0.0F},
    {"Black", 64.0F, 2.0F},
    {"Black", 128.0F, 2.0F},
}};

ImU32 packed(Colour colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a});
}

ImVec2 scaled(glm::vec2 point, float scale) {
    return {point.x * scale, point.y * scale};
}

ImTextureID id_of(const gpu::Texture& texture) {
    return app::imgui_texture(texture.name());
}

}  // namespace

Canvas::Canvas() = default;
Canvas::~Canvas() = default;

void Canvas::begin() {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 window = glm::max(glm::vec2(io.DisplaySize.x, io.DisplaySize.y), 1.0F);
    scale_ = std::min(window.x / design_size.x, window.y / design_size.y);
    size_ = window / scale_;
    list_ = ImGui::GetBackgroundDrawList();
    // Glyphs are made at the size at which they show, which keeps them sharp.
    if (const float wanted = std::clamp(scale_ * io.DisplayFramebufferScale.y, 0.25F, 4.0F);
        std::abs(wanted - font_scale_) > 0.02F * wanted) {
        font_scale_ = wanted;
        load_fonts();
    }
}

void Canvas::load_fonts() {
    static constexpr std::array<ImWchar, 3> capitals{' ', 'Z', 0};
    static constexpr std::array<ImWchar, 3> latin_1{' ', 0xFF, 0};
    // A level's own words may be in any script that the typeface has: Latin, Greek or Cyrillic.
    static constexpr std::array<ImWchar, 7> all_letters{' ', 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x20BF, 0};
    atlas_ = std::make_unique<ImFontAtlas>();
    app::hint_lightly(*atlas_);
    std::array<std::string, typefaces.size()> files;
    for (std::size_t type = 0; type < typefaces.size(); ++type) {
        const Typeface& face = typefaces[type];
        files[type] =
            read_file(asset_folder() / "fonts" / fmt::format("Inter-{}.otf", face.weight), 16 * mebibyte);
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        app::set_tracking(config, std::round(face.tracking * font_scale_));
        fonts_[type] = atlas_->AddFontFromMemoryTTF(
            files[type].data(), static_cast<int>(files[type].size()), std::round(face.size * font_scale_),
            &config,
            static_cast<TextStyle>(type) >= TextStyle::banner    ? capitals.data()
            : static_cast<TextStyle>(type) == TextStyle::heading ? latin_1.data()
                                                                 : all_letters.data());
    }
    unsigned char* pixels = nullptr;
    glm::ivec2 extent(0);
    atlas_->GetTexDataAsRGBA32(&pixels, &extent.x, &extent.y);
    atlas_texture_ = gpu::Texture("fonts", {.size = extent, .filter = GL_LINEAR});
    atlas_texture_.write(std::span(pixels, std::size_t{4} * extent.x * extent.y));
    atlas_->SetTexID(id_of(atlas_texture_));
    app::freeze_glyphs(*atlas_);
    atlas_->ClearTexData();
}

glm::vec2 Canvas::pointer() const {
    return glm::vec2(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y) / scale_;
}

void Canvas::glyphs(glm::vec2 corner, std::string_view words, TextStyle type, Colour colour,
                    float wrap_width) {
    ImFont* const font = fonts_[static_cast<std::size_t>(type)];
    const float size = app::size_of(*font) * scale_ / font_scale_;
    list_->PushTextureID(id_of(atlas_texture_));
    // Light text has a shadow, to be read against a fire too.
    for (int layer = colour.r + colour.g > 0.5F ? 1 : 0; layer >= 0 && !words.empty(); --layer) {
        const glm::vec2 at = glm::round(corner * scale_) +
                             glm::vec2(0.0F, static_cast<float>(layer) * std::ceil(0.04F * size));
        list_->AddText(font, size, {at.x, at.y},
                       packed(layer == 1 ? faded(palette::ink, 0.6F * colour.a) : colour), words.data(),
                       words.data() + words.size(), wrap_width * scale_);
    }
    list_->PopTextureID();
}

float Canvas::width_of(std::string_view words, TextStyle type) const {
    ImFont* const font = fonts_[static_cast<std::size_t>(type)];
    return words.empty() ? 0.0F
                         : font->CalcTextSizeA(app::size_of(*font), FLT_MAX, 0.0F, words.data(),
                                               words.data() + words.size())
                                   .x /
                               font_scale_;
}

float Canvas::text(glm::vec2 anchor, std::string_view words, TextStyle type, Colour colour, float alignment) {
    const float width = width_of(words, type);
    glyphs(anchor - glm::vec2(alignment * width, 0.5F * typefaces[static_cast<std::size_t>(type)].size),
           words, type, colour, 0.0F);
    return width;
}

float Canvas::paragraph(glm::vec2 corner, float width, std::string_view words, Colour colour,
                        TextStyle type) {
    glyphs(corner, words, type, colour, width);
    return height_of(words, width, type);
}

float Canvas::height_of(std::string_view words, float width, TextStyle type) const {
    ImFont* const font = fonts_[static_cast<std::size_t>(type)];
    return words.empty() ? 0.0F
                         : font->CalcTextSizeA(app::size_of(*font), FLT_MAX, width * font_scale_,
                                               words.data(), words.data() + words.size())
                                   .y /
                               font_scale_;
}

float Canvas::key(glm::vec2 anchor, std::string_view name, float alignment, float opacity) {
    const glm::vec2 extent(width_of_key(name), 22.0F);
    const glm::vec2 corner = anchor - glm::vec2(alignment, 0.5F) * extent;
    box(corner, extent, faded(palette::bone, 0.9F * opacity), 4.0F);
    text(corner + 0.5F * extent, name, TextStyle::label, faded(palette::ink, opacity), align::centre);
    return extent.x;
}

float Canvas::width_of_key(std::string_view name) const {
    return std::max(width_of(name, TextStyle::label) + 12.0F, 22.0F);
}

void Canvas::box(glm::vec2 corner, glm::vec2 extent, Colour colour, float rounding) {
    list_->AddRectFilled(scaled(corner, scale_), scaled(corner + extent, scale_), packed(colour),
                         rounding * scale_);
}

void Canvas::gradient(glm::vec2 corner, glm::vec2 extent, Colour first, Colour last, bool downwards) {
    list_->AddRectFilledMultiColor(scaled(corner, scale_), scaled(corner + extent, scale_), packed(first),
                                   packed(downwards ? first : last), packed(last),
                                   packed(downwards ? last : first));
}

void Canvas::bar(glm::vec2 corner, glm::vec2 extent, float share, Colour colour) {
    box(corner, extent, faded(palette::bone, 0.16F * colour.a), 2.0F);
    if (share > 0.0F) {
        box(corner, {extent.x * std::min(share, 1.0F), extent.y}, colour, 2.0F);
    }
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float thickness, Colour colour) {
    list_->PathLineTo(scaled(from, scale_));
    list_->PathLineTo(scaled(to, scale_));
    list_->PathStroke(packed(colour), 0, thickness * scale_);
}

void Canvas::disc(glm::vec2 centre, float radius, Colour colour) {
    list_->AddCircleFilled(scaled(centre, scale_), radius * scale_, packed(colour));
}

void Canvas::arc(glm::vec2 centre, float radius, float from, float to, float thickness, Colour colour) {
    list_->PathArcTo(scaled(centre, scale_), radius * scale_, from, to, 48);
    list_->PathStroke(packed(colour), 0, thickness * scale_);
}

void Canvas::polygon(std::span<const glm::vec2> corners, Colour colour) {
    for (const glm::vec2 corner : corners) {
        list_->PathLineTo(scaled(corner, scale_));
    }
    list_->PathFillConvex(packed(colour));
}

void Canvas::textured_disc(glm::vec2 centre, float radius, const gpu::Texture& texture, glm::vec2 middle,
                           const glm::mat2& across) {
    list_->PushTextureID(id_of(texture));
    const int first = list_->VtxBuffer.Size;
    disc(centre, radius, Colour(1.0F));
    for (ImDrawVert& vertex : std::span(list_->VtxBuffer.begin() + first, list_->VtxBuffer.end())) {
        const glm::vec2 uv = middle + across * (glm::vec2(vertex.pos.x, vertex.pos.y) / scale_ - centre);
        vertex.uv = {uv.x, uv.y};
    }
    list_->PopTextureID();
}

std::string grouped(std::uint64_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string shortened(std::string_view text, int characters) {
    const std::string_view kept = first_characters(text, characters);
    return fmt::format("{}{}", kept, kept == text ? "" : "…");
}

std::string clock_text(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace shamble::ui
