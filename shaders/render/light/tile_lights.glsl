// The lamps, and the doors' shades, that reach a group's tile of the picture.
#include "shaders/render/light/doors.glsl"
#include "shaders/render/light/lights_in_view.glsl"
#include "shaders/render/view.glsl"
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/zombie.h"

const int light_tile = 16;  // pixels a side
layout(local_size_x = light_tile, local_size_y = light_tile) in;

ivec2 tile_corner = light_tile * ivec2(gl_WorkGroupID.x, dealt(gl_WorkGroupID.y, gl_NumWorkGroups.y));

const uint most_lights_a_tile = 1024u;
const float halo_share = 0.3;  // of a light's range, within which the fog is seen to glow

// Numbers among the lights in view: of those that may light a surface, and of those whose halo may show.
shared uint tile_lamps[most_lights_a_tile];
shared uint tile_halos[most_lights_a_tile];
shared uint tile_lamp_count;
shared uint tile_halo_count;
shared uint tile_doors[most_doors];
shared uint tile_door_count;

shared float tile_depths[light_tile * light_tile];
shared uint nearest_bits;
shared uint farthest_surface_bits;
shared uint farthest_bits;

void find_depth_range(float depth) {
    tile_depths[gl_LocalInvocationIndex] = depth;
    if (gl_LocalInvocationIndex == 0u) {
        nearest_bits = floatBitsToUint(sky_depth);
        farthest_surface_bits = farthest_bits = tile_lamp_count = tile_halo_count = tile_door_count = 0u;
    }
    barrier();
    if (gl_LocalInvocationIndex < uint(light_tile)) {
        vec3 range = vec3(sky_depth, 0.0, 0.0);
        for (uint index = gl_LocalInvocationIndex; index < uint(light_tile * light_tile); index += uint(light_tile)) {
            float other = tile_depths[index];
            range = vec3(min(range.x, other), max(range.yz, vec2(other < sky_depth ? other : 0.0, other)));
        }
        atomicMin(nearest_bits, floatBitsToUint(range.x));
        atomicMax(farthest_surface_bits, floatBitsToUint(range.y));
        atomicMax(farthest_bits, floatBitsToUint(range.z));
    }
    barrier();
}

// Of the tile's rays from its middle one, a metre deep.
float tile_spread() {
    return 0.71 * float(light_tile) / view.focal_length;
}

vec3 tile_ray() {
    return ray_through(vec2(tile_corner + light_tile / 2));
}

// Whether a sphere reaches the tile between two depths.
bool reaches_tile(vec3 centre, float radius, float nearest, float farthest) {
    vec3 ray = tile_ray();
    float depth = clamp(dot(centre, ray) / dot(ray, ray), nearest, max(nearest, farthest));
    float widest = min(dot(centre, view.forward) + radius, farthest) * tile_spread();
    return nearest <= farthest && distance(centre, depth * ray) < radius + widest;
}

// A spot light's cone must also reach the sphere round the tile's surfaces.
bool lights_tile(Light light) {
    float nearest = uintBitsToFloat(nearest_bits);
    float farthest = uintBitsToFloat(farthest_surface_bits);
    float deepest = min(farthest, dot(light.position, view.forward) + light.range);
    vec3 away = 0.5 * (nearest + deepest) * tile_ray() - light.position;
    float radius = 0.5 * (deepest - nearest) * length(tile_ray()) + deepest * tile_spread();
    float along = dot(away, light.direction);
    float beyond_cone = light.cos_cone * sqrt(max(dot(away, away) - along * along, 0.0)) -
                        sqrt(max(1.0 - light.cos_cone * light.cos_cone, 0.0)) * along;
    return reaches_tile(light.position, light.range, nearest, farthest) && (light.cos_cone <= 0.0 || beyond_cone < radius);
}

// The whole group calls it.
void list_tile_lights(float depth) {
    find_depth_range(depth);
    uint door = gl_LocalInvocationIndex;
    if (door < shadows.door_count && reaches_tile(doors[door].shade_centre, doors[door].shade_radius, uintBitsToFloat(nearest_bits),
                                                  uintBitsToFloat(farthest_surface_bits))) {
        tile_doors[atomicAdd(tile_door_count, 1u)] = door;
    }
    uint end = lights_in_view_count;
    uint number = gl_LocalInvocationIndex;
    // Threads search apart by the lamps' rectangles, and test together.
    do {
        bool overlaps = false;
        for (; number < end && !overlaps; number += uint(light_tile * light_tile)) {
            uvec2 pixels = fetch_light(number).pixels;
            overlaps = all(lessThan(unpack_halves(pixels.x), tile_corner + light_tile)) &&
                       all(greaterThanEqual(unpack_halves(pixels.y), tile_corner));
        }
        if (overlaps) {
            uint found = number - uint(light_tile * light_tile);
            Light lamp = fetch_light(found).light;
            if (lights_tile(lamp)) {
                tile_lamps[min(atomicAdd(tile_lamp_count, 1u), most_lights_a_tile - 1u)] = found;
            }
            if (lamp.cos_cone <= 0.0 && reaches_tile(lamp.position, halo_share * lamp.range, 0.0, uintBitsToFloat(farthest_bits))) {
                tile_halos[min(atomicAdd(tile_halo_count, 1u), most_lights_a_tile - 1u)] = found;
            }
        }
    } while (number < end);
    barrier();
}
