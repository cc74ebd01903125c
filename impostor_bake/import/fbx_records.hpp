#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shamble::model {

/// An entry in an FBX file's tree.
struct FbxRecord {
    std::string_view name;
    /// Numbers as text, and an object's name without its "Model::". An array is "*" and its length.
    std::vector<std::string> values;
    std::vector<FbxRecord> children;
    std::string_view array;  ///< as stored: text, or bytes from the letter of its type on

    /// Each is empty if there is none.
    std::string_view value(std::size_t index) const;
    const FbxRecord& child(std::string_view child_name) const;
    /// Of its array of real numbers or 32-bit integers. Throws InputError.
    std::vector<double> numbers() const;
};

/// The root of a binary or text FBX file, which must outlive it. Throws InputError.
FbxRecord read_fbx_records(std::string_view bytes);

}  // namespace shamble::model
