#include <cstddef>
#include <cstdint>

#include "core/error.hpp"
#include "impostor_bake/import/load_model.hpp"
#include "impostor_bake/import/pcx.hpp"
#include "impostor_bake/import/pose.hpp"

// Any bytes are refused, or give a model that can be posed or a skin.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace shamble::model;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try {
        if (is_pcx(bytes)) {
            decode_pcx(bytes);
            return 0;
        }
        const Model model = parse_md2(bytes);
        const Animation& clip = model.clips.back();
        pose_vertices(model.meshes, pose_nodes(model.nodes, clip, 0.4F * clip.seconds));
    } catch (const shamble::InputError&) {
        return 0;
    }
    return 0;
}
