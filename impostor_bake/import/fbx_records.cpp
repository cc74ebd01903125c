#include "impostor_bake/import/fbx_records.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/text.hpp"
#include "impostor_bake/import/bytes.hpp"
#include "impostor_bake/import/limits.hpp"

namespace shamble::model {
namespace {

constexpr std::size_t longest_fbx_value = 1024;  ///< longer ones are embedded files

void require_shallow(int depth) {
    if (depth > deepest_node) {
        throw InputError("its records are nested deeper than the limit of {}", deepest_node);
    }
}

class BinaryFbxReader {
public:
    explicit BinaryFbxReader(std::string_view bytes)
        : bytes_(bytes), is_wide_(stored_at<std::uint32_t>(bytes, 23) >= 7500) {}

    void read_children(FbxRecord& parent, std::size_t end, int depth) {
        require_shallow(depth);
        while (offset_ < end) {
            const std::size_t record_end = take_size();
            const std::size_t value_count = take_size();
            take_size();
            const std::string_view name = take_text(take<std::uint8_t>());
            if (record_end < offset_) {
                return;  // A list ends with a record of zeros.
            }
            FbxRecord& record = parent.children.emplace_back(FbxRecord{.name = name});
            while (record.values.size() < value_count) {
                record.values.push_back(take_value(record));
            }
            read_children(record, record_end, depth + 1);
            offset_ = std::max(offset_, record_end);
        }
    }

private:
    template <typename Value>
    Value take() {
        return stored_at<Value>(take_text(sizeof(Value)), 0);
    }

    std::string_view take_text(std::size_t length) {
        const std::string_view text = bytes_at(bytes_, offset_, length);
        offset_ += length;
        return text;
    }

    std::size_t take_size() { return is_wide_ ? take<std::uint64_t>() : take<std::uint32_t>(); }

    std::string take_value(FbxRecord& record) {
        const std::size_t start = offset_;
        switch (take<char>()) {
            case 'C':
                return std::to_string(take<std::uint8_t>());
            case 'Y':
                return std::to_string(take<std::int16_t>());
            case 'I':
                return std::to_string(take<std::int32_t>());
            case 'L':
                return std::to_string(take<std::int64_t>());
            case 'F':
                return fmt::format("{}", take<float>());
            case 'D':
                return fmt::format("{}", take<double>());
            case 'S':
            case 'R': {
                const std::string_view text = take_text(take<std::uint32_t>()).substr(0, longest_fbx_value);
                return std::string(text.substr(0, text.find('\0')));
            }
            default: {
                const auto length = take<std::uint32_t>();
                take<std::uint32_t>();  // how it is compressed
                take_text(take<std::uint32_t>());
                record.array = bytes_.substr(start, offset_ - start);
                return fmt::format("*{}", length);
            }
        }
    }

    std::string_view bytes_;
    bool is_wide_;
    std::size_t offset_ = 27;
};

void read_text_children(std::string_view& text, FbxRecord& parent, int depth) {
    require_shallow(depth);
    const auto take_until = [&](std::size_t end) {
        const std::string_view taken = text.substr(0, end);
        text.remove_prefix(taken.size());
        return taken;
    };
    while (take_until(text.find_first_not_of(" \t\r\n,")), !text.empty()) {
        const char first = text.front();
        const std::string_view token =
            take_until(first == ';'                   ? text.find('\n')
                       : first == '"'                 ? text.find('"', 1)
                       : first == '{' || first == '}' ? 1
                                                      : text.find_first_of(" \t\r\n,{}:", 1));
        if (first == '}') {
            return;
        }
        if (first != '"' && first != '{' && text.starts_with(':')) {
            take_until(1);
            parent.children.push_back({.name = token});
            if (token == "a") {
                parent.array = take_until(text.find('}'));
            }
        } else if (first == '"') {
            take_until(1);
            const std::string_view value = token.substr(1, longest_fbx_value);
            const std::size_t colons = value.find("::");
            if (!parent.children.empty()) {
                parent.children.back().values.emplace_back(
                    colons == std::string_view::npos ? value : value.substr(colons + 2));
            }
        } else if (first == '{' && !parent.children.empty()) {
            read_text_children(text, parent.children.back(), depth + 1);
        } else if (first != ';' && !parent.children.empty()) {
            parent.children.back().values.emplace_back(token);
        }
    }
}

/// After the type come the count, whether it is compressed, and the size in bytes.
template <typename Number>
std::vector<double> binary_fbx_numbers(std::string_view array) {
    const std::size_t size = stored_at<std::uint32_t>(array, 1) * sizeof(Number);
    if (size > most_file_bytes) {
        throw InputError("an array is larger than the limit of {} bytes", most_file_bytes);
    }
    std::string bytes(array.substr(13));
    if (stored_at<std::uint32_t>(array, 5) != 0) {
        const std::string packed = std::exchange(bytes, std::string(size, '\0'));
        bytes.resize(std::max(stbi_zlib_decode_buffer(bytes.data(), static_cast<int>(size), packed.data(),
                                                      static_cast<int>(packed.size())),
                              0));
    }
    std::vector<double> numbers;
    for (std::size_t offset = 0; offset < size; offset += sizeof(Number)) {
        numbers.push_back(stored_at<Number>(bytes, offset));
    }
    return numbers;
}

std::vector<double> text_fbx_numbers(std::string_view array) {
    constexpr std::string_view gaps = " \t\r\n,";
    std::vector<double> numbers;
    for (std::size_t start = array.find_first_not_of(gaps); start != std::string_view::npos;) {
        const std::size_t end = array.find_first_of(gaps, start);
        numbers.push_back(parse_stored<double>(array.substr(start, end - start)).value_or(0.0));
        start = array.find_first_not_of(gaps, end);
    }
    return numbers;
}

}  // namespace

std::vector<double> FbxRecord::numbers() const {
    if (array.empty() || !children.empty()) {  // A text file's array is a child called "a".
        return text_fbx_numbers(array);
    }
    return array.front() == 'd'   ? binary_fbx_numbers<double>(array)
           : array.front() == 'f' ? binary_fbx_numbers<float>(array)
                                  : binary_fbx_numbers<std::int32_t>(array);
}

std::string_view FbxRecord::value(std::size_t index) const {
    return index < values.size() ? values[index] : std::string_view();
}

const FbxRecord& FbxRecord::child(std::string_view child_name) const {
    static const FbxRecord missing;
    const auto found = std::ranges::find(children, child_name, &FbxRecord::name);
    return found == children.end() ? missing : *found;
}

FbxRecord read_fbx_records(std::string_view bytes) {
    FbxRecord root;
    if (bytes.starts_with("Kaydara FBX Binary")) {
        BinaryFbxReader(bytes).read_children(root, bytes.size(), 0);
    } else {
        read_text_children(bytes, root, 0);
    }
    return root;
}

}  // namespace shamble::model
