#include "game/options.hpp"

#include "core/error.hpp"
#include "core/file_claims.hpp"
#include "core/text.hpp"

namespace shamble::game {
namespace {

void check_editor_options(const Options& options) {
    if (options.record || options.replay || options.resume || options.objective) {
        throw InputError("--edit can't go with --record, --replay, --continue or --objective");
    }
    if (options.edit != "" && options.level) {
        throw InputError("--edit and --level both name a level; give one");
    }
    if (options.edit == "" && !options.level && options.headless) {
        throw InputError("--edit with --headless lists a level's problems, so it needs a level");
    }
    if (options.json && !options.headless) {
        throw InputError("--edit prints JSON only with --headless");
    }
}

void check_saving(const Options& options) {
    const bool is_siege = options.mode != nullptr && options.mode->can_be_saved;
    const bool loads = options.load || (options.resume && is_siege);
    if (options.edit && (options.save || options.load)) {
        throw InputError("--edit can't go with --save or --load");
    }
    if (options.save && !is_siege && !options.load && !options.replay) {
        throw InputError("--save needs --mode siege");
    }
    if (loads && ((options.mode != nullptr && !is_siege) || (options.load && options.resume) ||
                  options.replay || options.level || options.zombies || options.seed || options.difficulty)) {
        throw InputError(
            "a saved siege goes on as it was, so it can't go with another mode, --replay, --level, "
            "--zombies, "
            "--seed or --difficulty");
    }
}

void check_video(const Options& options) {
    if (options.video && options.edit) {
        throw InputError("--edit can't go with --video");
    }
    if (!options.end_eye && !options.end_look_at) {
        return;
    }
    if (!options.eye || !options.look_at || !(options.ticks || options.replay)) {
        throw InputError(
            "--end-eye and --end-look-at need --eye and --look-at, where the camera sets off, and --ticks or "
            "--replay, for when it arrives");
    }
    if (options.end_eye.value_or(*options.eye) == options.end_look_at.value_or(*options.look_at)) {
        throw InputError(
            "--end-eye and --end-look-at must leave the camera and what it faces at different points");
    }
}

}  // namespace

void check_options(const Options& options) {
    if (options.edit) {
        check_editor_options(options);
    }
    if (options.objective &&
        (options.mode == nullptr || !options.mode->has_checkpoints || options.resume || options.replay)) {
        throw InputError("--objective needs --mode story, and can't go with --continue or --replay");
    }
    if (options.resume && (options.replay || (options.mode != nullptr && !options.mode->has_checkpoints &&
                                              !options.mode->can_be_saved))) {
        throw InputError(
            "--continue is for a story or a siege, so it can't go with another mode or with --replay");
    }
    const std::string named = options.level.value_or(options.edit.value_or(""));
    if (options.crop != osm::Crop() && (options.replay || named.empty() || named == modes::generated_city ||
                                        named == modes::generated_quarter)) {
        throw InputError(
            "--centre and --side crop the OpenStreetMap extract that --level or --edit names, and can't go "
            "with --replay");
    }
    check_saving(options);
    check_video(options);
    if (options.headless && options.mode != nullptr && !options.mode->is_contest && !options.ticks &&
        !options.replay && !options.edit) {
        throw InputError("the {} never ends, so {} needs --ticks", options.mode->name,
                         options.video ? "--video" : "--headless");
    }
    if (options.civilians > 0 &&
        (options.mode == nullptr || !options.mode->takes_civilians || options.replay)) {
        throw InputError("--civilians needs --mode sandbox, and can't go with --replay");
    }
    if (options.eye.has_value() != options.look_at.has_value() ||
        (options.eye && options.eye == options.look_at)) {
        throw InputError("--eye and --look-at go together, and must be different points");
    }
    if (options.replay && (options.autoplay || options.zombies || options.seed || options.difficulty)) {
        throw InputError(
            "--replay takes its run from the recording, so it can't go with --autoplay, --zombies, --seed or "
            "--difficulty");
    }
    for (const auto& output : {options.screenshot, options.record, options.save, options.video}) {
        if (output) {
            claim_output(*output);
        }
    }
}

}  // namespace shamble::game
