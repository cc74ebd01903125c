// A particle in the world, and how it joins the frame's sprites.
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/transparent/sprite_list.glsl"

struct Particle {
    uint shape;
    vec3 position;  // relative to the eye
    float radius;
    vec3 colour;
    float opacity;    // 0 if it is not there now
    vec3 stretch;     // from its middle to its head
    float spin;       // radians, if it has no stretch
    float heat;       // 0 is cold, 1 a yellow flame
    float change;     // see the shapes
    vec3 underlight;  // on a billow's lower side
};

// As shares of the picture's height. Each sprite begins to fade at its own radius between these two, and is gone at
// half as much again. So smoke thins out round the eye: it neither blinds the player nor costs a screen a sprite.
// A flame is tall, and counts as wider than it is.
const vec2 fading_radii = vec2(0.18, 0.4);
const float least_pixels = 0.9;  // a thinner sprite would twinkle, so it is drawn fainter instead

Particle particle_of(uint shape, vec3 position, float radius, vec3 colour, float opacity) {
    return Particle(shape, position, radius, colour, opacity, vec3(0.0), 0.0, 0.0, 0.0, vec3(0.0));
}

vec2 pixel_of(vec3 point) {
    vec2 across = vec2(dot(point, view.right), dot(point, view.up));
    return 0.5 * vec2(view.size) + across * view.focal_length / max(dot(point, view.forward), view.near_depth);
}

Sprite sprite_of(Particle particle, uint seed) {
    float depth = dot(particle.position, view.forward);
    float room = depth - abs(dot(particle.stretch, view.forward)) - view.near_depth;
    float pixels = particle.radius * view.focal_length / max(depth, view.near_depth);
    float fading = float(view.size.y) * mix(fading_radii.x, fading_radii.y, random4(seed + 1u).x);
    float radius = max(pixels, least_pixels);
    float kept = clamp(room / particle.radius, 0.0, 1.0) * min(pixels / least_pixels, 1.0) *
                 (1.0 - smoothstep(fading, 1.5 * fading, particle.shape == shape_tongue ? 1.8 * pixels : pixels));

    vec2 tail = pixel_of(particle.position - particle.stretch);
    vec2 head = pixel_of(particle.position + particle.stretch);
    float half_length = 0.5 * distance(head, tail);
    vec2 axis = half_length > 0.01 ? normalize(head - tail) : vec2(cos(particle.spin), sin(particle.spin));
    half_length = particle.shape == shape_beam ? max(half_length, radius) : half_length + radius;
    // The true front of a wide one would show through walls.
    float front = depth - min(0.6 * particle.radius, 0.5);
    return Sprite(0.5 * (head + tail), axis, vec2(half_length, radius), max(front, view.near_depth), particle.shape,
                  pack_four_halves(vec4(particle.colour, particle.opacity * kept)),
                  pack_four_halves(vec4(against_daylight() * particle.underlight, particle.heat)),
                  min(particle.radius, 0.5 + 0.4 * particle.radius), particle.change,
                  fog_transmittance(particle.position), scramble(~seed));
}

// Lists a particle if it can be seen. `seed` shapes its outline, and breaks ties in depth.
void emit(Particle particle, uint seed) {
    Sprite sprite = sprite_of(particle, seed);
    vec2 half_screen = 0.5 * vec2(view.size);
    bool in_view = all(lessThan(abs(sprite.centre - half_screen), half_screen + extent_of(sprite)));
    if (!(in_view && particle.radius > 0.0 && unpackHalf2x16(sprite.colour_and_opacity.y).y > 0.004)) {
        return;
    }
    uint slot = atomicAdd(sprite_plan.count, 1u);
    sprites[slot] = sprite;
    // The slot makes every key different. It comes from a race, so it has the last say.
    sprite_keys[slot] = uvec2(floatBitsToUint(sprite.depth), scramble(seed) * most_sprites + slot);
    atomicMax(sprite_plan.sort_groups.x, slot / sort_group_size + 1u);
}
