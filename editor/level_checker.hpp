#pragma once

#include <future>

#include "editor/model/document.hpp"
#include "editor/scene/models.hpp"

namespace shamble::editor {

/// Whether it has rooms or any of a story, and no quarter unless it also has objectives.
bool suits_a_story(const Plan& plan);

/// find_problems, and before them the models that are broken; also what would leave a mode without zombies,
/// and the faults of a quarter.
std::vector<Problem> all_problems(const Plan& plan, const Level& level, const ModelFaults& faults);

/// What a plan builds to, and its problems. Those are sought in the background, since a city takes a while.
class LevelChecker {
public:
    /// Built again only when the plan has changed. Open ground if the plan is past a level's limits.
    const Level& level(const Document& document, const std::filesystem::path& folder);

    /// Takes up a finished search, and starts another if the plan has changed and is at rest.
    void update(const Document& document, const std::filesystem::path& folder, const ModelFaults& faults);
    /// Likewise, and waits until the problems are those of the plan as it is.
    void finish(const Document& document, const std::filesystem::path& folder, const ModelFaults& faults);
    /// For when files may have come or gone.
    void forget() { built_revision_ = searched_revision_ = 0; }

    bool searching() const { return search_.valid(); }
    const std::vector<Problem>& problems() const { return problems_; }
    std::size_t fatal_count() const;

private:
    Level level_;
    std::optional<std::string> refusal_;
    std::uint64_t built_revision_ = 0;
    std::uint64_t searched_revision_ = 0;
    std::future<std::vector<Problem>> search_;
    std::vector<Problem> problems_;
};

}  // namespace shamble::editor
