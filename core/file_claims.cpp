#include "core/file_claims.hpp"

#include <sys/stat.h>

#include <map>
#include <mutex>
#include <optional>
#include <tuple>

#include "core/error.hpp"
#include "core/file.hpp"

namespace shamble {
namespace {

/// The device and inode of a file, or the whole path of one that is not there yet.
using FileIdentity = std::tuple<dev_t, ino_t, std::filesystem::path>;

using ClaimedNames = std::map<FileIdentity, std::filesystem::path>;

struct ClaimedFiles {
    ClaimedNames inputs;
    ClaimedNames outputs;
};

std::mutex claims_mutex;
std::optional<ClaimedFiles> claimed_files;

/// Nothing for a pipe or a device, which no write replaces.
std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
    if (struct stat status{}; stat(path.c_str(), &status) == 0) {
        return S_ISREG(status.st_mode) ? std::optional(FileIdentity(status.st_dev, status.st_ino, ""))
                                       : std::nullopt;
    }
    std::error_code unreachable;
    const std::filesystem::path whole = std::filesystem::weakly_canonical(link_target(path), unreachable);
    return unreachable ? std::nullopt : std::optional(FileIdentity(0, 0, whole));
}

/// A file that has been replaced since its claim may have left its inode to another.
const std::filesystem::path* find_claim(const ClaimedNames& names, const FileIdentity& identity) {
    const auto found = names.find(identity);
    return found != names.end() && identity_of(found->second) == identity ? &found->second : nullptr;
}

[[noreturn]] void refuse_clash(const std::filesystem::path& output, std::string_view role,
                               const std::filesystem::path& other) {
    throw FileClash(fmt::format("{}: this output would replace the {} {}; give it another name",
                                output.string(), role, other.string()));
}

}  // namespace

FileClaims::FileClaims() {
    const std::lock_guard lock(claims_mutex);
    claimed_files = ClaimedFiles();
}

FileClaims::~FileClaims() {
    const std::lock_guard lock(claims_mutex);
    claimed_files.reset();
}

void claim_output(const std::filesystem::path& path) {
    require_writable(path);
    const std::lock_guard lock(claims_mutex);
    const std::optional<FileIdentity> identity = identity_of(path);
    if (!claimed_files || !identity) {
        return;
    }
    if (const std::filesystem::path* input = find_claim(claimed_files->inputs, *identity)) {
        refuse_clash(path, "input", *input);
    }
    if (const std::filesystem::path* earlier = find_claim(claimed_files->outputs, *identity)) {
        refuse_clash(path, "other output", *earlier);
    }
    claimed_files->outputs[*identity] = path;
}

void claim_input(const std::filesystem::path& path) {
    const std::lock_guard lock(claims_mutex);
    const std::optional<FileIdentity> identity = identity_of(path);
    if (!claimed_files || !identity) {
        return;
    }
    if (const std::filesystem::path* output = find_claim(claimed_files->outputs, *identity)) {
        refuse_clash(*output, "input", path);
    }
    claimed_files->inputs[*identity] = path;
}

bool is_claimed_output(const std::filesystem::path& path) {
    const std::lock_guard lock(claims_mutex);
    const std::optional<FileIdentity> identity = identity_of(path);
    return claimed_files && identity && find_claim(claimed_files->outputs, *identity) != nullptr;
}

std::filesystem::path link_target(const std::filesystem::path& path) {
    constexpr int most_links = 40;  // as Linux allows
    std::error_code error;
    std::filesystem::path target = std::filesystem::absolute(path, error);
    for (int links = 0; std::filesystem::is_symlink(target, error); ++links) {
        if (links == most_links) {
            throw InputError("{}: cannot write: {}", path.string(), std::generic_category().message(ELOOP));
        }
        target = target.parent_path() / std::filesystem::read_symlink(target);
    }
    return target;
}

}  // namespace shamble
