// GeoJSON as overpass turbo and osmium export it. Each feature is dropped from the parser's tree once it is
// read.
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/json_reader.hpp"
#include "level/osm/objects.hpp"
#include "level/osm/readers.hpp"

namespace shamble::osm {
namespace {

using Json = nlohmann::json;

const Json& member_of(const Json& object, const char* key) {
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

/// A route or a boundary has its members' lines, but is none of them.
bool is_other_relation(const Json& properties, const Json& tags) {
    const Json& id = member_of(properties, properties.contains("@id") ? "@id" : "id");
    const bool is_relation = member_of(properties, "type") == "relation" ||
                             member_of(properties, "@type") == "relation" ||
                             (id.is_string() && id.get_ref<const std::string&>().starts_with("relation/"));
    return is_relation && tags.contains("type") && member_of(tags, "type") != "multipolygon";
}

class FeatureReader {
public:
    void add(const Json& json) {
        const Json& properties = member_of(json, "properties");
        const Json& tags = member_of(properties, "tags").is_object() ? properties["tags"] : properties;
        Feature feature;
        for (auto tag = tags.begin(); tags.is_object() && tag != tags.end(); ++tag) {
            if (tag->is_string() || tag->is_number()) {
                feature.tags.add(tag.key(), tag->is_string() ? tag->get<std::string>() : tag->dump());
            }
        }
        if (feature.tags.has_subject() && !is_other_relation(properties, tags)) {
            add_lines(member_of(member_of(json, "geometry"), "coordinates"), feature);
            extract.features.push_back(std::move(feature));
        }
    }

    Extract extract;

private:
    static bool is_position(const Json& json) {
        return json.is_array() && !json.empty() && json[0].is_number();
    }

    Place place_at(const Json& position) {
        count_points(points_, 1);
        if (!is_position(position) || position.size() < 2 || !position[1].is_number() ||
            std::abs(position[0].get<double>()) > 180.0 || std::abs(position[1].get<double>()) > 90.0) {
            throw InputError("the coordinates {:.60} are no longitude and latitude; export it in WGS 84",
                             position.dump(-1, ' ', true));
        }
        return {
            glm::round(units_a_degree * glm::dvec2(position[0].get<double>(), position[1].get<double>()))};
    }

    /// Whatever the geometry's type: a position, a list of them, or lists of those.
    void add_lines(const Json& coordinates, Feature& feature) {
        if (is_position(coordinates)) {
            feature.lines.push_back({place_at(coordinates)});
        } else if (coordinates.is_array() && !coordinates.empty() && is_position(coordinates[0])) {
            std::vector<Place>& line = feature.lines.emplace_back();
            for (const Json& position : coordinates) {
                line.push_back(place_at(position));
            }
        } else if (coordinates.is_array()) {
            for (const Json& part : coordinates) {
                add_lines(part, feature);
            }
        }
    }

    std::size_t points_ = 0;
};

}  // namespace

bool looks_like_geojson(std::string_view text) {
    return text.find(R"("FeatureCollection")") != std::string_view::npos ||
           text.find(R"("Feature")") != std::string_view::npos;
}

Extract decode_geojson(std::string_view text, std::string_view name) {
    FeatureReader reader;
    const auto take = [&reader](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > static_cast<int>(deepest_json)) {
            throw InputError("it is nested more than the limit of {} deep", deepest_json);
        }
        if (event != Json::parse_event_t::object_end || (depth != 0 && depth != 2)) {
            return true;
        }
        reader.add(parsed);
        return false;
    };
    try {
        std::ignore = Json::parse(text, take, true, true);
    } catch (const InputError& error) {
        throw InputError("{}: {}", name, error.what());
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) {
            throw InputError("{}: the file is cut off: its GeoJSON doesn't end; download it again", name);
        }
        throw InputError("{}:{}: the GeoJSON is damaged here", name,
                         1 + std::ranges::count(text.substr(0, error.byte), '\n'));
    } catch (const Json::out_of_range&) {
        throw InputError("{}: the GeoJSON has a number that is too large", name);
    }
    normalise(reader.extract);
    return std::move(reader.extract);
}

}  // namespace shamble::osm
