#include "core/file_claims.hpp"

#include <map>
#include <mutex>
#include <optional>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/platform.hpp"

namespace shamble {
namespace {

using platform::FileIdentity;
using platform::identity_of;

using ClaimedNames = std::map<FileIdentity, std::filesystem::path>;

struct ClaimedFiles {
    ClaimedNames inputs;
    ClaimedNames outputs;
};

std::mutex claims_mutex;
std::optional<ClaimedFiles> claimed_files;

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

std::vector<std::filesystem::path> claimed_outputs() {
    const std::lock_guard lock(claims_mutex);
    std::vector<std::filesystem::path> paths;
    if (claimed_files) {
        for (const auto& [identity, path] : claimed_files->outputs) {
            paths.push_back(path);
        }
    }
    return paths;
}

}  // namespace shamble
