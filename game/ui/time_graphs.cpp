#include "game/ui/time_graphs.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace shamble::ui {
namespace {

constexpr float sixtieth_ms = 1000.0F / 60.0F;

void append_time(TimeGraphs::Series& series, double ms) {
    std::shift_left(series.begin(), series.end(), 1);
    series.back() = static_cast<float>(ms);
}

float mean_time(std::span<const float> times) {
    return std::accumulate(times.begin(), times.end(), 0.0F) / static_cast<float>(times.size());
}

void plot_times(const TimeGraphs::Series& series, float top, float height) {
    ImGui::PushID(&series);
    ImGui::PlotHistogram("##times", series.data(), static_cast<int>(series.size()), 0, nullptr, 0.0F, top,
                         {ImGui::GetContentRegionAvail().x, height});
    ImGui::PopID();
}

}  // namespace

void TimeGraphs::record(float frame_seconds, std::span<const gpu::PassTime> passes) {
    append_time(frames_, 1e3 * frame_seconds);
    recorded_ = std::min(recorded_ + 1, frames_.size());
    passes_.resize(passes.size());
    for (std::size_t index = 0; index < passes.size(); ++index) {
        const gpu::PassTime& pass = passes[index];
        PassSeries& graph = passes_[index];
        if (graph.name != pass.name) {
            graph = {pass.name, pass.total_ms};
        }
        append_time(graph.series,
                    std::max(pass.total_ms - std::exchange(graph.total_ms, pass.total_ms), 0.0));
    }
}

void TimeGraphs::show(std::size_t most_passes) const {
    if (recorded_ == 0) {
        return;
    }
    const float em = ImGui::GetFontSize();
    const float slowest = std::ranges::max(frames_);
    const float top = std::max(slowest, 1.25F * sixtieth_ms);
    ImGui::Text("frame %.1f ms, slowest %.1f", mean_time(std::span(frames_).last(recorded_)), slowest);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0.0F, 0.0F});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0.0F, 1.0F});
    plot_times(frames_, top, 3.0F * em);
    const ImVec2 left = ImGui::GetItemRectMin();
    const ImVec2 right = ImGui::GetItemRectMax();
    const float at_60_hz = right.y - (right.y - left.y) * sixtieth_ms / top;
    ImGui::GetWindowDrawList()->AddLine({left.x, at_60_hz}, {right.x, at_60_hz},
                                        IM_COL32(120, 230, 140, 255));

    // The passes share a scale, so that the costly ones stand out.
    float costliest = 1e-3F;
    for (const PassSeries& pass : passes_) {
        costliest = std::max(costliest, std::ranges::max(pass.series));
    }
    std::vector<float> means(passes_.size());
    std::ranges::transform(passes_, means.begin(), [this](const PassSeries& pass) {
        return mean_time(std::span(pass.series).last(recorded_));
    });
    for (std::size_t index = 0; index < passes_.size(); ++index) {
        const auto as_costly = [&](float mean) { return mean >= means[index]; };
        if (static_cast<std::size_t>(std::ranges::count_if(means, as_costly)) > most_passes) {
            continue;
        }
        const PassSeries& pass = passes_[index];
        const std::string ms = fmt::format("{:.2f} ", means[index]);
        ImGui::TextUnformatted(pass.name.data(), pass.name.data() + pass.name.size());
        ImGui::SameLine(9.0F * em - ImGui::CalcTextSize(ms.c_str()).x);
        ImGui::TextUnformatted(ms.c_str());
        ImGui::SameLine();
        plot_times(pass.series, costliest, em);
    }
    ImGui::PopStyleVar(2);
}

void TimeGraphs::show_as_overlay() const {
    const float em = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({0.5F * em, 0.5F * ImGui::GetIO().DisplaySize.y}, ImGuiCond_Always, {0.0F, 0.5F});
    ImGui::SetNextWindowSize({19.0F * em, 0.0F});
    if (ImGui::Begin("Times", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                         ImGuiWindowFlags_NoFocusOnAppearing)) {
        // It can't be scrolled, so a small window leaves out the cheapest passes.
        show(static_cast<std::size_t>(
            std::max((ImGui::GetIO().DisplaySize.y - 6.5F * em) / (em + 1.0F), 0.0F)));
    }
    ImGui::End();
}

}  // namespace shamble::ui
