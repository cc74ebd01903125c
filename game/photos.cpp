#include "game/photos.hpp"

#include "core/error.hpp"

namespace shamble::game {

void save_photo(Image picture, const std::filesystem::path& folder, BackgroundWrites& writes) {
    writes.add([picture = std::move(picture), folder, taken = local_time("%Y-%m-%d_%H-%M-%S")] {
        std::error_code reported_by_the_write;
        std::filesystem::create_directories(folder, reported_by_the_write);
        std::filesystem::path file = folder / fmt::format("shamble_{}.png", taken);
        for (int number = 2; exists(std::filesystem::symlink_status(file, reported_by_the_write)); ++number) {
            file = folder / fmt::format("shamble_{}_{}.png", taken, number);
        }
        try {
            save_png(file, picture);
        } catch (const InputError& error) {
            throw InputError("The photo is not saved. {}", error.what());
        }
        return "The photo is in " + file.string();
    });
}

}  // namespace shamble::game
