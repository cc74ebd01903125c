#include "level/osm/objects.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace shamble::osm {
namespace {

template <typename Object>
const Object* find_by_id(const std::vector<Object>& objects, std::int64_t id) {
    const auto found = std::ranges::lower_bound(objects, id, {}, &Object::id);
    return found != objects.end() && found->id == id ? &*found : nullptr;
}

template <typename Object>
void sort_by_id(std::vector<Object>& objects) {
    if (!std::ranges::is_sorted(objects, {}, &Object::id)) {
        std::ranges::stable_sort(objects, {}, &Object::id);
    }
}

}  // namespace

void count_points(std::size_t& count, std::size_t more) {
    if ((count += more) > most_points) {
        throw InputError(
            "it has more than the limit of {} points in one place; choose a smaller square with --centre and "
            "--side",
            most_points);
    }
}

void Objects::sort() {
    sort_by_id(nodes);
    sort_by_id(ways);
}

const Objects::Node* Objects::find_node(std::int64_t id) const {
    return find_by_id(nodes, id);
}

const Objects::Way* Objects::find_way(std::int64_t id) const {
    return find_by_id(ways, id);
}

Extract Objects::assemble() && {
    sort();
    Extract extract{std::move(tagged_nodes)};
    std::size_t points = 0;
    const auto add_way = [&](const Way& way, Feature& feature) {
        count_points(points, way.nodes.size());
        feature.lines.emplace_back();
        for (const Node& node : way.nodes) {
            if (const Node* const found = node.place != nowhere ? &node : find_node(node.id)) {
                feature.lines.back().push_back(found->place);
            } else {
                feature.is_whole = false;
                feature.lines.resize(feature.lines.size() + (feature.lines.back().empty() ? 0 : 1));
            }
        }
    };
    for (Way& way : ways) {
        if (way.tags.has_subject()) {
            add_way(way, extract.features.emplace_back(Feature{std::move(way.tags)}));
        }
    }
    for (Multipolygon& multipolygon : multipolygons) {
        Feature& feature = extract.features.emplace_back(Feature{std::move(multipolygon.tags)});
        for (const std::int64_t id : multipolygon.ways) {
            if (const Way* const way = find_way(id)) {
                add_way(*way, feature);
            } else {
                feature.is_whole = false;
            }
        }
    }
    *this = {};
    normalise(extract);
    return extract;
}

}  // namespace shamble::osm
