#include "tests/town/map.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <protozero/pbf_writer.hpp>

namespace shamble::test {
namespace {

std::string escaped(const std::string& text) {
    std::string result;
    for (const char letter : text) {
        result += std::string_view("<>&\"\n").find(letter) != std::string_view::npos
                      ? fmt::format("&#{};", int{letter})
                      : std::string(1, letter);
    }
    return result;
}

std::string tags_xml(const Map::Tags& tags) {
    std::string xml;
    for (const auto& [key, value] : tags) {
        xml += fmt::format("<tag k=\"{}\" v=\"{}\"/>\n", key, escaped(value));
    }
    return xml;
}

std::string place_xml(osm::Place place) {
    return fmt::format(R"(lat="{:.7f}" lon="{:.7f}")", place.y / 1e7, place.x / 1e7);
}

/// One block of a PBF file, with its own table of strings.
class PbfBlock {
public:
    /// `field` is that of its kind in a group. `rest` writes what follows its tags.
    void add(int field, std::int64_t id, const Map::Tags& tags,
             const std::function<void(protozero::pbf_writer&)>& rest) {
        protozero::pbf_writer group(group_);
        protozero::pbf_writer object(group, field);
        field == 1 ? object.add_sint64(1, id) : object.add_int64(1, id);
        std::array<std::vector<std::uint32_t>, 2> numbers;
        for (const auto& [key, value] : tags) {
            numbers[0].push_back(strings_.size());
            numbers[1].push_back(strings_.size() + 1);
            strings_.insert(strings_.end(), {key, value});
        }
        object.add_packed_uint32(2, numbers[0].begin(), numbers[0].end());
        object.add_packed_uint32(3, numbers[1].begin(), numbers[1].end());
        rest(object);
    }

    std::string bytes() const {
        std::string table;
        for (const std::string& text : strings_) {
            protozero::pbf_writer(table).add_string(1, text);
        }
        std::string block;
        protozero::pbf_writer(block).add_message(1, table);
        protozero::pbf_writer(block).add_message(2, group_);
        return framed("OSMData", block);
    }

    static std::string framed(const std::string& type, const std::string& content) {
        std::string blob;
        protozero::pbf_writer(blob).add_bytes(1, content);
        std::string header;
        protozero::pbf_writer(header).add_string(1, type);
        protozero::pbf_writer(header).add_int32(3, static_cast<int>(blob.size()));
        return std::string(3, '\0') + static_cast<char>(header.size()) + header + blob;
    }

private:
    std::vector<std::string> strings_{""};
    std::string group_;
};

void add_differences(protozero::pbf_writer& object, int field, std::vector<std::int64_t> ids) {
    std::adjacent_difference(ids.begin(), ids.end(), ids.begin());
    object.add_packed_sint64(field, ids.begin(), ids.end());
}

}  // namespace

// Through the Earth's centre, unlike the code under test: from the tangent plane to Cartesian coordinates,
// and from those to a latitude on the ellipsoid.
osm::Place Map::place_of(glm::dvec2 point) const {
    constexpr double radius = 6'378'137.0;
    constexpr double squared = 6.69437999014e-3;
    const double latitude = glm::radians(origin_.y);
    const double normal = radius / std::sqrt(1.0 - squared * std::sin(latitude) * std::sin(latitude));
    const glm::dvec3 place(normal * std::cos(latitude) - point.y * std::sin(latitude), point.x,
                           normal * (1.0 - squared) * std::sin(latitude) + point.y * std::cos(latitude));
    const double longitude = origin_.x + glm::degrees(std::atan2(place.y, place.x));
    return {
        std::round(1e7 * std::remainder(longitude, 360.0)),
        std::round(1e7 * glm::degrees(std::atan2(place.z, (1.0 - squared) * std::hypot(place.x, place.y))))};
}

std::int64_t Map::node(glm::dvec2 point, const Tags& tags) {
    const std::int64_t id = ids_.try_emplace({point.x, point.y}, ids_.size() + 1).first->second;
    nodes_.try_emplace(id, Node{place_of(point)}).first->second.tags.insert(tags.begin(), tags.end());
    return id;
}

std::int64_t Map::way(const Points& points, const Tags& tags) {
    List way{.tags = tags};
    for (const glm::dvec2 point : points) {
        way.members.push_back(node(point));
    }
    return ways_.emplace(ways_.size() + 1, way).first->first;
}

std::int64_t Map::box(glm::dvec2 low, glm::dvec2 high, const Tags& tags) {
    return way({low, {high.x, low.y}, high, {low.x, high.y}, low}, tags);
}

void Map::multipolygon(const std::vector<std::int64_t>& ways, Tags tags) {
    tags["type"] = "multipolygon";
    multipolygons_.emplace(multipolygons_.size() + 1, List{ways, tags});
}

std::string Map::xml() const {
    std::string xml =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n"
        "<bounds minlat=\"0\" minlon=\"0\" maxlat=\"1\" maxlon=\"1\"/>\n";
    for (const auto& [id, node] : nodes_) {
        xml += fmt::format("<node id=\"{}\" visible=\"true\" {}>{}</node>\n", id, place_xml(node.place),
                           tags_xml(node.tags));
    }
    for (const auto& [id, way] : ways_) {
        xml += fmt::format("<way id=\"{}\">\n", id);
        for (const std::int64_t node : way.members) {
            xml += fmt::format("<nd ref=\"{}\"/>\n", node);
        }
        xml += tags_xml(way.tags) + "</way>\n";
    }
    for (const auto& [id, relation] : multipolygons_) {
        xml += fmt::format("<relation id=\"{}\">\n", id);
        for (const std::int64_t way : relation.members) {
            xml += fmt::format("<member type=\"way\" ref=\"{}\" role=\"\"/>\n", way);
        }
        xml += tags_xml(relation.tags) + "</relation>\n";
    }
    return xml + "</osm>\n";
}

std::string Map::overpass_xml() const {
    const auto places_of = [this](const List& way) {
        std::string places;
        for (const std::int64_t node : way.members) {
            places += fmt::format("<nd {}/>\n", place_xml(nodes_.at(node).place));
        }
        return places;
    };
    std::string xml =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n<note>Made up.</note>\n<meta "
        "osm_base=\"\"/>\n";
    for (const auto& [id, relation] : multipolygons_) {
        xml += fmt::format("<relation id=\"{}\">\n<center lat=\"1\" lon=\"2\"/>\n", id);
        for (const std::int64_t way : relation.members) {
            xml += fmt::format("<member type=\"way\" ref=\"{}\" role=\"outer\">\n{}</member>\n", way,
                               places_of(ways_.at(way)));
        }
        xml += tags_xml(relation.tags) + "</relation>\n";
    }
    for (const auto& [id, way] : ways_) {
        xml += way.tags.empty() ? ""
                                : fmt::format(
                                      "<way id=\"{}\">\n<bounds minlat=\"0\" minlon=\"0\" maxlat=\"1\" "
                                      "maxlon=\"1\"/>\n{}{}</way>\n",
                                      id, places_of(way), tags_xml(way.tags));
    }
    for (const auto& [id, node] : nodes_) {
        xml += node.tags.empty() ? ""
                                 : fmt::format("<node id=\"{}\" {}>{}</node>\n", id, place_xml(node.place),
                                               tags_xml(node.tags));
    }
    return xml + "</osm>\n";
}

std::string Map::geojson() const {
    using nlohmann::json;
    const auto position = [this](std::int64_t id) {
        return json{nodes_.at(id).place.x / 1e7, nodes_.at(id).place.y / 1e7};
    };
    const auto line = [&](const List& way) {
        json positions;
        std::transform(way.members.rbegin(), way.members.rend(), std::back_inserter(positions), position);
        return positions;
    };
    json features = json::array();
    const auto add = [&](const std::string& id, Tags tags, const char* type, const json& coordinates) {
        tags["@id"] = id;
        features.insert(features.begin(), json{{"type", "Feature"},
                                               {"properties", tags},
                                               {"geometry", {{"type", type}, {"coordinates", coordinates}}}});
    };
    for (const auto& [id, node] : nodes_) {
        add(fmt::format("node/{}", id), node.tags, "Point", position(id));
    }
    for (const auto& [id, way] : ways_) {
        const bool is_ring = way.members.front() == way.members.back();
        add(fmt::format("way/{}", id), way.tags, is_ring ? "Polygon" : "LineString",
            is_ring ? json::array({line(way)}) : line(way));
    }
    for (const auto& [id, relation] : multipolygons_) {
        json rings;
        for (const std::int64_t way : relation.members) {
            rings.push_back(line(ways_.at(way)));
        }
        add(fmt::format("relation/{}", id), relation.tags, "MultiPolygon", json::array({rings}));
    }
    return json{{"type", "FeatureCollection"}, {"generator", "overpass-turbo"}, {"features", features}}.dump(
        1);
}

std::string Map::pbf() const {
    std::string header;
    protozero::pbf_writer(header).add_string(4, "OsmSchema-V0.6");
    std::array<PbfBlock, 3> blocks;
    for (const auto& [id, node] : nodes_) {
        blocks[0].add(1, id, node.tags, [place = node.place](protozero::pbf_writer& object) {
            object.add_sint64(8, place.y);
            object.add_sint64(9, place.x);
        });
    }
    for (const auto& [id, way] : ways_) {
        blocks[1].add(3, id, way.tags, [&ids = way.members](protozero::pbf_writer& object) {
            add_differences(object, 8, ids);
        });
    }
    for (const auto& [id, relation] : multipolygons_) {
        blocks[2].add(4, id, relation.tags, [&ids = relation.members](protozero::pbf_writer& object) {
            const std::vector<int> no_roles(ids.size(), 0);
            const std::vector<int> all_ways(ids.size(), 1);
            object.add_packed_int32(8, no_roles.begin(), no_roles.end());
            add_differences(object, 9, ids);
            object.add_packed_enum(10, all_ways.begin(), all_ways.end());
        });
    }
    return PbfBlock::framed("OSMHeader", header) + blocks[0].bytes() + blocks[1].bytes() + blocks[2].bytes();
}

Map small_town() {
    Map map;
    map.way({{-150, 0}, {-20, 0}, {150, 0}}, {{"highway", "secondary"}, {"name", "Pääkatu"}});
    map.way({{-60, -150}, {-60, 150}}, {{"highway", "residential"}, {"name", "Mill Lane"}});
    map.node({-20, 0}, {{"highway", "crossing"}});
    map.way({{90, -300}, {100, 0}, {90, 300}}, {{"waterway", "river"}});
    map.box({-45, -70}, {30, -12}, {{"place", "square"}, {"name", "Market"}});
    map.multipolygon({map.way({{-45, 12}, {5, 12}, {5, 62}}), map.way({{-45, 12}, {-45, 62}, {5, 62}}),
                      map.box({-30, 27}, {-10, 47}, {})},
                     {{"building", "apartments"}, {"building:levels", "5"}});
    map.node({-20, 16}, {{"shop", "bakery"}, {"name", "Café <Ö> & \"Sons\""}});
    for (const double x : {-130.0, -100.0, 40.0, 120.0}) {
        for (const double y : {-130.0, -100.0, -50.0, 20.0, 110.0}) {
            map.way({{x, y}, {x + 18, y + 3}, {x + 15, y + 21}, {x - 3, y + 18}, {x, y}},
                    {{"building", "yes"}});
        }
    }
    map.box({-45, 80}, {20, 130}, {{"leisure", "park"}, {"barrier", "fence"}});
    map.way({{-10, 70}, {-10, 100}}, {{"highway", "footway"}});
    map.node({0, 100}, {{"natural", "tree"}});
    return map;
}

}  // namespace shamble::test
