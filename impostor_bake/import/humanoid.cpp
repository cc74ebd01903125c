#include "impostor_bake/import/humanoid.hpp"

#include <algorithm>
#include <map>

#include "impostor_bake/import/names.hpp"

namespace shamble::model {
namespace {

/// "DEF-upper_arm.L.001" and "mixamorig:LeftUpperArm" are both "left upperarm".
std::string plain_bone_name(std::string_view name) {
    std::string side;
    std::string part;
    for (const std::string& word : words_of(name.substr(name.find_last_of(":|") + 1))) {
        if (has_word({&word, 1}, {"left", "l"})) {
            side = "left ";
        } else if (has_word({&word, 1}, {"right", "r"})) {
            side = "right ";
        } else if ((word[0] < '0' || word[0] > '9') &&
                   !has_word({&word, 1}, {"mixamorig", "def", "j", "bip", "b", "c", "cc", "f", "base", "bone",
                                          "joint", "jnt", "proximal", "intermediate", "distal"})) {
            part += word;
        }
    }
    return side + part;
}

class BodyFinder {
public:
    explicit BodyFinder(const Model& model) {
        const auto is_listed = [](const Node& node) { return !node.body_part.empty(); };
        const auto deforms = [](const Node& node) { return node.name.starts_with("DEF-"); };
        const bool has_list = std::ranges::any_of(model.nodes, is_listed);
        // Rigify's controls have the names of body parts too.
        const bool is_rigify = !has_list && std::ranges::any_of(model.nodes, deforms);
        const std::vector<int> bones = model.bones();
        std::vector<bool> is_mesh(model.nodes.size());
        for (const Mesh& mesh : model.meshes) {
            is_mesh[mesh.node] = !bones.empty() && !std::ranges::binary_search(bones, mesh.node);
        }
        for (int index = 0; index < static_cast<int>(model.nodes.size()); ++index) {
            const Node& node = model.nodes[index];
            if (has_list ? is_listed(node) : !is_mesh[index] && (!is_rigify || deforms(node))) {
                by_name_[plain_bone_name(has_list ? node.body_part : node.name)].push_back(index);
            }
        }
        if (is_rigify) {
            std::ranges::sort(by_name_["spine"], {}, [&](int node) { return model.nodes[node].name; });
        }
    }

    std::vector<BodyPart> find() {
        std::vector<int> spine = nodes_called("", {"spine", "waist", "chest", "upperchest"});
        int hips = first_called("", {"hips", "hip", "pelvis"});
        int neck = first_called("", {"neck"});
        int head = first_called("", {"head"});
        // Rigify numbers one spine from the hips to the head.
        if (hips == none && spine.size() >= 4) {
            hips = spine.front();
            if (head == none && spine.size() >= 6) {
                neck = spine[4];
                head = spine.back();
                spine.resize(4);
            }
            spine.erase(spine.begin());
        }
        add("hips", hips, none);
        int chest = add("spine", spine.empty() ? none : spine.front(), hips);
        chest = add("midspine", spine.size() > 2 ? spine[spine.size() / 2] : none, chest);
        chest = add("chest", spine.size() > 1 ? spine.back() : none, chest);
        add("head", head, add("neck", neck, chest));
        for (const std::string side : {"left ", "right "}) {
            add_arm(side, chest);
            add_leg(side, hips);
        }
        return body_;
    }

private:
    using Names = std::initializer_list<const char*>;

    std::vector<int> nodes_called(const std::string& side, Names names) {
        std::vector<int> nodes;
        for (const char* name : names) {
            const std::vector<int>& called = by_name_[side + name];
            nodes.insert(nodes.end(), called.begin(), called.end());
        }
        return nodes;
    }

    int first_called(const std::string& side, Names names) {
        const std::vector<int> nodes = nodes_called(side, names);
        return nodes.empty() ? none : nodes.front();
    }

    /// Returns the parent for the next part.
    int add(const std::string& name, int node, int parent, bool is_finger = false) {
        if (node == none) {
            return parent;
        }
        body_.push_back({name, node, parent, is_finger});
        return node;
    }

    void add_arm(const std::string& side, int parent) {
        parent = add(side + "shoulder", first_called(side, {"clavicle", "collar", "shoulder"}), parent);
        parent = add(side + "upperarm", first_called(side, {"upperarm", "uparm", "arm"}), parent);
        parent = add(side + "lowerarm", first_called(side, {"lowerarm", "forearm", "elbow"}), parent);
        const int hand = add(side + "hand", first_called(side, {"hand", "wrist"}), parent);
        for (const Names& names : {Names{"thumbmetacarpal", "thumb", "handthumb"},
                                   Names{"index", "handindex"}, Names{"middle", "handmiddle"},
                                   Names{"ring", "handring"}, Names{"little", "pinky", "handpinky"}}) {
            const std::vector<int> joints = nodes_called(side, names);
            parent = hand;
            for (std::size_t joint = 0; joint < std::min<std::size_t>(joints.size(), 3); ++joint) {
                parent = add(side + *names.begin() + std::to_string(joint + 1), joints[joint], parent, true);
            }
        }
    }

    void add_leg(const std::string& side, int parent) {
        // "Leg" is whichever half has no other name.
        const int upper = first_called(side, {"upperleg", "upleg", "thigh", "leg"});
        const int lower = first_called(side, {"lowerleg", "calf", "shin", "knee", "leg"});
        parent = add(side + "upperleg", upper, parent);
        parent = add(side + "lowerleg", lower == upper ? none : lower, parent);
        parent = add(side + "foot", first_called(side, {"foot", "ankle"}), parent);
        add(side + "toes", first_called(side, {"toes", "toe", "ball"}), parent);
    }

    std::map<std::string, std::vector<int>> by_name_;
    std::vector<BodyPart> body_;
};

}  // namespace

std::vector<BodyPart> find_body_parts(const Model& model) {
    return BodyFinder(model).find();
}

int node_of(const std::vector<BodyPart>& body, std::string_view name) {
    const auto found = std::ranges::find(body, name, &BodyPart::name);
    return found == body.end() ? none : found->node;
}

}  // namespace shamble::model
