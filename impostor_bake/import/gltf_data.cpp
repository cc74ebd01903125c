// The binary side of a glTF file: buffer views, meshopt's packing of them, and accessors.
#include <meshoptimizer.h>
#include <tiny_gltf.h>

#include <algorithm>
#include <limits>

#include "impostor_bake/import/bytes.hpp"
#include "impostor_bake/import/gltf_file.hpp"
#include "impostor_bake/import/meshopt_khr.hpp"

namespace shamble::model {
namespace {

/// Where elements lie in a buffer view, and how they are stored.
struct ElementLayout {
    std::size_t offset = 0;
    std::size_t stride = 0;  ///< 0 for no gaps
    std::size_t count = 0;
    std::size_t width = 1;
    int component_type = 0;
    bool normalized = false;
};

template <typename Stored>
std::vector<float> read_elements_of(std::string_view bytes, const ElementLayout& layout) {
    const std::size_t element = layout.width * sizeof(Stored);
    const std::size_t stride = layout.stride == 0 ? element : layout.stride;
    if (layout.count > 0) {
        bytes = bytes_at(bytes, layout.offset, (layout.count - 1) * stride + element);
    }
    std::vector<float> values(layout.count * layout.width);
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<float>(
            stored_at<Stored>(bytes, index / layout.width * stride + index % layout.width * sizeof(Stored)));
        if (layout.normalized && std::is_integral_v<Stored>) {
            values[index] =
                std::max(values[index] / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0F);
        }
    }
    return values;
}

std::vector<float> read_elements(std::string_view bytes, const ElementLayout& layout) {
    switch (layout.component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return read_elements_of<std::int8_t>(bytes, layout);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return read_elements_of<std::uint8_t>(bytes, layout);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return read_elements_of<std::int16_t>(bytes, layout);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return read_elements_of<std::uint16_t>(bytes, layout);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return read_elements_of<std::uint32_t>(bytes, layout);
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            return read_elements_of<float>(bytes, layout);
        default:
            throw InputError("{} is not a component type", layout.component_type);
    }
}

std::size_t size_in(const tinygltf::Value& object, const std::string& name) {
    return static_cast<std::size_t>(std::clamp(number_or(object, name, 0.0), 0.0, 4e9));
}

std::string text_in(const tinygltf::Value& object, const std::string& name) {
    return member(object, name).IsString() ? member(object, name).Get<std::string>() : "";
}

}  // namespace

const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    static const tinygltf::Value null;
    const auto found = extensions.find(name);
    return found == extensions.end() ? null : found->second;
}

const tinygltf::Value& member(const tinygltf::Value& object, const std::string& name) {
    static const tinygltf::Value null;
    return object.Has(name) ? object.Get(name) : null;
}

double number_or(const tinygltf::Value& object, const std::string& name, double otherwise) {
    return member(object, name).IsNumber() ? member(object, name).GetNumberAsDouble() : otherwise;
}

int index_in(const tinygltf::Value& object, const std::string& name) {
    return member(object, name).IsInt() ? member(object, name).GetNumberAsInt() : none;
}

std::string_view GltfFile::buffer_range(int buffer, std::size_t offset, std::size_t length) const {
    const std::string& bytes = referred(buffers_, buffer, "buffer");
    return reading(fmt::format("buffer {}", buffer), [&] { return bytes_at(bytes, offset, length); });
}

std::string GltfFile::unpack_meshopt(const tinygltf::Value& packing) {
    const std::string_view packed = buffer_range(index_in(packing, "buffer"), size_in(packing, "byteOffset"),
                                                 size_in(packing, "byteLength"));
    const std::size_t count = size_in(packing, "count");
    const std::size_t stride = size_in(packing, "byteStride");
    const std::string mode = text_in(packing, "mode");
    const std::string filter = text_in(packing, "filter");
    budget_.spend(count, stride);

    // meshoptimizer asserts these conditions on the stride, so a file that breaks them must not reach it.
    std::string bytes(count * stride, '\0');
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    const bool index_stride = stride == 2 || stride == 4;
    int failure = 1;
    const bool attributes = mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0;
    if (attributes && packed.starts_with(meshopt_version_1)) {
        bytes = decode_meshopt_attributes(packed, count, stride);
        failure = 0;
    } else if (attributes) {
        failure = meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size());
    } else if (mode == "TRIANGLES" && index_stride && count % 3 == 0) {
        failure = meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size());
    } else if (mode == "INDICES" && index_stride) {
        failure = meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size());
    }
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && stride > 0 && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else if (filter == "COLOR" && (stride == 4 || stride == 8)) {
        decode_meshopt_colours(bytes, stride);
    } else if (!filter.empty() && filter != "NONE") {
        failure = 1;
    }
    if (failure != 0) {
        throw InputError("its meshopt data is damaged");
    }
    return bytes;
}

std::string_view GltfFile::view(int index) {
    const tinygltf::BufferView& source = referred(document_->bufferViews, index, "buffer view");
    return reading(fmt::format("buffer view {}", index), [&]() -> std::string_view {
        const auto packing = std::ranges::find_if(source.extensions, [](const auto& entry) {
            return entry.first == "KHR_meshopt_compression" || entry.first == "EXT_meshopt_compression";
        });
        if (packing == source.extensions.end()) {
            return buffer_range(source.buffer, source.byteOffset, source.byteLength);
        }
        if (!unpacked_views_.contains(index)) {
            unpacked_views_[index] = unpack_meshopt(packing->second);
        }
        return unpacked_views_[index];
    });
}

Numbers GltfFile::read_accessor(int index) {
    const tinygltf::Accessor& source = document_->accessors[index];
    const auto width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(source.type));
    budget_.spend(source.count, width * sizeof(float));
    ElementLayout layout{source.byteOffset, 0, source.count, width, source.componentType, source.normalized};
    Numbers numbers{.width = width};
    if (source.bufferView == no_view_) {
        if (source.count > most_vertices) {
            throw InputError("it claims {} elements and holds none", source.count);
        }
        numbers.values.resize(source.count * width);
    } else {
        const std::string_view bytes = view(source.bufferView);
        layout.stride = document_->bufferViews[source.bufferView].byteStride;
        numbers.values = read_elements(bytes, layout);
    }
    if (!source.sparse.isSparse) {
        return numbers;
    }
    const auto& sparse = source.sparse;
    layout.count = static_cast<std::uint32_t>(sparse.count);
    layout.offset = static_cast<std::uint32_t>(sparse.values.byteOffset);
    layout.stride = 0;
    const std::vector<float> changes = read_elements(view(sparse.values.bufferView), layout);
    const std::vector<float> places =
        read_elements(view(sparse.indices.bufferView), {static_cast<std::uint32_t>(sparse.indices.byteOffset),
                                                        0, layout.count, 1, sparse.indices.componentType});
    for (std::size_t change = 0; change < places.size(); ++change) {
        if (!(places[change] >= 0.0F && places[change] < static_cast<double>(source.count))) {
            throw InputError("sparse index {} is out of range: it has {} elements", places[change],
                             source.count);
        }
        std::copy_n(&changes[change * width], width,
                    &numbers.values[static_cast<std::size_t>(places[change]) * width]);
    }
    return numbers;
}

Numbers GltfFile::accessor(int index) {
    referred(document_->accessors, index, "accessor");
    return reading(fmt::format("accessor {}", index), [&] { return read_accessor(index); });
}

}  // namespace shamble::model
