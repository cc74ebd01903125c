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

// Both as shares of the picture's height. A sprite grows no larger than the first, and by the second it has
// faded away, so that standing in smoke neither blinds the player nor costs a whole screen for each sprite.
const float largest_radius = 0.45;
const float faded_radius = 1.0;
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
    float height = float(view.size.y);
    float radius = clamp(pixels, least_pixels, largest_radius * height);
    float kept = clamp(room / particle.radius, 0.0, 1.0) * min(pixels / least_pixels, 1.0) *
                 (1.0 - smoothstep(largest_radius, faded_radius, pixels / height));

    vec2 tail = pixel_of(particle.position - particle.stretch);
    vec2 head = pixel_of(particle.position + particle.stretch);
    float half_length = 0.5 * distance(head, tail);
    vec2 axis = half_length > 0.01 ? normalize(head - tail) : vec2(cos(particle.spin), sin(particle.spin));
    half_length = particle.shape == shape_beam ? max(half_length, radius) : half_length + radius;
    return Sprite(0.5 * (head + tail), axis, vec2(half_length, radius),
                  max(depth - 0.6 * particle.radius, view.near_depth), particle.radius, particle.colour,
                  particle.opacity * kept, particle.underlight, particle.heat, particle.change,
                  fog_transmittance(particle.position), particle.shape, seed);
}

// Lists a particle if it can be seen. `seed` shapes its outline, and breaks ties in depth.
void emit(Particle particle, uint seed) {
    Sprite sprite = sprite_of(particle, seed);
    vec2 half_screen = 0.5 * vec2(view.size);
    bool in_view = all(lessThan(abs(sprite.centre - half_screen), half_screen + extent_of(sprite)));
    if (!(in_view && particle.radius > 0.0 && sprite.opacity > 0.002)) {
        return;
    }
    uint slot = atomicAdd(sprite_plan.count, 1u);
    sprites[slot] = sprite;
    // The slot makes every key different. It comes from a race, so it has the last say.
    sprite_keys[slot] = uvec2(floatBitsToUint(sprite.depth), scramble(seed) * most_sprites + slot);
    atomicMax(sprite_plan.sort_groups.x, slot / sort_group_size + 1u);
}
