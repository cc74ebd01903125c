#include "impostor_bake/import/gltf_file.hpp"

#include <tiny_gltf.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "impostor_bake/import/bytes.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/nearby_files.hpp"

namespace shamble::model {
namespace {

using Json = nlohmann::json;

struct GlbChunks {
    std::string_view json;
    std::string_view binary;
};

GlbChunks split_glb(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) {
        return {.json = bytes};
    }
    if (const auto version = stored_at<std::uint32_t>(bytes, 4); version != 2) {
        throw InputError("this is glTF version {}; only version 2 is read", version);
    }
    const auto length = stored_at<std::uint32_t>(bytes, 8);
    if (length > bytes.size()) {
        throw InputError("the file is cut off: it has {} of its {} bytes", bytes.size(), length);
    }
    GlbChunks chunks;
    for (std::size_t offset = 12; offset + 8 <= length;) {
        const std::string_view kind = bytes.substr(offset + 4, 4);
        const std::string_view data = bytes_at(bytes, offset + 8, stored_at<std::uint32_t>(bytes, offset));
        if (kind == "JSON" || kind.starts_with("BIN")) {
            (kind == "JSON" ? chunks.json : chunks.binary) = data;
        }
        offset += 8 + data.size();
    }
    return chunks;
}

Json parse_gltf_json(std::string_view text) {
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > deepest_json) {
            throw InputError("its JSON is nested deeper than the limit of {}", deepest_json);
        }
        return true;
    };
    try {
        return Json::parse(text, limit_depth);
    } catch (const Json::parse_error& error) {
        throw InputError("its JSON is {} at byte {}", error.byte > text.size() ? "cut off" : "damaged",
                         error.byte);
    }
}

/// Those that are read, and those that change nothing that is baked.
bool is_known_extension(const std::string& name) {
    return has_word({&name, 1}, {"KHR_draco_mesh_compression",
                                 "EXT_meshopt_compression",
                                 "KHR_meshopt_compression",
                                 "KHR_mesh_quantization",
                                 "EXT_mesh_gpu_instancing",
                                 "KHR_node_visibility",
                                 "MSFT_lod",
                                 "KHR_texture_transform",
                                 "EXT_texture_webp",
                                 "KHR_materials_pbrSpecularGlossiness",
                                 "KHR_materials_unlit",
                                 "KHR_materials_emissive_strength",
                                 "KHR_materials_transmission",
                                 "KHR_materials_volume",
                                 "KHR_materials_ior",
                                 "KHR_materials_specular",
                                 "KHR_materials_sheen",
                                 "KHR_materials_clearcoat",
                                 "KHR_materials_iridescence",
                                 "KHR_materials_anisotropy",
                                 "KHR_materials_dispersion",
                                 "KHR_lights_punctual",
                                 "KHR_xmp*",
                                 "VRM",
                                 "VRMC_vrm",
                                 "VRMC_springBone",
                                 "VRMC_materials_mtoon"});
}

std::map<int, std::string> vrm_body_parts(const Json& root) {
    std::map<int, std::string> parts;
    for (const Json& bone : root.value("/extensions/VRM/humanoid/humanBones"_json_pointer, Json::array())) {
        parts[bone.value("node", none)] = bone.value("bone", "");
    }
    const Json named = root.value("/extensions/VRMC_vrm/humanoid/humanBones"_json_pointer, Json::object());
    for (const auto& [name, bone] : named.items()) {
        parts[bone.value("node", none)] = name;
    }
    return parts;
}

void require_supported(const Json& root) {
    if (!root.contains("asset")) {
        throw InputError("this JSON is not glTF: it has no \"asset\"");
    }
    if (const std::string version = root["asset"].value("version", "2.0"); !version.starts_with('2')) {
        throw InputError("this is glTF version {}; only version 2 is read", printable(version));
    }
    for (const std::string& name : root.value("extensionsRequired", std::vector<std::string>())) {
        // Material extensions refine a look whose base colour is there without them.
        if (!is_known_extension(name) && !name.starts_with("KHR_materials_")) {
            throw InputError("it requires the extension {}, which is not supported; export it without",
                             printable(name));
        }
    }
}

std::string percent_decoded(std::string_view uri) {
    std::string text;
    for (std::size_t index = 0; index < uri.size(); ++index) {
        unsigned code = 0;
        const char* digits = uri.data() + index + 1;
        if (uri[index] == '%' && index + 2 < uri.size() &&
            std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
            text += static_cast<char>(code);
            index += 2;
        } else {
            text += uri[index];
        }
    }
    return text;
}

std::string data_of_uri(std::string_view uri) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const std::size_t comma = uri.find(',');
    std::string text = percent_decoded(uri.substr(comma + 1));
    if (!uri.substr(0, comma).ends_with(";base64")) {
        return text;
    }
    std::string bytes;
    unsigned bits = 0;
    unsigned bit_count = 0;
    for (const char letter : text) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = bits << 6U | digit;
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes += static_cast<char>(bits >> bit_count);
        }
    }
    return bytes;
}

std::string read_buffer(const Json& buffer, std::string_view glb_chunk, NearbyFiles& nearby) {
    if (buffer.value("/extensions/EXT_meshopt_compression/fallback"_json_pointer, false) ||
        buffer.value("/extensions/KHR_meshopt_compression/fallback"_json_pointer, false)) {
        return {};
    }
    const std::string uri = buffer.value("uri", "");
    if (uri.empty()) {
        return std::string(glb_chunk);
    }
    if (uri.starts_with("data:")) {
        return data_of_uri(uri);
    }
    const std::string name = percent_decoded(uri);
    const std::optional<std::filesystem::path> file = nearby.find(name);
    if (!file) {
        throw InputError("the file {} is missing; put it beside the model", printable(name));
    }
    std::string bytes = read_file(*file, most_file_bytes);
    if (const auto length = buffer.value("byteLength", std::size_t{0}); bytes.size() < length) {
        throw InputError("{} is cut off: it has {} of its {} bytes", file->string(), bytes.size(), length);
    }
    return bytes;
}

/// Removes a list from the document and returns it.
Json take_list(Json& root, const char* name) {
    Json list = root.contains(name) ? std::move(root[name]) : Json::array();
    root.erase(name);
    return list;
}

/// Gives every accessor a buffer view, and returns the index of the one that stands for none.
int add_placeholder_view(Json& root) {
    const auto index = static_cast<int>(root["bufferViews"].size());
    root["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 1}});
    for (Json& accessor : root["accessors"]) {
        if (accessor.value("bufferView", 0) >= std::max(index, 1)) {
            throw InputError("an accessor's buffer view {} does not exist", accessor.value("bufferView", 0));
        }
        accessor.emplace("bufferView", index);
    }
    return index;
}

void parse_document(const Json& root, tinygltf::Model& document) {
    const std::string text = root.dump();
    std::string errors;
    std::string warnings;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&document, &errors, &warnings, text.data(), text.size(), "",
                                                  tinygltf::NO_REQUIRE)) {
        throw InputError("not valid glTF: {}", printable(errors.substr(0, errors.find('\n'))));
    }
}

}  // namespace

GltfFile::GltfFile(std::string_view bytes, const std::filesystem::path& path) try
    : document_(std::make_unique<tinygltf::Model>()) {
    const GlbChunks chunks = split_glb(bytes);
    Json root = parse_gltf_json(decode_text(chunks.json));
    require_supported(root);

    NearbyFiles nearby(path);
    for (const Json& buffer : take_list(root, "buffers")) {
        buffers_.push_back(reading(fmt::format("buffer {}", buffers_.size()), [&] {
            return read_buffer(buffer, buffers_.empty() ? chunks.binary : "", nearby);
        }));
        budget_.spend(buffers_.back().size(), 1);
    }
    const Json images = take_list(root, "images");
    root.erase("cameras");
    body_parts_ = vrm_body_parts(root);
    is_vrm_0_ = root.contains("/extensions/VRM"_json_pointer);
    root.erase("extensions");
    no_view_ = add_placeholder_view(root);
    parse_document(root, *document_);

    for (const Json& image : images) {
        const std::string label = fmt::format("image {}", images_.size());
        const std::string uri = image.value("uri", "");
        if (uri.empty()) {
            images_.push_back(
                {label, std::string(reading(label, [&] { return view(image.value("bufferView", none)); }))});
        } else if (uri.starts_with("data:")) {
            images_.push_back({label, data_of_uri(uri)});
        } else {
            images_.push_back({.name = percent_decoded(uri)});
        }
        budget_.spend(images_.back().bytes.size(), 1);
    }
} catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError("not valid glTF: {}", printable(message.substr(message.find(' ') + 1)));
}

GltfFile::~GltfFile() = default;

void GltfFile::add_extensions(Model& model) const {
    for (const auto& [node, part] : body_parts_) {
        if (node >= 0 && node < static_cast<int>(model.nodes.size())) {
            model.nodes[node].body_part = part;
        }
    }
    if (is_vrm_0_) {
        model.conventions.forward = {0.0F, 0.0F, -1.0F};
    }
    std::set<std::string> used(document_->extensionsUsed.begin(), document_->extensionsUsed.end());
    used.insert(document_->extensionsRequired.begin(), document_->extensionsRequired.end());
    for (const std::string& name : used) {
        if (!is_known_extension(name)) {
            model.warnings.push_back(fmt::format(
                "the extension {} is not read; if the model needs it to look right, export it without",
                printable(name)));
        }
    }
}

}  // namespace shamble::model
