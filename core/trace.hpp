#pragma once

#include <filesystem>
#include <string_view>

/// The process's timeline for `--trace`, in the Chrome trace format. Main thread only.
namespace shamble::trace {

enum class Track { cpu, gpu };

/// Nothing is recorded before this is called.
void start();
bool recording();

/// Seconds on the timeline's clock.
double now();

/// `name` is a literal of the program's: it is kept by reference and written without escapes.
void add(Track track, std::string_view name, double start_seconds, double seconds);

void write(const std::filesystem::path& path);

/// Records its own lifetime on the CPU track.
class Scope {
public:
    explicit Scope(std::string_view name) : name_(name) {}
    ~Scope() { add(Track::cpu, name_, start_, now() - start_); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

private:
    std::string_view name_;
    double start_ = now();
};

}  // namespace shamble::trace
