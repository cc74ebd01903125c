#pragma once

#include "core/fields.hpp"

namespace shamble::editor {

/// Shows fields as people like to edit them: a colour as a hue and a brightness, a direction as two angles,
/// and an object's fields among its owner's. What is not changed stays exactly as it was.
class EditingForm : public Form {
public:
    void precise_number(const Field& field, double& value, double least, double most) final;
    void variant(const Field& field, int& index, std::span<const std::string_view> names,
                 std::span<const std::string_view> /*keys*/) final {
        one_of(field, index, names);
    }
    void vector(const Field& field, std::span<float> value, VectorKind kind, float least, float most) final;
    /// Only a box is shown. The points of other shapes are dragged in the picture.
    void points(const Field& field, std::vector<glm::dvec2>& value, std::size_t least,
                std::size_t most) final;
    void presence(const Field& field, bool& present) final { flag(field, present); }
    void object(const Field& field, const ObjectView& object) override;

protected:
    /// Any vector but a direction. A colour's numbers are from 0 to 1.
    virtual void numbers(const Field& field, std::span<float> value, VectorKind kind) = 0;

    /// Tells it from a field of the same key in another object: "light_position".
    std::string path_of(const Field& field) const { return owners_ + std::string(field.key); }

private:
    /// For a number that is worked out from what is stored. Nothing unless it was changed.
    std::optional<float> changed_number(const Field& field, float value, float least, float most);
    void colour(const Field& field, glm::vec3& value, float most);
    void direction(const Field& field, glm::vec3& value);

    std::string owners_;
};

}  // namespace shamble::editor
