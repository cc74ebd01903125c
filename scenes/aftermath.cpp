#include "scenes/aftermath.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "core/system.hpp"
#include "core/trace.hpp"
#include "level/city/level_probe.hpp"
#include "level/story/story.hpp"

namespace shamble::render {
namespace {

/// Lengths are metres. A chance is that at each car, or at each place of the lattice.
struct AftermathRules {
    float lattice = 7.0F;
    float farthest_stain = 1000.0F;  ///< from the player's start, along either axis
    float farthest_clutter = 450.0F;
    std::ptrdiff_t fewest_lamps = 40;  ///< of a town; a smaller level's props stay as they were placed
    float lit_round_start = 70.0F;     ///< and round the quarter
    float clear_of_rescue = 12.0F;
    float lowest_wall = 1.75F;  ///< that things are heaped against
    float narrowest_street = 3.0F;
    float tidy = 0.2F;          ///< the share of each chance that is left within the quarter
    float fought_over = 60.0F;  ///< from the quarter, within which each is doubled
    float wrecked = 0.55F;
    float skidded = 0.5F;
    float heap_by_wall = 0.5F;
    float dropped = 0.06F;
    float blood = 0.13F;
    float scorch = 0.1F;
    float drift = 0.12F;
};
constexpr AftermathRules aftermath_rules;

class Wrecker {
public:
    Wrecker(const Level& level, Aftermath& aftermath)
        : level_(level), probe_(level), props_(aftermath.props), decor_(aftermath.decor) {
        for (const Prop& prop : level.props) {
            const float radius = prop.scale * glm::length(prop.shape.half_size);
            taken_.add(prop.position, std::clamp(radius, 0.5F, largest_prop));
        }
    }

    /// Burns out or overturns a car, and puts out a lamp that has no power.
    void wreck(Prop& prop) {
        seed_at(prop.position);
        if (prop.model == "street_lamp" && !decor_.has_power(prop.position)) {
            prop.model = "dead_lamp";
            prop.light.reset();
        } else if ((prop.model == "car" || prop.model == "van") && !prop.explodes &&
                   happens(aftermath_rules.wrecked, prop.position) && is_street(prop.position)) {
            prop.model = prop.model == "van"     ? "van_wreck"
                         : random_.below(2) == 0 ? "car_wreck"
                                                 : "car_overturned";
        }
    }

    /// Soot under what has burnt, and the marks of how a car came there.
    void stain_under(const Prop& prop) {
        seed_at(prop.position);
        const bool is_burnt = prop.burns || prop.model.ends_with("_wreck");
        const bool has_skidded =
            prop.model == "car_overturned" || prop.model == "police_car" ||
            (prop.model == "car_wreck" && happens(aftermath_rules.skidded, prop.position));
        if ((is_burnt || has_skidded) && is_street(prop.position)) {
            decor_.stains.push_back(
                {.position = prop.position,
                 .radius = is_burnt ? 0.8F + 2.0F * prop.scale * prop.shape.half_size.x : 2.0F,
                 .heading = glm::radians(prop.heading),
                 .trail = has_skidded ? Stain::longest_trail : 0.0F});
        }
    }

    /// In the square of the lattice that has this corner.
    void litter(glm::vec2 corner) {
        const AftermathRules& rules = aftermath_rules;
        seed_at(corner);
        const glm::vec2 point = corner + rules.lattice * glm::vec2{between(0, 1), between(0, 1)};
        if (!is_street(point)) {
            return;
        }
        const glm::vec2 from_start = glm::abs(point - level_.player_start);
        const bool is_near = std::max(from_start.x, from_start.y) < rules.farthest_clutter;
        if (happens(rules.blood, point)) {
            // Compilers differ in the order of arguments, so no call draws twice.
            const float trail = between(-4, 9);
            add_stain(Stain::Kind::blood, point, between(1, 2.6F), trail);
        } else if (happens(rules.scorch, point)) {
            add_stain(Stain::Kind::scorch, point, between(2.5F, 6), 0.0F);
        } else if (happens(rules.drift, point)) {
            add_stain(Stain::Kind::rubbish, point, between(2, 5), 0.0F);
        }
        if (is_near && happens(rules.dropped, point)) {
            const float scale = between(0.85F, 1.1F);
            try_to_add("belongings", point, between(0, 360), scale);
        }
        if (is_near && happens(rules.heap_by_wall, point)) {
            heap_by_wall(point);
        }
    }

private:
    static constexpr float largest_prop = 5.0F;    ///< metres of radius that one keeps clear
    static constexpr float clutter_radius = 1.0F;  ///< likewise

    /// So that an edit in one place changes nothing in another.
    void seed_at(glm::vec2 point) {
        const glm::uvec2 place(glm::ivec2(8.0F * point));
        random_ = Random(std::uint64_t{place.x} << 32U | place.y);
    }
    float between(float low, float high) { return random_.between(low, high); }
    bool happens(float chance, glm::vec2 point) {
        const Rectangle& quarter = decor_.tidy;
        const bool is_fought_over =
            !quarter.empty() && grown(quarter, aftermath_rules.fought_over).contains(point);
        return between(0, 1) < chance * (quarter.contains(point) ? aftermath_rules.tidy
                                         : is_fought_over        ? 2.0F
                                                                 : 1.0F);
    }

    bool is_street(glm::vec2 point) const {
        const std::optional<GroundPatch::Kind> kind = probe_.ground_at(point);
        return !probe_.is_built(point) && !(kind && GroundPatch{*kind}.indoors()) &&
               kind != GroundPatch::Kind::tiles &&
               !(level_.rescue && glm::distance(point, *level_.rescue) < aftermath_rules.clear_of_rescue);
    }

    void add_stain(Stain::Kind kind, glm::vec2 point, float radius, float trail) {
        decor_.stains.push_back({kind, point, radius, between(-pi, pi), std::max(trail, 0.0F)});
    }

    bool try_to_add(std::string_view model, glm::vec2 point, float heading, float scale) {
        const bool fits =
            is_street(point) && taken_.is_free(point, clutter_radius) &&
            (model != "belongings" || probe_.is_all_open(grown({point, point}, clutter_radius)));
        if (fits) {
            taken_.add(point, clutter_radius);
            props_.push_back(shipped_prop(model, {point, 0.0F}, heading));
            props_.back().scale = scale;
        }
        return fits;
    }

    /// One that is tall and stays: not a stair, a kerb, a rampart that breaks or the level's edge.
    bool is_lasting_wall(glm::vec2 point) const {
        const glm::ivec2 cell = level_.cell_at(point);
        return level_.contains(cell) && level_.traits_at(cell).strength == 0 &&
               static_cast<float>(level_.walls[level_.index_of(cell)]) * wall_height_step >=
                   aftermath_rules.lowest_wall;
    }

    void heap_by_wall(glm::vec2 point) {
        const AftermathRules& rules = aftermath_rules;
        for (const glm::vec2 way : {glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(-1, 0), glm::vec2(0, -1)}) {
            const float room = probe_.room_towards(point, way, rules.lattice);
            const std::optional<Frontage> frontage =
                room < rules.lattice ? probe_.frontage_at(glm::floor(point + (room - 0.3F) * way) + 0.5F)
                                     : std::nullopt;
            if (!frontage || frontage->street_width < rules.narrowest_street ||
                !is_lasting_wall(frontage->out(-0.7F))) {
                continue;
            }
            if (const std::uint32_t lot = random_.below(10); lot == 0) {
                try_to_add("body_bag", frontage->out(0.55F), frontage->heading + between(80, 100), 1.0F);
            } else if (lot < 4) {
                const float scale = between(0.4F, 0.6F);
                try_to_add("rubble", frontage->out(0.4F), between(0, 360), scale);
            } else if (try_to_add("rubbish", frontage->out(0.4F), frontage->heading, between(0.8F, 1.15F))) {
                add_stain(Stain::Kind::rubbish, frontage->out(0.6F), between(2, 3.5F), 0.0F);
            }
            return;
        }
    }

    const Level& level_;
    LevelProbe probe_;
    std::vector<Prop>& props_;
    Decor& decor_;
    DiscSet taken_{largest_prop + clutter_radius};
    Random random_{0};
};

}  // namespace

Aftermath aftermath_of(const Level& level) {
    const trace::Scope scope("aftermath");
    const AftermathRules& rules = aftermath_rules;
    Aftermath aftermath{level.props, shop_signs()};
    Decor& decor = aftermath.decor;
    const Rectangle start{level.player_start, level.player_start};
    decor.ruin = 1.0F;
    decor.tidy = level.properties.quarter ? level.properties.quarter->outer : Rectangle();
    // A story's author has lit its streets and placed its cars on purpose.
    const bool may_change_props =
        level.story->goals.empty() &&
        std::ranges::count(level.props, "street_lamp", &Prop::model) >= rules.fewest_lamps;
    if (may_change_props) {
        decor.powered = grown(decor.tidy.empty() ? start : decor.tidy, rules.lit_round_start);
    }

    Wrecker wrecker(level, aftermath);
    const Rectangle stained = grown(start, rules.farthest_stain);
    for (Prop& prop : aftermath.props) {
        if (may_change_props) {
            wrecker.wreck(prop);
        }
        if (stained.contains(prop.position)) {
            wrecker.stain_under(prop);
        }
    }
    const glm::ivec2 first(glm::max(stained.low, 0.0F) / rules.lattice);
    const glm::ivec2 end(glm::ceil(glm::min(stained.high, level.size()) / rules.lattice));
    for (glm::ivec2 square = first; square.y < end.y; ++square.y) {
        for (square.x = first.x; square.x < end.x; ++square.x) {
            wrecker.litter(rules.lattice * glm::vec2(square));
        }
    }
    return aftermath;
}

Decor shop_signs() {
    const std::filesystem::path font = asset_folder() / "fonts" / "Inter-Black.otf";
    if (std::error_code ignored; !std::filesystem::exists(font, ignored)) {
        return {};
    }
    return {.shop_names = {"BAKERY",      "PHARMACY",     "BUTCHER",   "HARDWARE",     "BOOKS",   "CAFÉ",
                           "LAUNDRY",     "FLOWERS",      "BARBER",    "GROCER",       "SHOES",   "DINER",
                           "POST OFFICE", "OPTICIAN",     "TAILOR",    "PIZZA",        "RECORDS", "BANK",
                           "NEWS",        "FISH & CHIPS", "ANTIQUES",  "TOYS",         "WINES",   "DENTIST",
                           "BICYCLES",    "LOCKSMITH",    "NOODLES",   "PET SUPPLIES", "HOTEL",   "JEWELLER",
                           "MINI MARKET", "PAWN SHOP",    "ICE CREAM", "FURNITURE",    "TAVERN",  "TRAVEL",
                           "CAMPING",     "FUNERALS",     "REPAIRS",   "FRUIT & VEG"},
            .font = font};
}

}  // namespace shamble::render
