#pragma once

#include <cstdint>
#include <map>
#include <tuple>

namespace shamble::rules {

/// A thing in the world, which is no more than the components that bear its number.
enum class Entity : std::uint32_t {};

/// Entities and their components. There are hundreds at most, since zombies are not among them, so plain
/// ordered maps do: systems visit entities in the order of their making, and references stay valid.
template <typename... Components>
class EntityStore {
public:
    template <typename... Given>
    Entity create(Given... components) {
        const Entity entity{next_++};
        (add(entity, std::move(components)), ...);
        return entity;
    }

    template <typename Component>
    void add(Entity entity, Component component) {
        all<Component>().insert_or_assign(entity, std::move(component));
    }

    void destroy(Entity entity) { (all<Components>().erase(entity), ...); }

    template <typename Component>
    std::map<Entity, Component>& all() {
        return std::get<std::map<Entity, Component>>(components_);
    }
    template <typename Component>
    const std::map<Entity, Component>& all() const {
        return std::get<std::map<Entity, Component>>(components_);
    }

    template <typename Component>
    Component& get(Entity entity) {
        return all<Component>().at(entity);
    }
    template <typename Component>
    const Component& get(Entity entity) const {
        return all<Component>().at(entity);
    }

    template <typename Component>
    bool has(Entity entity) const {
        return all<Component>().contains(entity);
    }

private:
    std::tuple<std::map<Entity, Components>...> components_;
    std::uint32_t next_ = 0;
};

}  // namespace shamble::rules
