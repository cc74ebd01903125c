// The steps of plan_of_town, in their order.
#pragma once

#include <set>

#include "level/osm/figures.hpp"
#include "level/plan/plan.hpp"

namespace shamble::osm {

struct Building {
    const Figure* figure = nullptr;
    Line outline;
    glm::dvec2 middle{0.0};
    double area = 0.0;    ///< square metres
    double height = 0.0;  ///< metres
};

/// A road or a path at the street's level.
struct Street {
    GroundShape shape;
    const Figure* figure = nullptr;
};

struct Town {
    Frame frame;
    std::vector<Figure> figures;  ///< from the middle outwards, so that a limit leaves out the farthest
    std::vector<Building> buildings;
    std::vector<Street> streets;
    std::vector<Line> overhead;  ///< the outlines of what is built, yet lets a street pass under it
    Plan plan;
    std::set<std::string> remarks;  ///< for the user
};

/// Fills in `buildings`, and raises them and their parts.
void add_buildings(Town& town);
/// Fills in `streets`, and opens the passages.
void add_streets(Town& town);
/// The sea, lakes and rivers.
std::vector<GroundShape> waters_of(Town& town, const Extract& extract, const Site& site);
/// Lays all the ground, with the streets and that water.
void add_ground(Town& town, std::vector<GroundShape> waters);
/// Walls, fences and hedges, with a gap at each gate and wherever a street leads through.
void add_barriers(Town& town);

// These are given what the plan builds so far.

/// Trees, lamps and benches. It takes the fences out of houses and water, too.
void add_furniture(Town& town, const Level& level);
/// `home` says whether a point is on the ground that the player can walk to.
void add_shops(Town& town, const Level& level, const std::function<bool(glm::dvec2)>& is_home);

/// From 0 to 1.
double share_of_buildings_in(const Line& polygon, const Town& town);
/// Empty if it is none, or may be only a hole in one.
Line land_of(const Figure& figure, const Town& town);
/// Whether a highway is an area, and no line.
bool is_square(const Figure& figure);
/// One that faces along a vector, to half a degree.
Prop prop_at(std::string_view model, glm::dvec2 place, glm::dvec2 facing);

}  // namespace shamble::osm
