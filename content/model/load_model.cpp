#include "content/model/load_model.hpp"

#include "content/model/finish_model.hpp"
#include "content/model/limits.hpp"
#include "content/model/readers.hpp"

namespace shamble::model {

Model load_model(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, most_file_bytes);
    return reading(path.string(), [&] {
        Model model = read_gltf(bytes, path);
        finish_model(model);
        return model;
    });
}

}  // namespace shamble::model
