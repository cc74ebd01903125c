#include "benchmarks/check/check.hpp"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "benchmarks/check/pinned_runs.hpp"
#include "benchmarks/check/reference_pictures.hpp"
#include "benchmarks/commit.hpp"
#include "core/error.hpp"
#include "gpu/headless_context.hpp"
#include "sim/definition.hpp"

namespace shamble::check {
namespace {

/// Prints each result as it comes, so that a driver's crash leaves those before it. JSON comes at the end.
class Results {
public:
    explicit Results(bool json) : json_(json) {
        if (!json_) {
            fmt::print("{}, {}; commit {}\n", gpu::device().renderer, gpu::device().driver, bench::commit());
        }
    }

    void add(const std::string& name, bool passed, const std::string& detail) {
        failures_ += passed ? 0 : 1;
        checks_.push_back({{"name", name}, {"passed", passed}, {"detail", detail}});
        if (!json_) {
            fmt::print("{:8}{:28}{}\n", passed ? "ok" : "FAILED", name, detail);
            std::fflush(stdout);
        }
    }

    /// An error in `body`, such as a shader that the driver refuses, is a failure of that name.
    void attempt(const std::string& name, const std::function<void()>& body) {
        const int errors_before = gpu::driver_error_count();
        try {
            body();
        } catch (const std::exception& error) {
            add(name, false, error.what());
        }
        if (const int errors = gpu::driver_error_count() - errors_before; errors > 0) {
            add(name, false, fmt::format("the driver reported {} errors", errors));
        }
    }

    bool finish() const {
        if (json_) {
            const nlohmann::ordered_json report{{"commit", bench::commit()},
                                                {"renderer", gpu::device().renderer},
                                                {"driver", gpu::device().driver},
                                                {"passed", failures_ == 0},
                                                {"checks", checks_}};
            fmt::print("{}\n", report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
        } else if (failures_ == 0) {
            fmt::print("All {} checks passed.\n", checks_.size());
        } else {
            fmt::print("{} of {} checks failed.\n", failures_, checks_.size());
        }
        return failures_ == 0;
    }

private:
    bool json_;
    int failures_ = 0;
    nlohmann::ordered_json checks_ = nlohmann::ordered_json::array();
};

void check_hashes(Results& results, std::string_view variant) {
    for (const PinnedRun& pinned : pinned_runs()) {
        if (pinned.checks_gpu_kernels_only && variant == "cpu") {
            continue;
        }
        const std::string name = fmt::format("{}/hash/{}", variant, pinned.name);
        results.attempt(name, [&] {
            const std::uint64_t hash = pinned.run(sim::CrowdDefinition{}.workgroup_size);
            results.add(name, hash == pinned.hash,
                        hash == pinned.hash ? fmt::format("{:016x}", hash)
                                            : fmt::format("{:016x}, not {:016x}", hash, pinned.hash));
        });
    }
}

void check_pictures(Results& results, std::string_view variant, const CheckOptions& options) {
    std::vector<NamedPicture> pictures;
    results.attempt(fmt::format("{}/picture", variant), [&] { pictures = draw_reference_pictures(); });
    for (const NamedPicture& picture : pictures) {
        const std::string name = fmt::format("{}/picture/{}", variant, picture.name);
        if (options.pictures) {
            save_png(*options.pictures / fmt::format("{}-{}.png", picture.name, variant), picture.image);
        }
        results.attempt(name, [&] {
            const double share = share_changed(picture.image, load_reference(picture.name));
            results.add(name, share < most_share_changed, fmt::format("{:.1f}% differs", 100.0 * share));
        });
    }
}

void make_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw InputError("{}: the folder can't be made: {}", folder.string(), error.message());
    }
}

}  // namespace

bool check_device(const CheckOptions& options) {
    if (options.pictures) {
        make_folder(*options.pictures);
    }
    gpu::DeviceOptions device = options.device;
    device.debug = true;
    const gpu::HeadlessContext context(device);
    Results results(options.json);
    for (const auto& [variant, kernels] : {std::pair("cpu", gpu::Kernels::cpu), {"gpu", gpu::Kernels::gpu}}) {
        if (device.kernels == gpu::Kernels::automatic || device.kernels == kernels) {
            gpu::use_kernels(kernels);
            check_hashes(results, variant);
            check_pictures(results, variant, options);
        }
    }
    return results.finish();
}

void write_references(const std::filesystem::path& folder, const gpu::DeviceOptions& options) {
    make_folder(folder);
    const gpu::HeadlessContext context(options);
    for (const NamedPicture& picture : draw_reference_pictures()) {
        save_png(folder / (picture.name + ".png"), picture.image);
    }
}

}  // namespace shamble::check
