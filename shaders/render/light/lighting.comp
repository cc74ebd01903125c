// Tiled deferred lighting: each group lists the lights that reach its tile, and its pixels try only those.
// INTERIORS is for a level with ceilings, so that one without pays nothing for them. PLAIN leaves out
// highlights and the shadows of characters.
#include "shaders/render/crowd/crowding.glsl"
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/light/shadows.glsl"
#include "shaders/render/light/tile_lights.glsl"
#include "shaders/render/light/wall_shadows.glsl"
#include "shaders/render/surface.glsl"
#if INTERIORS
#include "shaders/render/light/indoors.glsl"
#endif

layout(binding = surface_image, rg32ui) readonly uniform uimage2D surfaces;
layout(binding = depth_image, r32f) readonly uniform image2D depths;
layout(binding = output_image, rgba16f) writeonly uniform image2D radiance;

struct Point {
    vec3 position;  // relative to the eye
    vec3 off_wall;  // where its shadow rays start
    vec3 to_eye;
    vec3 albedo;
    vec3 normal;
    float roughness;
    bool is_indoors;
    float crowdness;  // 1 for a character that is no actor or prop
    float headness;   // from 0 at the feet of a crowd to 1 at its heads, and on to 2 well above them
    bool is_roof;
};

// Lambert, and a GGX highlight with Hammon's visibility term, for light of unit brightness.
vec3 reflected(Point point, vec3 to_light) {
    float facing_light = max(dot(point.normal, to_light), 0.0);
#if PLAIN
    return (point.albedo + 0.012) * facing_light;
#else
    vec3 halfway = normalize(to_light + point.to_eye);
    float facing_eye = max(dot(point.normal, point.to_eye), 0.05);
    float facing_halfway = dot(point.normal, halfway);
    float spread = max(point.roughness * point.roughness, 0.04);
    float peak = spread / (facing_halfway * facing_halfway * (spread * spread - 1.0) + 1.0);
    float visibility = 0.5 / mix(2.0 * facing_light * facing_eye + 1e-3, facing_light + facing_eye, spread);
    float grazing = 1.0 - clamp(dot(halfway, to_light), 0.0, 1.0);
    float fresnel = 0.04 + 0.96 * grazing * grazing * grazing * grazing * grazing;
    return (point.albedo + min(peak * peak * visibility * fresnel, mix(0.4, 6.0, air.lamps))) * facing_light;
#endif
}

// The inverse square, softened near the light and brought to nothing at its range.
float falloff(Light light, vec3 path) {
    float squared = dot(path, path);
    float window = max(1.0 - squared / (light.range * light.range), 0.0);
    float along_axis = -dot(path, light.direction) * inversesqrt(squared + 1e-6);
    float in_cone = light.cos_cone <= -1.0 ? 1.0 : smoothstep(light.cos_cone, mix(light.cos_cone, 1.0, 0.6), along_axis);
    return window * window * in_cone * 1.7 / (squared + 3.0);
}

vec3 lamplight(Light light, uint own_wedges, Point point) {
    vec3 path = light.position - point.position;
    vec3 returned = reflected(point, normalize(path));
#if INTERIORS
    returned = (returned + float(point.is_indoors) * bounce * point.albedo) *
               past_ceiling(point.off_wall, light.position - point.off_wall);
#endif
    return light.colour * returned *
           (falloff(light, path) * past_walls_to_light(point.off_wall, point.normal, light.position, own_wedges));
}

// The fog's glow round a lamp, by how near the ray passes before it ends.
vec3 halo(Light light, vec3 direction, float ray_length) {
    float along = dot(light.position, direction);
    float miss = distance(direction * clamp(along, 0.0, ray_length), light.position);
    float window = max(1.0 - miss / (halo_share * light.range), 0.0);
    float in_front = clamp(along / (halo_share * light.range), 0.0, 1.0);
    return light.colour * (0.3 * air.fog_density * window * window * in_front / (0.35 + miss));
}

// Shades a point among bodies. From afar a pixel shows one point of one body or of the ground between, which is
// mere noise, so both then fade towards what the crowd comes to on the whole.
void set_in_crowd(inout Point point, uvec2 bits, float emission) {
    bool is_character = drawn_by(bits) >= drawn_by_mesh;
    bool is_actor = is_character && (bits.y & actor_bit) != 0u;
    bool is_floor = !is_character && point.normal.z > 0.8;
    // Off the street, what faces up counts as heads.
    float height = is_character && (bits.y & raised_bit) != 0u ? 0.85 + 0.6 * point.normal.z : view.eye.z + point.position.z;
    point.headness = smoothstep(0.0, 1.6, height) + smoothstep(2.3, 3.2, height);
    point.crowdness = float(is_character && !is_actor);

    // What glows is left as it is, and the player keeps half of its light.
    float dull = max(1.0 - 12.0 * emission, 0.0);
    Crowding crowd = crowding_at(view.eye + point.position);
    point.albedo *= mix(1.0, past_bodies(crowd, point.position, is_floor), is_actor ? 0.5 * dull : dull);

    float merged = is_floor || point.crowdness > 0.0 ? dull * merged_share(crowd, length(point.position)) : 0.0;
    float covered = covered_share(crowd, point.to_eye);
    // Its knots are lighter on the side of the light. They are wider than a pixel, and move with it.
    float knots = clamp(1.0 - 1.8 * dot(crowd.slope, air.to_moon.xy) * inversesqrt(1.01 - air.to_moon.z * air.to_moon.z), 0.4, 1.8);
    point.albedo = mix(point.albedo, mass_albedo * (knots * mix(0.4, 1.0, covered)), merged);
    // Heads catch a low sun from any side.
    point.normal = mix(point.normal, normalize(0.6 * point.to_eye + 0.6 * air.to_moon + vec3(0.0, 0.0, 1.0)), 1.22 * merged);
    point.roughness = mix(point.roughness, 0.9, merged);
    point.crowdness = mix(point.crowdness, sqrt(covered), merged);
    point.headness = mix(point.headness, 0.8, merged);
}

// Little sky reaches the legs of a crowd. At night its heads and shoulders get more than their share, to be
// read by.
float crowd_ambient(Point point) {
    return mix(mix(0.55, mix(1.1, 1.7, air.lamps), min(point.headness, 1.0)), 0.8, max(point.headness - 1.0, 0.0));
}

// A door must not shade its own thickness.
float past_doors_to_moon(Point point, bool is_character) {
    float light = 1.0;
    for (uint entry = 0u; entry < tile_door_count; ++entry) {
        uint number = tile_doors[entry];
        Door door = Door(doors[number].middle, doors[number].half_span, vec3(0.0), 0.0, vec3(0.0), doors[number].top);
        float metres = crossing_of(door, point.position.xy + (is_character ? 0.3 * point.normal.xy : vec2(0.0)), air.to_moon.xy);
        light = metres > 0.0 && point.position.z + metres * air.to_moon.z < door.top ? 0.0 : light;
    }
    return light;
}

// The light that characters let past. An impostor's depth and its shadow's come from different views, and must
// not shadow each other.
float past_crowd(ShadowMap map, usamplerBuffer depths, Point point, bool is_character, float slack) {
#if PLAIN
    return 1.0;
#else
    vec3 lifted = point.position + (is_character ? 0.06 : 0.02) * point.normal;
    return past_characters(map, depths, lifted, slack * (is_character ? 0.3 : 0.08));
#endif
}

// What is left of the torch, besides what any lamp would give.
float torch_share(Point point, bool is_character) {
    // A torch that reaches across a street would burn out a pale wall at arm's length.
    float indoors = point.is_indoors ? mix(0.16, 1.0, smoothstep(2.0, 20.0, length(point.position))) : 1.0;
    return indoors * past_crowd(shadows.torch, torch_depths, point, is_character, 1.5);
}

vec3 moon_and_sky_light(Point point, bool is_character) {
    vec3 moon = air.moonlight * reflected(point, air.to_moon) * past_crowd(shadows.moon, moon_depths, point, is_character, 1.0);
    moon *= past_doors_to_moon(point, is_character);
    moon *= brightest(moon) > 0.0 ? past_walls_to_moon(point.off_wall) : 0.0;
    vec3 ambient = mix(air.ground_light, air.sky_light, 0.5 + 0.5 * point.normal.z);
    // A rim of light parts one figure from the next.
    float rim = 1.0 - clamp(dot(point.normal, point.to_eye), 0.0, 1.0);
    rim *= rim * rim;
    float figure = air.sky_opacity > 0.0 ? max(float(is_character), point.crowdness) : 0.0;
    ambient = mix(ambient, (ambient + mix(0.5, 1.6, air.lamps) * rim * air.sky_light) * crowd_ambient(point), figure);
#if INTERIORS
    moon *= past_ceiling(point.off_wall, 90.0 * air.to_moon);
    ambient *= point.is_indoors ? gloom : vec3(1.0);
#endif
    vec3 light = moon + ambient * point.albedo;
    // From so far off that only its colour parts a crowd from the street, it is dark by day and pale by night.
    float far = smoothstep(8.0, 75.0, length(point.position));
    float sheen = mix(0.45, 1.0, min(point.headness, 1.0)) * mix(0.2 + 0.5 * rim, 1.0, far) * (0.12 + 2.0 * luminance(point.albedo));
    // Roofs go the other way.
    light *= point.is_roof ? mix(1.0, mix(1.45, 0.9, air.lamps), far) : 1.0;
    // From the air it is mixed with the sunlit ground between its bodies, and needs more.
    vec3 tint = mix(vec3(1.0), air.horde_tint, smoothstep(12.0, 85.0, length(point.position))) * mix(1.0, 0.42, (1.0 - air.lamps) * smoothstep(60.0, 190.0, length(point.position)));
    return mix(light, light * tint + sheen * air.horde_sheen, point.is_indoors ? 0.0 : point.crowdness);
}

void main() {
    ivec2 pixel = min(tile_corner + ivec2(gl_LocalInvocationID.xy), view.size - 1);
    float depth = imageLoad(depths, pixel).r;
    list_tile_lights(depth);

    uvec2 bits = imageLoad(surfaces, pixel).xy;
    Surface surface = unpack_surface(bits);
    bool is_sky = drawn_by(bits) == drawn_by_nothing;
    vec3 ray = ray_through(vec2(pixel) + 0.5);
    vec3 direction = normalize(ray);
    vec3 position = ray * (is_sky ? 1e5 : depth);
    // A wall drawn across a staircase of cells starts its shadow rays clear of the steps.
    float slant = drawn_by(bits) == drawn_by_wall ? abs(surface.normal.x * surface.normal.y) : 0.0;
    float lift = 0.02 + 1e-5 * depth + walls.cell_size * min(60.0 * slant - 0.1, 1.7) * step(0.002, slant);
    vec3 normal = is_sky ? vec3(0.0) : surface.normal;  // so that no light is followed from there
    bool is_character = drawn_by(bits) >= drawn_by_mesh;
    Point point = Point(position, position + lift * normal, -direction, linear_from_srgb(surface.colour), normal,
                        surface.roughness, false, 0.0, 0.0, drawn_by(bits) == drawn_by_wall && normal.z > 0.7);
#if INTERIORS
    point.is_indoors = !is_sky && is_under_ceiling(point.off_wall);
#endif

    set_in_crowd(point, bits, surface.emission);
    vec3 light = moon_and_sky_light(point, is_character);
    float of_torch = torch_share(point, is_character);
    uint lamps = min(tile_lamp_count, most_lights_a_tile);
    for (uint entry = 0u; entry < lamps; ++entry) {
        LightInView listed = fetch_light(tile_lamps[entry]);
        Light lamp = listed.light;
        light += lamplight(lamp, listed.wedges, point) * (listed.fog_transmittance < 0.0 ? of_torch : 1.0);
#if INTERIORS
        // A tube fails together with its light.
        surface.emission *= 1.0 - lamp.flicker * (1.0 - smoothstep(0.8, 1.0, distance(lamp.position, position)));
#endif
    }
    vec3 halos = vec3(0.0);
    uint haloed = min(tile_halo_count, most_lights_a_tile);
    for (uint entry = 0u; entry < haloed; ++entry) {
        LightInView listed = fetch_light(tile_halos[entry]);
        halos += halo(listed.light, direction, length(position)) * max(listed.fog_transmittance, 0.0);
    }
    float transmittance = fog_transmittance(position);
#if INTERIORS && !PLAIN
    light *= point.is_indoors ? past_furniture(position) : 1.0;
#endif
#if INTERIORS
    transmittance = mix(1.0, transmittance, point.is_indoors ? indoor_fog : 1.0);
#endif
    light += air.glow * (point.crowdness == 1.0 || point.is_indoors ? 1.0 : against_daylight()) * surface.emission * point.albedo;

    vec4 seen = is_sky ? vec4(0.0) : vec4(mix(fog_colour(direction), light, transmittance), 1.0);
    if (on_screen(tile_corner + ivec2(gl_LocalInvocationID.xy))) {
        imageStore(radiance, pixel, vec4(min(seen.rgb + halos, 1000.0), seen.a));
    }
}
