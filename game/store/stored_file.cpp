#include "game/store/stored_file.hpp"

#include "core/error.hpp"
#include "core/file.hpp"

namespace shamble::store {

JsonValue read_versioned(const std::filesystem::path& path, std::string_view format, int version,
                         std::size_t largest_file) {
    JsonValue root = JsonValue::parse(decode_text(read_file(path, largest_file)), path.string());
    if (root["format"].text() != format) {
        root["format"].refuse(fmt::format("it must be \"{}\"", format));
    }
    if (root["version"].number(1, 1e9) > version) {
        root["version"].refuse(fmt::format("it is from a newer Shamble; this one reads version {}", version));
    }
    return root;
}

std::uint64_t read_wide(const JsonValue& value, int base) {
    const std::string_view text = value.text();
    const std::optional number = parse_stored<std::uint64_t>(text, base);
    if (!number) {
        value.refuse(in_quotes(text) + " has a number that is missing or out of range");
    }
    return *number;
}

void KeptFile::load(const std::function<void(const std::filesystem::path&)>& read,
                    std::vector<std::string>& notices) {
    std::error_code failure;
    if (!std::filesystem::exists(path_, failure)) {
        return;
    }
    try {
        read(path_);
    } catch (const InputError& error) {
        std::filesystem::path aside = path_.string() + ".damaged";
        for (int number = 2; std::filesystem::exists(aside, failure); ++number) {
            aside = fmt::format("{}.damaged-{}", path_.string(), number);
        }
        std::filesystem::rename(path_, aside, failure);
        protected_ = static_cast<bool>(failure);
        notices.push_back(fmt::format("{}. {}", error.what(),
                                      protected_ ? "It is left as it is, and changes will not be kept."
                                                 : "It is set aside as " + aside.filename().string() + "."));
    }
}

void KeptFile::save(std::string_view text, std::vector<std::string>& notices) const {
    if (protected_) {
        return;
    }
    try {
        std::error_code reported_by_the_write;
        std::filesystem::create_directories(path_.parent_path(), reported_by_the_write);
        write_file(path_, text);
    } catch (const InputError& error) {
        notices.emplace_back(error.what());
    }
}

}  // namespace shamble::store
