#include <fmt/format.h>

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "core/geometry.hpp"
#include "tests/import/gltf_builder.hpp"

namespace shamble::test {

Shape box_shape(glm::vec3 low, glm::vec3 high) {
    Shape shape;
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const int side = face % 2;
        const auto first = static_cast<std::uint32_t>(shape.positions.size());
        for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)}) {
            glm::vec3 share(static_cast<float>(side));
            share[(axis + 2 - side) % 3] = corner.x;
            share[(axis + 1 + side) % 3] = corner.y;
            shape.positions.push_back(glm::mix(low, high, share));
            shape.normals.emplace_back(0.0F)[axis] = side == 1 ? 1.0F : -1.0F;
            shape.uvs.push_back(corner);
        }
        shape.indices.insert(shape.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    return shape;
}

Shape sphere_shape(int rings) {
    Shape shape;
    const std::uint32_t columns = 2 * rings + 1;
    for (int ring = 0; ring <= rings; ++ring) {
        for (std::uint32_t column = 0; column < columns; ++column) {
            const glm::vec2 uv = glm::vec2(column, ring) / glm::vec2(2 * rings, rings);
            const float radius = ring % rings == 0 ? 0.0F : std::sin(pi * uv.y);
            const float turn = 2.0F * pi * glm::fract(uv.x);
            const auto here = static_cast<std::uint32_t>(shape.positions.size());
            shape.positions.emplace_back(radius * std::sin(turn), std::cos(pi * uv.y),
                                         radius * std::cos(turn));
            shape.uvs.push_back(uv);
            if (column + 1 < columns && ring + 1 < rings) {
                shape.indices.insert(shape.indices.end(), {here, here + columns, here + columns + 1});
            }
            if (column + 1 < columns && ring > 0 && ring < rings) {
                shape.indices.insert(shape.indices.end(), {here, here + columns + 1, here + 1});
            }
        }
    }
    shape.normals = shape.positions;
    return shape;
}

Shape joined(Shape shape, const Shape& other) {
    for (const std::uint32_t index : other.indices) {
        shape.indices.push_back(index + static_cast<std::uint32_t>(shape.positions.size()));
    }
    shape.positions.insert(shape.positions.end(), other.positions.begin(), other.positions.end());
    shape.normals.insert(shape.normals.end(), other.normals.begin(), other.normals.end());
    shape.uvs.insert(shape.uvs.end(), other.uvs.begin(), other.uvs.end());
    return shape;
}

Biped::Biped(std::string_view bone_prefix, float unit_count, bool with_body) : unit(unit_count) {
    std::vector<glm::vec3> places{glm::vec3(0.0F)};
    std::vector<glm::mat4> binds;
    file.add_node("Armature");
    const auto add_bone = [&](std::string_view name, int parent, glm::vec3 offset) {
        file.add_node(fmt::format("{}{}", bone_prefix, name), parent, offset * unit);
        places.push_back(places[parent] + offset * unit);
        binds.push_back(glm::translate(glm::mat4(1.0F), -places.back()));
    };
    add_bone("Hips", armature, {0.0F, 1.0F, 0.0F});
    add_bone("LeftFoot", hips, {0.1F, -0.9F, 0.0F});
    add_bone("LeftToe", left_foot, {0.0F, -0.05F, 0.15F});
    add_bone("RightFoot", hips, {-0.1F, -0.9F, 0.0F});
    add_bone("RightToe", right_foot, {0.0F, -0.05F, 0.15F});
    if (!with_body) {
        return;
    }
    const auto box = [&](glm::vec3 low, glm::vec3 high) { return box_shape(low * unit, high * unit); };
    file.add_mesh(file.add_node("Skin", armature),
                  joined(joined(box({-0.2F, 0.3F, -0.1F}, {0.2F, height, 0.1F}),
                                box({0.05F, 0.0F, -0.1F}, {0.15F, 0.1F, 0.2F})),
                         box({-0.15F, 0.0F, -0.1F}, {-0.05F, 0.1F, 0.2F})));
    std::vector<glm::u8vec4> joints;
    for (const int node : {hips, left_foot, right_foot}) {
        joints.insert(joints.end(), 24, glm::u8vec4(node - hips, 0, 0, 0));
    }
    const std::vector weights(joints.size(), glm::vec4(1.0F, 0.0F, 0.0F, 0.0F));
    file.set("/meshes/0/primitives/0/attributes/JOINTS_0",
             file.add_accessor(bytes_of(joints), "VEC4", GltfBuilder::uint8));
    file.set("/meshes/0/primitives/0/attributes/WEIGHTS_0", file.add_accessor(bytes_of(weights), "VEC4"));
    file.set("/nodes/6/skin", file.add("skins", R"({"joints": [1, 2, 3, 4, 5]})"));
    file.set("/skins/0/inverseBindMatrices", file.add_accessor(bytes_of(binds), "MAT4"));
}

void Biped::add_walk(std::string_view name, float stride, bool travels, int cycles) {
    for (const int foot : {left_foot, right_foot}) {
        std::vector<float> times;
        std::vector<float> values;
        for (int quarter = 0; quarter <= 4 * cycles; ++quarter) {
            const int phase = (quarter + (foot == left_foot ? 0 : 2)) % 4;  // planted from 0 to 2
            const float ahead = 0.25F * stride * (phase == 0 ? 1.0F : phase == 2 ? -1.0F : 0.0F);
            times.push_back(0.25F * static_cast<float>(quarter));
            values.insert(values.end(), {(foot == left_foot ? 0.1F : -0.1F) * unit,
                                         (phase == 3 ? -0.75F : -0.9F) * unit, ahead * unit});
        }
        file.add_track(name, foot, "translation", times, values);
    }
    if (const auto seconds = static_cast<float>(cycles); travels) {
        file.add_track(name, hips, "translation", {0.0F, seconds},
                       {0.0F, unit, 0.0F, 0.0F, unit, stride * seconds * unit});
    }
}

void Biped::add_bob(std::string_view name, float lift, float seconds) {
    file.add_track(name, hips, "translation", {0.0F, 0.5F * seconds, seconds},
                   {0.0F, unit, 0.0F, 0.0F, (1.0F + lift) * unit, 0.0F, 0.0F, unit, 0.0F});
}

void Biped::add_fall(std::string_view name) {
    const float half = std::sqrt(0.5F);
    file.add_track(name, hips, "rotation", {0.0F, 1.0F}, {0.0F, 0.0F, 0.0F, 1.0F, -half, 0.0F, 0.0F, half});
    file.add_track(name, hips, "translation", {0.0F, 1.0F},
                   {0.0F, unit, 0.0F, 0.0F, 0.1F * unit, -0.5F * unit});
}

}  // namespace shamble::test
