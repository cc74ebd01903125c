#include "impostor_bake/capture.hpp"

#include <algorithm>
#include <bit>

#include "shaders/source.hpp"

namespace shamble::bake {
namespace {

static_assert(sizeof(FigureVertex) == 48, "as capture.vert reads it");

constexpr float clump_texels = 2.0F;  ///< see capture.frag

GLint gl_wrap(TextureWrap wrap) {
    return wrap == TextureWrap::repeat  ? GL_REPEAT
           : wrap == TextureWrap::clamp ? GL_CLAMP_TO_EDGE
                                        : GL_MIRRORED_REPEAT;
}

/// Into memory that is used again: a fresh sheet for each frame costs a tenth of a bake in page faults.
template <typename Texel>
void read_into(std::vector<Texel>& texels, const gpu::Texture& texture, GLenum format, GLenum type) {
    glGetTextureImage(texture.name(), 0, format, type, static_cast<GLsizei>(std::span(texels).size_bytes()),
                      texels.data());
}

/// Feeds capture.vert's inputs, from `first` on, with the vectors that make up each element of a buffer.
template <typename Element>
void bind_inputs(const gpu::Buffer<Element>& buffer, GLuint first, GLuint divisor = 0) {
    constexpr GLuint floats = sizeof(Element) / sizeof(float);
    glBindVertexBuffer(first, buffer.name(), 0, sizeof(Element));
    glVertexBindingDivisor(first, divisor);
    for (GLuint index = 0; 4 * index < floats; ++index) {
        glEnableVertexAttribArray(first + index);
        glVertexAttribFormat(first + index, std::min(floats, 4U), GL_FLOAT, GL_FALSE,
                             index * sizeof(glm::vec4));
        glVertexAttribBinding(first + index, first);
    }
}

/// Gives each hole beside a solid texel the colour of those round it, since filtering mixes it into the edge.
Image with_edges_padded(const Image& image, float cut) {
    const auto is_solid = [cut](glm::u8vec4 texel) { return static_cast<float>(texel.a) >= 255.0F * cut; };
    Image padded = image;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            glm::ivec4 sum(0);
            for (int index = 0; index < 9 && !is_solid(image.at(x, y)); ++index) {
                const glm::u8vec4 near = image.at((x + image.width + index % 3 - 1) % image.width,
                                                  (y + image.height + index / 3 - 1) % image.height);
                sum += is_solid(near) ? glm::ivec4(glm::ivec3(near), 1) : glm::ivec4(0);
            }
            if (sum.a > 0) {
                padded.at(x, y) = {glm::ivec3(sum) / sum.a, image.at(x, y).a};
            }
        }
    }
    return padded;
}

/// The alpha in its colour map below which there is a hole; 0 if the map makes none.
float map_cutoff(const FigureMaterial& material) {
    return material.maps[colour_map].image ? material.alpha_cutoff / std::max(material.colour.a, 1e-6F)
                                           : 0.0F;
}

gpu::Texture upload_map(const Image& image, MapSlot slot) {
    const bool is_colour = slot == colour_map || slot == emission_map;
    const auto longer_side = static_cast<unsigned>(std::max(image.width, image.height));
    gpu::Texture texture("source map", {.format = static_cast<GLenum>(is_colour ? GL_SRGB8_ALPHA8 : GL_RGBA8),
                                        .size = {image.width, image.height},
                                        .levels = static_cast<int>(std::bit_width(longer_side)),
                                        .filter = GL_LINEAR});
    texture.write(image.pixels);
    glGenerateTextureMipmap(texture.name());
    // A texel of the atlas is the mean of nine samples, which hides the step between two levels.
    glTextureParameteri(texture.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return texture;
}

}  // namespace

Capture::Capture(const Figure& figure, int cell)
    : figure_(figure),
      clump_size_(clump_texels * std::max(figure.height, 0.01F) / static_cast<float>(cell)),
      vertices_("source vertices", figure.vertices),
      indices_("source indices", figure.indices),
      positions_("source positions", figure.vertices.size()),
      normals_("source normals", figure.vertices.size()),
      vertex_array_("source", indices_.name()) {
    samples_.has_cut_outs = std::ranges::any_of(
        figure.materials, [](const auto& material) { return map_cutoff(material) > 0.0F; });
}

void Capture::set_pose(const FigurePose& pose) const {
    positions_.write(pose.positions);
    normals_.write(pose.normals);
}

const Samples& Capture::shoot(std::span<const glm::mat4> clip_from_object, glm::ivec2 size) {
    if (depth_.name() == 0 || depth_.size() != size) {
        colour_ = gpu::Texture("captured colour", {.size = size});
        normal_ = gpu::Texture("captured normal", {.size = size});
        depth_ = gpu::Texture("captured depth", {.format = GL_DEPTH_COMPONENT32F, .size = size});
        target_ = gpu::Framebuffer("capture", {&colour_, &normal_}, &depth_);
        samples_.colour = samples_.normal = Image(size.x, size.y);
        samples_.depth.resize(samples_.colour.pixels.size());
    }
    target_.bind();
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glFrontFace(GL_CW);  // The picture is upside down to OpenGL.
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glClearColor(0.0F, 0.0F, 0.0F, 0.0F);
    glClearDepth(0.0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    const gpu::Buffer<glm::mat4> views("capture views", clip_from_object);
    vertex_array_.bind();
    bind_inputs(views, glsl::capture_view_input, 1);
    bind_inputs(vertices_, glsl::capture_vertex_input);
    bind_inputs(positions_, glsl::capture_position_input);
    bind_inputs(normals_, glsl::capture_normal_input);
    material_.bind_uniform(glsl::capture_material_binding);
    for (const FigurePart& part : figure_.parts) {
        draw_part(part, static_cast<int>(clip_from_object.size()));
    }
    glFrontFace(GL_CCW);
    read_into(samples_.colour.pixels, colour_, GL_RGBA, GL_UNSIGNED_BYTE);
    read_into(samples_.normal.pixels, normal_, GL_RGBA, GL_UNSIGNED_BYTE);
    read_into(samples_.depth, depth_, GL_DEPTH_COMPONENT, GL_FLOAT);
    return samples_;
}

/// In software, reading the maps is most of a bake, so a material reads only those that it has.
const gpu::RasterProgram& Capture::program_of(const FigureMaterial& material) {
    const auto has = [&](MapSlot slot) { return material.maps[slot].image != nullptr; };
    const std::array key{map_cutoff(material) > 0.0F, has(normal_map), has(roughness_map), has(emission_map)};
    const gpu::Defines defines{
        {"CUTS_OUT", key[0]}, {"NORMAL_MAP", key[1]}, {"ROUGHNESS_MAP", key[2]}, {"EMISSION_MAP", key[3]}};
    return programs_.try_emplace(key, shaders::source, "bake/capture", defines).first->second;
}

void Capture::draw_part(const FigurePart& part, int views) {
    const FigureMaterial& material = figure_.materials[part.material];
    material_.write({.colour = material.colour,
                     .emission = material.emission,
                     .roughness = material.roughness,
                     .normal_scale = material.normal_scale,
                     .alpha_cutoff = material.alpha_cutoff,
                     .clump_size = clump_size_});
    program_of(material).use();
    for (int slot = 0; slot < map_slot_count; ++slot) {
        const Map& map = material.maps[slot];
        const gpu::Texture& texture = texture_of(material, static_cast<MapSlot>(slot));
        glTextureParameteri(texture.name(), GL_TEXTURE_WRAP_S, gl_wrap(map.wrap_u));
        glTextureParameteri(texture.name(), GL_TEXTURE_WRAP_T, gl_wrap(map.wrap_v));
        glTextureParameteri(texture.name(), GL_TEXTURE_MAG_FILTER, map.nearest ? GL_NEAREST : GL_LINEAR);
        texture.bind_sampler(slot);
    }
    material.double_sided ? glDisable(GL_CULL_FACE) : glEnable(GL_CULL_FACE);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(part.index_count), GL_UNSIGNED_INT,
                            reinterpret_cast<const void*>(part.first_index * sizeof(std::uint32_t)), views);
}

const gpu::Texture& Capture::texture_of(const FigureMaterial& material, MapSlot slot) {
    const Image* image = material.maps[slot].image.get();
    const float cut = slot == colour_map ? map_cutoff(material) : 0.0F;
    const auto [entry, is_new] = textures_.try_emplace({image, slot, cut});
    if (is_new) {
        static const Image white(1, 1, glm::u8vec4(255));
        const Image& source = image != nullptr ? *image : white;
        entry->second =
            cut > 0.0F ? upload_map(with_edges_padded(source, cut), slot) : upload_map(source, slot);
    }
    return entry->second;
}

}  // namespace shamble::bake
