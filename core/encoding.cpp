// libmagic tells UTF-8 from the eight-bit encodings by what is well formed, where the statistical detectors
// take "Café" for Czech. RapidJSON tells UTF-16 and UTF-32, which libmagic knows only by their marks.

#include <magic.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include "core/platform.hpp"
#include "core/text.hpp"

namespace shamble {
namespace {

using Utf8 = rapidjson::UTF8<>;

/// A string as one of RapidJSON's output streams.
struct Utf8Output {
    using Ch = char;
    std::string text;

    void Put(char byte) { text += byte; }  // NOLINT(readability-identifier-naming)
};

/// Copies a character, or U+FFFD for a malformed one.
template <typename Encoding, typename Input>
void copy_character(Input& input, Utf8Output& output) {
    unsigned code = 0;
    Utf8::Encode(output, Encoding::Decode(input, &code) ? code : 0xFFFD);
}

/// With U+FFFD for each stray byte. RapidJSON alone would drop the bytes after one, which may be separators.
std::string well_formed(std::string_view utf8) {
    Utf8Output output;
    output.text.reserve(utf8.size());
    while (!utf8.empty()) {
        const std::string_view character = first_character(utf8);
        rapidjson::MemoryStream input(character.data(), character.size());
        copy_character<Utf8>(input, output);
        utf8.remove_prefix(character.size());
    }
    return std::move(output.text);
}

/// libmagic's name for it, from the first 64 KiB. Its database of file types is not needed.
std::string encoding_of(std::string_view bytes) {
    constexpr int no_file_types = (MAGIC_NO_CHECK_BUILTIN | MAGIC_NO_CHECK_SOFT) & ~MAGIC_NO_CHECK_ENCODING;
    const std::unique_ptr<magic_set, decltype(&magic_close)> magic(magic_open(MAGIC_NONE), &magic_close);
    const std::string lines = std::string(bytes) + '\n';  // It doesn't judge a single byte.
    // On Windows, loading would clear the flags.
    const char* const name = magic && magic_load(magic.get(), platform::empty_file) == 0 &&
                                     magic_setflags(magic.get(), MAGIC_MIME_ENCODING | no_file_types) == 0
                                 ? magic_buffer(magic.get(), lines.data(), lines.size())
                                 : nullptr;
    if (name == nullptr) {
        throw std::runtime_error("libmagic can't tell the encoding of a text");
    }
    return name;
}

}  // namespace

std::string as_utf8(std::string_view bytes) {
    // As in web browsers, Windows-1252 stands for those that it extends.
    constexpr std::array<std::string_view, 3> western{"us-ascii", "iso-8859-1", "unknown-8bit"};
    const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    std::string text(bytes.begin(), std::ranges::find_if_not(bytes, is_ascii));
    if (const std::string_view rest = bytes.substr(text.size()); !rest.empty()) {
        text += std::ranges::count(western, encoding_of(rest)) > 0 ? platform::windows_1252_as_utf8(rest)
                                                                   : well_formed(rest);
    }
    return text;
}

std::string without_wide_units(std::string_view bytes) {
    rapidjson::MemoryStream stored(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(stored);
    if (input.GetType() == rapidjson::kUTF8) {
        return std::string(bytes);
    }
    Utf8Output output;
    while (input.Peek() != 0 || stored.Tell() < bytes.size()) {  // It reads a unit ahead.
        copy_character<rapidjson::AutoUTF<unsigned>>(input, output);
    }
    return std::move(output.text);
}

std::string_view first_character(std::string_view text) {
    rapidjson::MemoryStream input(text.data(), text.size());
    unsigned code = 0;
    return text.substr(0, Utf8::Decode(input, &code) ? input.Tell() : 1);
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::size_t end = 0;
    for (; count > 0 && end < text.size(); --count) {
        end += first_character(text.substr(end)).size();
    }
    return text.substr(0, end);
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        text.remove_prefix(first_character(text).size());
    }
    return count;
}

}  // namespace shamble
