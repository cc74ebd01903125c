#pragma once

#include <vector>

#include "level/siege/measures.hpp"

namespace shamble {

/// A line of defence, in cells.
struct DefenceLine {
    Lot box;
    int thickness = 1;
    std::uint8_t steps = 0;  ///< its height
};

DefenceLine outer_line(const Level& level, const Lot& box, const SiegeMeasures& measures);
DefenceLine inner_line(const Level& level, const Lot& box);

/// A range of cells along a side of a line.
struct LineSpan {
    LineSide side;
    int from = 0;
    int to = 0;

    int middle() const { return (from + to) / 2; }
};

/// A piece of a wall's top, and the street at the foot of its stairs.
struct WallStretch {
    LineSpan span;
    glm::ivec2 foot{0};
};

/// Builds a quarter's defences into a level. Its props stay as they are until `clear_props`.
class Ramparts {
public:
    explicit Ramparts(Level& level);

    /// Wherever the horde could otherwise walk, step or claw through. Water and the level's edge need no
    /// wall.
    void raise(const DefenceLine& line);
    void open_gateway(const DefenceLine& line, const LineSpan& gap);
    /// A platform above the wall, with steps down to it on both sides. Returns a place near its front.
    glm::vec2 add_bastion(const DefenceLine& line, const LineSide& side, int at);
    /// Makes the cell the level's rescue place.
    void add_helipad(glm::ivec2 cell);
    /// On the inside of each stretch that has room for them. Returns those stretches.
    std::vector<WallStretch> add_stairs(const DefenceLine& line);
    /// Takes away the props that are on or beside what was built.
    void clear_props();
    /// They shine outwards from the wall's top.
    void add_floodlights(const DefenceLine& line);

    /// Whether all of it is street, and none is needed for a gateway, stairs or the helipad.
    bool is_free(const Lot& lot) const;

private:
    void set_floor(const Lot& lot, int steps);
    /// Steps from below `top` to above `bottom`, the first of them on `tread`.
    void add_steps(Lot tread, glm::ivec2 down, int top, int bottom);
    std::vector<glm::ivec2> tops_of(const DefenceLine& line, const LineSide& side) const;
    /// These return the foot of the stairs, if there is room.
    std::optional<glm::ivec2> add_flight(const DefenceLine& line, const LineSpan& span);
    std::optional<glm::ivec2> add_flight_along(const DefenceLine& line, const LineSide& side, int at,
                                               int way);
    std::optional<glm::ivec2> add_flight_across(const DefenceLine& line, const LineSide& side, int at);

    Level& level_;
    int tread_;   ///< cells that a step is deep
    int flight_;  ///< cells that stairs are wide
    std::vector<Lot> built_;
    std::vector<Lot> kept_open_;
};

}  // namespace shamble
