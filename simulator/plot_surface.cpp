#include "simulator/plot_surface.hpp"

#include <cairo-ft.h>

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/geometry.hpp"
#include "core/system.hpp"

namespace shamble::simulator {
namespace {

static_assert(std::endian::native == std::endian::little, "cairo's pixels are taken to be BGRA");

glm::u8vec4 with_red_and_blue_swapped(glm::u8vec4 pixel) {
    return {pixel.b, pixel.g, pixel.r, 255};
}

struct FontFile {
    std::string bytes;
    FT_Library library = nullptr;
    FT_Face face = nullptr;

    ~FontFile() { FT_Done_FreeType(library); }
};

void use_shipped_font(cairo_t* cairo) {
    const std::filesystem::path path = asset_folder() / "fonts" / "Inter-Medium.otf";
    auto file = std::make_unique<FontFile>();
    file->bytes = read_file(path, 16 * mebibyte);
    if (FT_Init_FreeType(&file->library) != 0 ||
        FT_New_Memory_Face(file->library, reinterpret_cast<const FT_Byte*>(file->bytes.data()),
                           static_cast<FT_Long>(file->bytes.size()), 0, &file->face) != 0) {
        throw InputError("{}: not a font", path.string());
    }
    cairo_font_face_t* const font = cairo_ft_font_face_create_for_ft_face(file->face, FT_LOAD_NO_HINTING);
    // cairo's caches keep a font after its last use, so the font owns its file.
    static const cairo_user_data_key_t key{};
    cairo_font_face_set_user_data(font, &key, file.release(),
                                  [](void* owned) { delete static_cast<FontFile*>(owned); });
    cairo_set_font_face(cairo, font);
    cairo_font_face_destroy(font);

    cairo_font_options_t* const options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
}

cairo_t* cairo_on(Image& image) {
    cairo_surface_t* const surface = cairo_image_surface_create_for_data(
        &image.pixels[0].r, CAIRO_FORMAT_RGB24, image.width, image.height, 4 * image.width);
    cairo_t* const cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

}  // namespace

PlotSurface::PlotSurface(glm::ivec2 size, Ink paper)
    : image_(size.x, size.y), cairo_(cairo_on(image_), &cairo_destroy) {
    use_shipped_font(cairo_.get());
    cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_BEVEL);
    cairo_paint(pen(paper));
}

cairo_t* PlotSurface::pen(Ink ink) {
    cairo_set_source_rgba(cairo_.get(), ink.r / 255.0, ink.g / 255.0, ink.b / 255.0, ink.a);
    return cairo_.get();
}

void PlotSurface::clip(glm::ivec2 begin, glm::ivec2 end) {
    cairo_rectangle(cairo_.get(), begin.x, begin.y, end.x - begin.x, end.y - begin.y);
    cairo_clip(cairo_.get());
}

void PlotSurface::fill(glm::ivec2 begin, glm::ivec2 end, const std::function<Ink(glm::ivec2)>& ink_at) {
    cairo_surface_flush(cairo_get_target(cairo_.get()));
    for (int y = std::max(begin.y, 0); y < std::min(end.y, image_.height); ++y) {
        for (int x = std::max(begin.x, 0); x < std::min(end.x, image_.width); ++x) {
            image_.at(x, y) = with_red_and_blue_swapped(ink_at({x, y}) + 0.5F);
        }
    }
    cairo_surface_mark_dirty(cairo_get_target(cairo_.get()));
}

void PlotSurface::line(glm::vec2 from, glm::vec2 to, float width, Ink ink) {
    path(std::array{from, to}, width, ink);
}

void PlotSurface::path(std::span<const glm::vec2> points, float width, Ink ink) {
    for (const glm::vec2 point : points) {
        cairo_line_to(cairo_.get(), point.x, point.y);
    }
    cairo_set_line_width(cairo_.get(), width);
    cairo_stroke(pen(ink));
}

void PlotSurface::disc(glm::vec2 centre, float radius, Ink ink) {
    cairo_arc(cairo_.get(), centre.x, centre.y, radius, 0.0, 2.0 * pi);
    cairo_fill(pen(ink));
}

void PlotSurface::ring(glm::vec2 centre, float radius, float width, Ink ink) {
    // A ring far round the whole image would pass the range of cairo's coordinates.
    const auto out_of_sight = static_cast<float>(image_.width + image_.height);
    cairo_arc(cairo_.get(), centre.x, centre.y, std::min(radius, out_of_sight), 0.0, 2.0 * pi);
    cairo_set_line_width(cairo_.get(), width);
    cairo_stroke(pen(ink));
}

float PlotSurface::text(glm::vec2 at, std::string_view utf8, float size, Ink ink, float anchor) {
    const std::string words(utf8);
    cairo_set_font_size(cairo_.get(), size);
    cairo_text_extents_t extents{};
    cairo_text_extents(cairo_.get(), words.c_str(), &extents);
    cairo_move_to(cairo_.get(), at.x - anchor * extents.x_advance, std::floor(at.y));
    cairo_text_path(cairo_.get(), words.c_str());  // Outlines, unlike cairo's glyphs, may lie between pixels.
    cairo_fill(pen(ink));
    return static_cast<float>(extents.x_advance);
}

Image PlotSurface::finish() {
    if (const cairo_status_t status = cairo_status(cairo_.get()); status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(std::string("the plot can't be drawn: ") + cairo_status_to_string(status));
    }
    cairo_.reset();
    std::ranges::transform(image_.pixels, image_.pixels.begin(), with_red_and_blue_swapped);
    return std::move(image_);
}

}  // namespace shamble::simulator
