#pragma once

#include <filesystem>
#include <string_view>

/// The process's timeline, in the Chrome trace format. The programs record it for `--trace`.
namespace shamble::trace {

enum class Processor { cpu, gpu };

/// Nothing is recorded before this is called. Call it before making a gpu::PassTimer, whose passes it holds.
void start();
bool recording();

/// Seconds on the timeline's clock.
double now();

/// `name` is copied.
void add(Processor processor, std::string_view name, double start_seconds, double seconds);

/// All that was recorded so far. Throws InputError.
void write(const std::filesystem::path& path);

/// Records its own lifetime on the CPU track. `name` must outlive it.
class Scope {
public:
    explicit Scope(std::string_view name) : name_(name) {}
    ~Scope() { add(Processor::cpu, name_, start_, now() - start_); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

private:
    std::string_view name_;
    double start_ = now();
};

}  // namespace shamble::trace
