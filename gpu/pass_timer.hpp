#pragma once

#include <glad/gl.h>

#include <cstdint>
#include <deque>
#include <string_view>
#include <vector>

namespace shamble::gpu {

/// What is known of the passes of one name.
struct PassTime {
    std::string_view name;
    std::uint64_t runs = 0;
    double total_ms = 0.0;
    double recent_ms = 0.0;  ///< a running average of the last runs, for display

    double mean_ms() const { return runs == 0 ? 0.0 : total_ms / static_cast<double>(runs); }
};

/// Times passes on the GPU without stalling it: a result arrives whenever the GPU has got that far.
class PassTimer {
public:
    /// A timer that is not enabled measures nothing and costs nothing, unless `--trace` is on.
    explicit PassTimer(bool enabled = true);
    ~PassTimer();
    PassTimer(const PassTimer&) = delete;
    PassTimer& operator=(const PassTimer&) = delete;

    void enable(bool enabled);
    /// Waits for the passes still under way.
    void finish();
    /// Forgets all that was measured.
    void reset();

    /// In the order in which they first ran.
    const std::vector<PassTime>& times() const { return times_; }

private:
    friend class Pass;

    struct Pending {
        std::string_view name;
        GLuint begin_query = 0;
        GLuint end_query = 0;
    };

    void begin(std::string_view name);
    void end();
    GLuint stamp();
    void collect(bool wait);
    void record(std::string_view name, double start_seconds, double seconds);

    bool enabled_ = false;
    double clock_offset_ = 0.0;  ///< seconds from the GPU's clock to the trace's
    double began_at_ = 0.0;
    Pending current_;
    std::deque<Pending> pending_;
    std::vector<GLuint> spare_queries_;
    std::vector<PassTime> times_;
};

/// Names and times the GPU work issued in its scope. Passes don't nest, and `name` is a literal.
class Pass {
public:
    Pass(PassTimer& timer, std::string_view name);
    ~Pass();
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;

private:
    PassTimer& timer_;
};

}  // namespace shamble::gpu
