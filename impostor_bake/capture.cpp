#include "impostor_bake/capture.hpp"

#include <algorithm>
#include <bit>

#include "shaders/source.hpp"

namespace shamble::bake {
namespace {

static_assert(sizeof(FigureVertex) == 48, "as capture.vert reads it");

GLint gl_wrap(Wrap wrap) {
    return wrap == Wrap::repeat ? GL_REPEAT : wrap == Wrap::clamp ? GL_CLAMP_TO_EDGE : GL_MIRRORED_REPEAT;
}

Image read_image(const gpu::Texture& texture) {
    Image image;
    image.width = texture.size().x;
    image.height = texture.size().y;
    image.pixels = texture.read<glm::u8vec4>();
    return image;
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
    return texture;
}

}  // namespace

Capture::Capture(const Figure& figure)
    : figure_(figure),
      vertices_("source vertices", figure.vertices),
      indices_("source indices", figure.indices),
      positions_("source positions", figure.vertices.size()),
      normals_("source normals", figure.vertices.size()),
      vertex_array_("source", indices_.name()),
      program_(shaders::source, "bake/capture") {}

void Capture::set_pose(const Pose& pose) const {
    positions_.write(pose.positions);
    normals_.write(pose.normals);
}

Samples Capture::shoot(std::span<const glm::mat4> clip_from_object, glm::ivec2 size) {
    if (depth_.name() == 0 || depth_.size() != size) {
        colour_ = gpu::Texture("captured colour", {.size = size});
        normal_ = gpu::Texture("captured normal", {.size = size});
        depth_ = gpu::Texture("captured depth", {.format = GL_DEPTH_COMPONENT32F, .size = size});
        target_ = gpu::Framebuffer("capture", {&colour_, &normal_}, &depth_);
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
    views.bind_storage(glsl::capture_views_binding);
    vertices_.bind_storage(glsl::capture_vertices_binding);
    positions_.bind_storage(glsl::capture_positions_binding);
    normals_.bind_storage(glsl::capture_normals_binding);
    material_.bind_uniform(glsl::capture_material_binding);
    vertex_array_.bind();
    program_.use();
    for (const FigurePart& part : figure_.parts) {
        draw_part(part, static_cast<int>(clip_from_object.size()));
    }
    glFrontFace(GL_CCW);
    return {read_image(colour_), read_image(normal_), depth_.read<float>()};
}

void Capture::draw_part(const FigurePart& part, int views) {
    const FigureMaterial& material = figure_.materials[part.material];
    material_.write({.colour = material.colour,
                     .emission = material.emission,
                     .roughness = material.roughness,
                     .normal_scale = material.maps[normal_map].image ? material.normal_scale : 0.0F,
                     .alpha_cutoff = material.alpha_cutoff});
    for (int slot = 0; slot < map_slot_count; ++slot) {
        const Map& map = material.maps[slot];
        const gpu::Texture& texture = texture_of(map, static_cast<MapSlot>(slot));
        glTextureParameteri(texture.name(), GL_TEXTURE_WRAP_S, gl_wrap(map.wrap_u));
        glTextureParameteri(texture.name(), GL_TEXTURE_WRAP_T, gl_wrap(map.wrap_v));
        glTextureParameteri(texture.name(), GL_TEXTURE_MAG_FILTER, map.nearest ? GL_NEAREST : GL_LINEAR);
        texture.bind_sampler(slot);
    }
    material.double_sided ? glDisable(GL_CULL_FACE) : glEnable(GL_CULL_FACE);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(part.index_count), GL_UNSIGNED_INT,
                            reinterpret_cast<const void*>(part.first_index * sizeof(std::uint32_t)), views);
}

const gpu::Texture& Capture::texture_of(const Map& map, MapSlot slot) {
    const auto [entry, is_new] = textures_.try_emplace({map.image.get(), slot});
    if (is_new) {
        static const Image white(1, 1, glm::u8vec4(255));
        entry->second = upload_map(map.image ? *map.image : white, slot);
    }
    return entry->second;
}

}  // namespace shamble::bake
