// Turns a reference into where a character stands, and the room that it takes.
#include "shaders/render/bounds.glsl"
#include "shaders/render/common.glsl"
#include "shaders/shared/crowd_draw.h"
#include "shaders/shared/zombie.h"

layout(std140, binding = character_table_binding) uniform CharacterTableBlock { CharacterTable character_table; };
layout(std430, binding = actors_binding) readonly buffer Actors { Actor actors[]; };
layout(binding = zombies_unit) uniform usampler2D zombie_bodies;
layout(binding = zombies_unit + 1u) uniform usampler2D zombie_motions;
layout(binding = corpses_unit) uniform usampler2D corpse_bodies;
layout(binding = corpses_unit + 1u) uniform usampler2D corpse_motions;

const float sinking_seconds = 5.0;
const float sinking_depth = 0.6;  // metres
const float level_metres = float(level_height) / float(height_units);
// One that is off the street is drawn up to this far below its level, and this far above it. Metres.
const float most_below_level = 1.0;
const float most_above_level = 0.5;

// Where something stands. This is all that culling needs, and half of a zombie's bytes.
struct Placement {
    vec3 feet;  // relative to the eye. A zombie's are at its level, until instance_of finds their height.
    float scale;
    uint character;
};

uint source_of(uint reference) {
    return reference >> source_shift;
}

uint index_of(uint reference) {
    return reference & ((1u << source_shift) - 1u);
}

Body body_of(uint reference) {
    ivec2 texel = state_texel(index_of(reference));
    return unpack_body(source_of(reference) == source_corpses ? texelFetch(corpse_bodies, texel, 0)
                                                              : texelFetch(zombie_bodies, texel, 0));
}

Motion motion_of(uint reference) {
    ivec2 texel = state_texel(index_of(reference));
    return unpack_motion(source_of(reference) == source_corpses ? texelFetch(corpse_motions, texel, 0)
                                                                : texelFetch(zombie_motions, texel, 0));
}

float seconds_as_corpse(uint reference) {
    if (source_of(reference) != source_corpses) {
        return 0.0;
    }
    Motion motion = unpack_motion(texelFetch(corpse_motions, state_texel(index_of(reference)), 0));
    return float(corpse_age(motion, view.tick)) / float(ticks_per_second);
}

vec2 from_eye(ivec2 position) {
    return vec2(position - view.eye_units) / float(units_per_metre);
}

// Fire shows on one who staggers, climbs or dies, too. A corpse keeps what fuel it had.
bool is_alight(Body body) {
    return body.state == state_burning || body.fuel > 0u;
}

uint costume_of(Body body) {
    uvec4 words = character_table.costumes[body.kind];
    uint number = ((scramble(body.id) >> 24u) * ((words.w >> 24u) & 15u)) >> 8u;
    uint word = number < 8u ? (number < 4u ? words.x : words.y) : (number < 12u ? words.z : words.w);
    return (word >> (8u * (number & 3u))) & 255u;
}

uint dress_of(Body body) {
    return character_table.costumes[body.kind].w >> 28u;
}

// For clip_entry.
uint clip_of(uint character, uint role) {
    uint clips = character_table.characters[character].clips;
    return (clips & 0xFFFFu) + min(role, (clips & ~body_map_bit) >> 16u);
}

// Our own crowd's models are made to be mirrored and to jostle. An artist's are shown as they are.
bool is_our_own(Body body) {
    uint costume = costume_of(body);
    return (costume & recoloured_bit) != 0u && (character_table.characters[costume & ~recoloured_bit].clips & body_map_bit) != 0u;
}

Placement placement_of(Body body) {
    float scale = 1.0 + height_variation * (2.0 * random4(body.id).x - 1.0);
    return Placement(vec3(from_eye(body.position), level_metres * float(body.level) - view.eye.z), scale,
                     costume_of(body) & ~recoloured_bit);
}

Placement placement_of(uint reference) {
    if (source_of(reference) == source_actors) {
        Actor actor = actors[index_of(reference)];
        return Placement(actor.position - view.eye, actor.scale, actor.character);
    }
    return placement_of(body_of(reference));
}

// Its height on screen if it stood square to the camera. One beside the eye is at no depth, yet is not huge.
float pixels_tall(Placement place) {
    vec3 middle = place.feet + vec3(0.0, 0.0, 0.5 * place.scale * character_table.characters[place.character].height);
    float depth = max(max(dot(middle, view.forward), 0.5 * length(middle)), view.near_depth);
    return place.scale * character_table.characters[place.character].span * view.focal_length / depth;
}

ViewBounds bounds_of(uint reference, Placement place) {
    bool has_fallen = source_of(reference) == source_actors ? actors[index_of(reference)].role == role_die
                                                            : body_of(reference).state == state_dying;
    vec3 cylinder = place.scale * (has_fallen ? character_table.characters[place.character].fallen
                                              : character_table.characters[place.character].standing);
    bool is_raised = source_of(reference) != source_actors && body_of(reference).level > 0;
    cylinder.yz += is_raised ? 0.5 * (most_above_level + vec2(-most_below_level, most_below_level)) : vec2(0.0);
    return ViewBounds(place.feet + vec3(0.0, 0.0, cylinder.y), cylinder.xxz);
}

// The depth that decides whether a zombie is a speck. Two passes must agree on it.
float speck_depth_of(Placement place) {
    precise float depth = place.feet.x * view.forward.x + place.feet.y * view.forward.y + place.feet.z * view.forward.z;
    return depth;
}
