// The wounds and the blood of our own dead, placed by their ids.
#include "shaders/render/crowd/body_map.glsl"

const vec3 wet_blood = vec3(0.42, 0.04, 0.04);
const vec3 dried_blood = vec3(0.24, 0.055, 0.045);

// `skin` is what a tear in the clothes lays bare. The blots are of blots(), wide and fine.
Surface with_wounds(Surface surface, BodySpot spot, uint id, vec3 skin, float wide_blot, float fine_blot) {
    vec4 places = random4(id ^ 0xB100Du);
    vec4 amounts = random4(id ^ 0x60A3u);
    // One is on the trunk, and one on a leg, an arm or the head. Only the nearer is drawn.
    vec2 to_first = spot.place - mix(vec2(-0.2, 1.06), vec2(0.2, 1.5), places.xy);
    float limb = places.w < 0.55 ? 0.11 : places.w < 0.75 ? 0.31 : 0.07;
    vec2 to_second = spot.place - vec2(places.z < 0.5 ? -limb : limb, places.w < 0.75 ? 0.35 + 1.2 * places.w : 1.7 + 0.4 * (places.w - 0.75));
    bool is_first = dot(to_first, to_first) < dot(to_second, to_second);
    vec2 offset = is_first ? to_first : to_second;
    float radius = is_first ? 0.12 * amounts.x : 0.02 + 0.045 * amounts.y;
    float depth = radius * (1.0 + 0.45 * fine_blot) - length(offset * vec2(1.0, 0.8));  // metres within it

    // Blood has run down from the wound and the mouth, and up the hands.
    float runs = 0.5 * fine_blot + 0.5 * zigzag(spot.place / 0.045 + wide_blot).x * rise(0.02, 0.01, spot.blur);
    float below_wound = radius * (0.9 + 0.5 * runs) - length(vec2(offset.x, 0.45 * offset.y + 0.6 * radius));
    float is_chest = max(spot.front, 1.0 - spot.cloth) * float(spot.place.y < 1.55);
    float bib = (0.13 * amounts.z - 0.03) * (1.0 + 0.7 * runs) - length(vec2(spot.place.x, 0.3 * (spot.place.y - 1.5)));
    float hands = min(abs(spot.place.x) - 0.22, 0.6 + 0.4 * amounts.w + 0.1 * fine_blot - spot.place.y);
    float spatter = 0.04 * (wide_blot + 0.6 * fine_blot - 1.25 + 0.55 * amounts.y);
    float soaked = max(within(spot, max(max(below_wound, hands), spatter)), is_chest * within(spot, bib));

    float shown = rise(0.16, 0.06, spot.blur) * (1.0 - surface.emission);
    vec3 colour = mix(surface.colour, dried_blood * (1.1 + 0.4 * fine_blot), 0.8 * soaked);
    float raw = within(spot, depth - 0.016);
    float ribs = float(is_first && amounts.x > 0.7 && places.y > 0.3) * stripes(spot, 0.05).y;
    vec3 inside = mix(mix(wet_blood, 0.4 * dried_blood, rise(0.02, 0.05, depth)), vec3(0.7, 0.64, 0.52), ribs * within(spot, depth - 0.036));
    colour = mix(mix(colour, 0.85 * skin, spot.cloth * within(spot, depth)), inside, raw);
    surface.colour = mix(surface.colour, colour, shown);
    surface.roughness = mix(surface.roughness, 0.5, raw * shown);
    return surface;
}
