#include "level/osm/overpass_xml.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace shamble::osm {
namespace {

/// From `open` to the end of the `close` after it. Empty if there is none.
std::string_view span_between(std::string_view text, std::string_view open, std::string_view close) {
    const std::size_t begin = text.find(open);
    const std::size_t end = begin == std::string_view::npos ? begin : text.find(close, begin + open.size());
    return end == std::string_view::npos ? text.substr(text.size())
                                         : text.substr(begin, end + close.size() - begin);
}

void refuse_server_error(std::string_view text, std::string_view name) {
    constexpr std::string_view open = "<remark>";
    constexpr std::size_t longest = 200;
    if (std::string_view remark = span_between(text, open, "<");
        remark.find("error") != std::string_view::npos) {
        remark = trimmed(remark.substr(open.size(), std::min(remark.size() - open.size() - 1, longest)));
        throw InputError("{}: the download is incomplete, since Overpass says: {}", name, as_utf8(remark));
    }
}

}  // namespace

std::string plain_osm_xml(std::string_view text, std::string_view name) {
    const std::size_t end = text.rfind("</osm>");
    refuse_server_error(text, name);
    if (end == std::string_view::npos) {
        if (span_between(text, "<osm", ">").ends_with("/>")) {
            return R"(<osm version="0.6"/>)";
        }
        throw InputError("{}: the file is cut off: it doesn't end with </osm>; download it again", name);
    }
    std::string xml(text);
    const auto blank = [&](std::string_view part) {
        const auto first = xml.begin() + (part.data() - text.data());
        std::replace_if(
            first, first + std::ssize(part), [](char byte) { return byte != '\n'; }, ' ');
    };
    blank(span_between(text.substr(0, text.find("<osm")), "<?xml", "?>"));  // It may name another encoding.
    for (std::string_view centre = text.substr(0, 0);
         !(centre = span_between(text.substr(centre.data() + centre.size() - text.data()), "<center ", "/>"))
              .empty();) {
        blank(centre);
    }
    // "out geom" puts a way's places within the member that names it. They become a way of their own.
    std::string ways;
    constexpr std::string_view close = "</member>";
    for (std::size_t done = 0, at = 0; (at = text.find(close, done)) != std::string_view::npos;
         done = at + close.size()) {
        const std::string_view before = text.substr(done, at - done);
        const std::string_view member = before.substr(std::min(before.rfind("<member"), before.size()));
        const std::string_view tag = span_between(member, "<", ">");
        const std::string_view reference = span_between(tag, " ref=\"", "\"");
        if (!reference.empty() && tag.find("\"way\"") != std::string_view::npos) {
            ways += fmt::format("<way id{}>{}</way>", reference.substr(reference.find('=')),
                                member.substr(tag.size()));
        }
        blank(member.substr(tag.size()));
    }
    return xml.insert(end, ways);
}

}  // namespace shamble::osm
