// XML and PBF, through libosmium. A regional file is read several times over, so that only one place of it is
// ever held.
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <memory>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include "content/cell_grid.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "core/file_claims.hpp"
#include "core/geometry.hpp"
#include "core/paths.hpp"
#include "core/platform.hpp"
#include "level/osm/objects.hpp"
#include "level/osm/overpass_xml.hpp"
#include "level/osm/projection.hpp"
#include "level/osm/readers.hpp"
#include "level/osm/site.hpp"

namespace shamble::osm {
namespace {

namespace entity = osmium::osm_entity_bits;

constexpr std::size_t most_whole_pbf_bytes = 8 * mebibyte;
constexpr std::size_t most_whole_xml_bytes = 160 * mebibyte;
/// Metres round a crop in which nodes are taken, since a way may cross it with none inside.
constexpr double window_margin = 600.0;

Place place_of(const osmium::Location& location) {
    return location.valid() ? Place(location.x(), location.y()) : Objects::nowhere;
}

Tags tags_of(const osmium::OSMObject& object) {
    Tags tags;
    for (const osmium::Tag& tag : object.tags()) {
        tags.add(tag.key(), tag.value());
    }
    return tags;
}

class Collector {
public:
    void add(const osmium::OSMObject& object) {
        if (object.type() == osmium::item_type::node) {
            add_node(static_cast<const osmium::Node&>(object));
        } else if (object.type() == osmium::item_type::way) {
            add_way(static_cast<const osmium::Way&>(object));
        } else if (object.tags().has_tag("type", "multipolygon")) {
            add_multipolygon(static_cast<const osmium::Relation&>(object));
        }
    }

    Objects objects;

private:
    void add_node(const osmium::Node& node) {
        if (const Place place = place_of(node.location()); place != Objects::nowhere) {
            count_points(nodes_, 1);
            objects.nodes.push_back({node.id(), place});
            if (Tags tags = tags_of(node); tags.has_subject()) {
                objects.tagged_nodes.push_back({std::move(tags), {{place}}});
            }
        }
    }

    void add_way(const osmium::Way& way) {
        count_points(references_, way.nodes().size() + 1);
        Objects::Way& added = objects.ways.emplace_back(Objects::Way{.id = way.id(), .tags = tags_of(way)});
        added.nodes.reserve(way.nodes().size());
        for (const osmium::NodeRef& node : way.nodes()) {
            added.nodes.push_back({node.ref(), place_of(node.location())});
        }
    }

    void add_multipolygon(const osmium::Relation& relation) {
        Objects::Multipolygon multipolygon{.tags = tags_of(relation)};
        for (const osmium::RelationMember& member : relation.members()) {
            if (member.type() == osmium::item_type::way) {
                multipolygon.ways.push_back(member.ref());
            }
        }
        if (multipolygon.tags.has_subject()) {
            count_points(references_, multipolygon.ways.size() + 1);
            objects.multipolygons.push_back(std::move(multipolygon));
        }
    }

    std::size_t nodes_ = 0;
    std::size_t references_ = 0;
};

using Visit = std::function<void(const osmium::OSMObject&)>;

void read_objects(const osmium::io::File& file, entity::type kinds, const Visit& visit,
                  const Progress& progress) {
    osmium::thread::Pool pool(-1);  // Its own, so that no thread outlives the reading.
    osmium::io::Reader reader(file, pool, kinds, osmium::io::read_meta::no);
    while (const osmium::memory::Buffer buffer = reader.read()) {
        for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) {
            if (object.visible()) {
                visit(object);
            }
        }
        if (progress) {
            progress(static_cast<double>(reader.offset()) / static_cast<double>(reader.file_size()));
        }
    }
    reader.close();
}

/// Whatever libosmium and protozero throw is the file's fault.
Extract naming_faults(std::string_view name, const std::function<Extract()>& read) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const InputError& error) {
        throw InputError("{}: {}", name, error.what());
    } catch (const std::exception& error) {
        throw InputError("{}: the OpenStreetMap data is damaged: {}", name, error.what());
    }
}

Extract decode_whole(std::string_view bytes, const char* format) {
    Collector collector;
    read_objects(osmium::io::File(bytes.data(), bytes.size(), format), entity::nwr,
                 [&collector](const osmium::OSMObject& object) { collector.add(object); }, {});
    return std::move(collector.objects).assemble();
}

/// Gives up to so many bytes from an offset.
using ReadAt = std::function<std::string(std::uint64_t, std::size_t)>;

/// Steps from header to header, so that a broken download is refused before any of it is unpacked.
void require_whole_blocks(std::uint64_t size, const ReadAt& read_at) {
    constexpr std::size_t longest_header = 64 * 1024;
    constexpr protozero::pbf_tag_type data_size_field = 3;
    std::uint64_t offset = 0;
    while (offset + 4 <= size) {
        std::size_t length = 0;
        for (const char byte : read_at(offset, 4)) {
            length = length << 8U | static_cast<unsigned char>(byte);
        }
        if (length == 0 || length > longest_header) {
            throw InputError("the file is damaged at byte {}; download it again", offset);
        }
        const std::string header = read_at(offset + 4, length);
        protozero::pbf_reader fields(header);
        offset += 4 + length +
                  (header.size() == length && fields.next(data_size_field, protozero::pbf_wire_type::varint)
                       ? fields.get_uint32()
                       : 0);
    }
    if (offset != size) {
        throw InputError("the file is cut off after {} bytes; download it again", size);
    }
}

/// Gives nothing if the file can't be read.
ReadAt reader_of(const std::filesystem::path& path) {
    const std::shared_ptr<std::FILE> file =
        std::unique_ptr<std::FILE, CloseFile>(platform::open_to_read(path));
    return [file](std::uint64_t offset, std::size_t count) {
        std::string bytes(count, '\0');
        const bool is_there = file && fseeko64(file.get(), static_cast<std::int64_t>(offset), SEEK_SET) == 0;
        bytes.resize(is_there ? std::fread(bytes.data(), 1, count, file.get()) : 0);
        return bytes;
    };
}

class RegionReader {
public:
    RegionReader(osmium::io::File file, Progress progress)
        : file_(std::move(file)), progress_(std::move(progress)) {}

    Extract read(const Crop& crop) {
        passes_ += crop.centre ? 0 : 1;
        const double side = crop.side.value_or(crop.centre ? usual_crop_side : largest_world_side);
        take_window(Projection(crop.centre ? *crop.centre : busiest_place()), 0.5 * side + window_margin);
        take_missing(entity::way, missing_ways());
        take_missing(entity::node, missing_nodes());
        Extract extract = std::move(collector_.objects).assemble();
        extract.is_part_of_file = has_more_;
        return extract;
    }

private:
    void pass(entity::type kinds, const Visit& visit) {
        read_objects(file_, kinds, visit,
                     [this](double done) { progress_((passes_done_ + done) / passes_); });
        end_pass();
        collector_.objects.sort();
    }

    /// libosmium 2.22 gives no offset in a PBF, so there this is all the progress that shows.
    void end_pass() { progress_(static_cast<double>(++passes_done_) / passes_); }

    /// The middle of where most nodes are, if that could be one level. Otherwise, its busiest square.
    Place busiest_place() {
        constexpr int square = 1 << 17;  // about 1.5 km
        constexpr std::uint64_t busy_ratio = 20;
        constexpr std::size_t most_squares = 4'000'000;
        const auto key_of = [](Place place) { return std::pair(place.x & -square, place.y & -square); };
        std::map<std::pair<int, int>, std::uint64_t> counts;
        auto last = counts.end();  // Nodes with near ids are often near each other.
        pass(entity::node, [&](const osmium::OSMObject& node) {
            const Place place = place_of(static_cast<const osmium::Node&>(node).location());
            if (place != Objects::nowhere && counts.size() < most_squares) {
                last = last != counts.end() && last->first == key_of(place)
                           ? last
                           : counts.try_emplace(key_of(place)).first;
                ++last->second;
            }
        });
        const auto busiest =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        if (counts.empty()) {
            return Place(0);
        }
        const auto middle_of = [](std::pair<int, int> corner) {
            return Place(corner.first, corner.second) + square / 2;
        };
        const Projection projection(middle_of(busiest->first));
        Rectangle busy;
        for (const auto& [corner, count] : counts) {
            if (count * busy_ratio >= busiest->second) {
                busy.include(projection(middle_of(corner)));
            }
        }
        return std::max(busy.size().x, busy.size().y) <= largest_world_side
                   ? projection.place_at(busy.centre())
                   : projection.origin();
    }

    /// The nodes within `reach` metres each way, the ways that have one, and the multipolygons with those.
    void take_window(const Projection& window, double reach) {
        const Objects& objects = collector_.objects;
        pass(entity::node, [&](const osmium::OSMObject& node) {
            const glm::dvec2 offset =
                glm::abs(window(place_of(static_cast<const osmium::Node&>(node).location())));
            if (std::max(offset.x, offset.y) <= reach) {
                collector_.add(node);
            } else {
                has_more_ = true;
            }
        });
        // Most ids fail this quick test, and are spared a search.
        std::vector<bool> may_be_held(std::size_t{1} << 27U);
        const auto slot_of = [&](std::int64_t id) {
            return may_be_held[static_cast<std::uint64_t>(id) % may_be_held.size()];
        };
        for (const Objects::Node& node : objects.nodes) {
            slot_of(node.id) = true;
        }
        const auto has_any = [](const auto& list, const auto& test) {
            return std::any_of(list.begin(), list.end(), test);
        };
        bool has_ways_to_sort = false;
        pass(entity::way | entity::relation, [&](const osmium::OSMObject& object) {
            const auto has_node = [&](const osmium::NodeRef& node) {
                return slot_of(node.ref()) && objects.find_node(node.ref()) != nullptr;
            };
            const auto has_way = [&](const osmium::RelationMember& member) {
                return member.type() == osmium::item_type::way && objects.find_way(member.ref()) != nullptr;
            };
            const bool is_way = object.type() == osmium::item_type::way;
            if (std::exchange(has_ways_to_sort, is_way) && !is_way) {
                collector_.objects.sort();
            }
            if (is_way ? has_any(static_cast<const osmium::Way&>(object).nodes(), has_node)
                       : has_any(static_cast<const osmium::Relation&>(object).members(), has_way)) {
                collector_.add(object);
            }
        });
    }

    std::vector<std::int64_t> missing_ways() const {
        std::vector<std::int64_t> ids;
        for (const Objects::Multipolygon& multipolygon : collector_.objects.multipolygons) {
            std::ranges::copy_if(multipolygon.ways, std::back_inserter(ids), [this](std::int64_t id) {
                return collector_.objects.find_way(id) == nullptr;
            });
        }
        return ids;
    }

    std::vector<std::int64_t> missing_nodes() const {
        std::vector<std::int64_t> ids;
        for (const Objects::Way& way : collector_.objects.ways) {
            for (const Objects::Node& node : way.nodes) {
                if (collector_.objects.find_node(node.id) == nullptr) {
                    ids.push_back(node.id);
                }
            }
        }
        return ids;
    }

    void take_missing(entity::type kind, std::vector<std::int64_t> ids) {
        if (ids.empty()) {
            end_pass();
            return;
        }
        std::ranges::sort(ids);
        pass(kind, [&](const osmium::OSMObject& object) {
            if (std::ranges::binary_search(ids, object.id())) {
                collector_.add(object);
            }
        });
    }

    osmium::io::File file_;
    Progress progress_;
    Collector collector_;
    int passes_ = 4;
    int passes_done_ = 0;
    bool has_more_ = false;
};

constexpr std::size_t telling_bytes = 4096;

}  // namespace

bool looks_like_pbf(std::string_view bytes) {
    return bytes.starts_with('\0') && bytes.substr(0, 32).find("OSMHeader") != std::string_view::npos;
}

bool looks_like_xml(std::string_view text) {
    const std::string_view start = text.substr(0, telling_bytes);
    const std::size_t root = start.find("<osm");
    return root != std::string_view::npos && start.find('<') < start.find('{') &&
           !start.substr(root).starts_with("<osmChange");
}

Extract decode_pbf(std::string_view bytes, std::string_view name) {
    return naming_faults(name, [bytes] {
        require_whole_blocks(bytes.size(), [bytes](std::uint64_t offset, std::size_t count) {
            return std::string(bytes.substr(offset, count));
        });
        return decode_whole(bytes, "pbf");
    });
}

Extract decode_xml(std::string_view text, std::string_view name) {
    const std::string xml = plain_osm_xml(text, name);
    return naming_faults(name, [&xml] { return decode_whole(xml, "xml"); });
}

bool is_regional(const std::filesystem::path& path) {
    std::error_code is_no_file;
    const std::uintmax_t size = std::filesystem::file_size(path, is_no_file);
    if (is_no_file || size <= most_whole_pbf_bytes) {
        return false;
    }
    const std::string start = reader_of(path)(0, telling_bytes);
    return looks_like_pbf(start) || (size > most_whole_xml_bytes && looks_like_xml(start));
}

Extract read_region(const std::filesystem::path& path, const Crop& crop, const Progress& progress) {
    claim_input(path);
    return naming_faults(path.string(), [&] {
        const ReadAt read_at = reader_of(path);
        const std::uint64_t size = std::filesystem::file_size(path);
        const bool is_pbf = looks_like_pbf(read_at(0, telling_bytes));
        if (is_pbf) {
            require_whole_blocks(size, read_at);
        } else if (read_at(size - telling_bytes, telling_bytes).find("</osm>") == std::string::npos) {
            throw InputError("the file is cut off: it doesn't end with </osm>; download it again");
        }
        // libosmium would fetch a name that starts like "http:", as an absolute path never does.
        return RegionReader(osmium::io::File(absolute_path(path).string(), is_pbf ? "pbf" : "xml"), progress)
            .read(crop);
    });
}

}  // namespace shamble::osm
