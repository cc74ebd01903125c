#include "tests/figure/mesh_checks.hpp"

#include <bitset>

#include "impostor_bake/figure/character_mesh.hpp"

namespace shamble::test {
namespace {

constexpr int outline_side = 64;
using Outlines = std::bitset<2 * outline_side * outline_side>;

Outlines outlines_of(std::span<const glm::vec3> points, std::span<const std::uint32_t> indices,
                     const Box& frame) {
    Outlines covered;
    for (int view = 0; view < 2; ++view) {
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            std::array<glm::vec2, 3> corners{};
            Rectangle reach;
            for (int corner = 0; corner < 3; ++corner) {
                const glm::vec3 share = (points[indices[first + corner]] - frame.low) / frame.size();
                corners[corner] = glm::vec2(share[view], share.z) * (outline_side - 1.0F);
                reach.include(glm::clamp(corners[corner], 0.0F, outline_side - 1.0F));
            }
            for (int y = static_cast<int>(std::ceil(reach.low.y)); y <= static_cast<int>(reach.high.y); ++y) {
                for (int x = static_cast<int>(std::ceil(reach.low.x)); x <= static_cast<int>(reach.high.x);
                     ++x) {
                    int on_left = 0;
                    for (int corner = 0; corner < 3; ++corner) {
                        const glm::vec2 from = corners[corner] - glm::vec2(x, y);
                        const glm::vec2 to = corners[(corner + 1) % 3] - glm::vec2(x, y);
                        on_left += from.x * to.y > from.y * to.x ? 1 : -1;
                    }
                    if (std::abs(on_left) == 3) {
                        covered.set((view * outline_side + y) * outline_side + x);
                    }
                }
            }
        }
    }
    return covered;
}

}  // namespace

std::vector<Clip> frames_for(const Figure& figure, int frames_a_clip) {
    std::vector<Clip> clips;
    clips.reserve(figure.clips.size());
    for (const bake::FigureClip& clip : figure.clips) {
        clips.push_back({.seconds = clip.seconds,
                         .loops = clip.loops,
                         .first_frame = static_cast<int>(clips.size()) * frames_a_clip,
                         .frame_count = frames_a_clip});
    }
    return clips;
}

CharacterMesh mesh_of(const Figure& figure) {
    return bake::build_character_mesh(figure, frames_for(figure, 1));
}

std::vector<glm::vec3> frame_of(const CharacterMesh& mesh, int frame) {
    std::vector<glm::vec3> positions;
    for (const PosedVertex& vertex :
         std::span(mesh.poses).subspan(frame * mesh.vertices.size(), mesh.vertices.size())) {
        positions.push_back(mesh.bounds.low + glm::vec3(vertex.position) / 65535.0F * mesh.bounds.size());
    }
    return positions;
}

std::span<const std::uint32_t> level_of(const CharacterMesh& mesh, int level) {
    return std::span(mesh.indices).subspan(mesh.detail[level].first, mesh.detail[level].count);
}

void expect_within_budget(const CharacterMesh& mesh) {
    EXPECT_LE(mesh.vertices.size(), 6000);
    EXPECT_LE(mesh.detail[0].count, 3 * 4000);
    EXPECT_LE(mesh.detail[1].count, 3 * 1200);
    EXPECT_LE(mesh.detail[2].count, 3 * 300);
    std::size_t bytes = 0;
    for (const std::vector<std::uint8_t>& level : mesh.maps.levels) {
        bytes += level.size();
    }
    EXPECT_LE(static_cast<double>(bytes), 4.2 * 1024 * 1024);
}

float silhouette_overlap(const Figure& figure, const CharacterMesh& mesh, int level) {
    const std::vector<glm::vec3> source = figure.clips[0].pose_at(0.0F).positions;
    const Outlines whole = outlines_of(source, figure.indices, box_around(source));
    const Outlines reduced = outlines_of(frame_of(mesh, 0), level_of(mesh, level), box_around(source));
    return static_cast<float>((whole & reduced).count()) / static_cast<float>((whole | reduced).count());
}

}  // namespace shamble::test
