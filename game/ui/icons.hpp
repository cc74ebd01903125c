#pragma once

#include "game/rules/icon.hpp"
#include "game/ui/canvas.hpp"

namespace shamble::ui {

/// A weapon's is in its row.
namespace icons {
using namespace rules::stroke;
using rules::Icon;

inline constexpr Icon cross{
    {line({-0.85F, 0.0F}, {0.85F, 0.0F}, 0.6F), line({0.0F, -0.85F}, {0.0F, 0.85F}, 0.6F)}};
inline constexpr Icon torch{
    {line({-1.0F, 0.0F}, {0.2F, 0.0F}, 0.5F),
     polygon(
         {{0.2F, -0.25F}, {0.6F, -0.55F}, {0.95F, -0.55F}, {0.95F, 0.55F}, {0.6F, 0.55F}, {0.2F, 0.25F}})}};
inline constexpr Icon goggles{{arc({-0.56F, 0.0F}, 0.45F, 0.0F, 2.0F), arc({0.56F, 0.0F}, 0.45F, 0.0F, 2.0F),
                               line({-0.2F, -0.15F}, {0.2F, -0.15F}, 0.2F)}};
inline constexpr Icon key{{arc({-0.55F, 0.0F}, 0.38F, 0.0F, 2.0F), line({-0.2F, 0.0F}, {1.0F, 0.0F}, 0.2F),
                           line({0.55F, 0.0F}, {0.55F, 0.4F}, 0.2F), line({0.9F, 0.0F}, {0.9F, 0.5F}, 0.2F)}};
inline constexpr Icon bat{{polygon({{0.6F, -0.95F}, {0.95F, -0.6F}, {-0.8F, 0.95F}, {-0.95F, 0.8F}}),
                           disc({0.77F, -0.77F}, 0.25F)}};
inline constexpr Icon diamond{{polygon({{0.0F, -1.0F}, {0.8F, 0.0F}, {0.0F, 1.0F}, {-0.8F, 0.0F}})}};
}  // namespace icons

/// `radius` is half its width.
void draw_icon(Canvas& canvas, const rules::Icon& icon, glm::vec2 centre, float radius, Colour colour);

}  // namespace shamble::ui
