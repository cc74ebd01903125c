// Finds where a ray meets a Shamble impostor. Plain GLSL ES 3.0: nothing here knows of three.js.
// Object space is metres, with Y up and the face towards +Z. Points are measured from the clip's centre.
// Texture coordinates start at a sheet's top left.

uniform sampler2D shape_sheet;   // silhouette, depth, recolouring mask, openness to ambient light
uniform sampler2D colour_sheet;  // sRGB colour, one minus emission
uniform sampler2D normal_sheet;  // normal, roughness
uniform sampler2D motion_sheet;  // the move to the next frame, depth; both as seen halfway there
uniform vec2 views;              // character.json has these: theta and phi
uniform vec2 frame_grid;
uniform float phi_range;  // a quarter turn, or a half for the full sphere
uniform float cell_pixels;
uniform float motion_reach;

const float full_turn = 6.28318531;

struct Impostor {
    vec3 half_size;  // of its clip
    float radius;
    vec3 to_eye;  // unit vectors
    vec3 camera_up;
    vec3 frames;   // see frames_at
    float pixels;  // across its clip's sphere, on screen
};

struct ImpostorSurface {
    vec3 point;
    vec3 normal;
    vec3 colour;
    float emission, roughness, mask, openness;
};

// The last frame, the next, and how far it is between them. `phase` counts the clip's loops.
vec3 frames_at(float first, float count, bool loops, float phase) {
    float frame = loops ? fract(phase) * count : clamp(phase, 0.0, 1.0) * (count - 1.0);
    float last = min(floor(frame), count - 1.0);
    return vec3(first + last, first + (last + 1.0 < count ? last + 1.0 : loops ? 0.0 : last), frame - last);
}

// How far a clip's box and sphere reach along each of three unit axes.
vec3 reach_along(mat3 axes, vec3 half_size, float radius) {
    return min(half_size * mat3(abs(axes[0]), abs(axes[1]), abs(axes[2])), radius);
}

// Takes a point into the cube [-1, 1] that a view holds: x to the right, y down, z towards its eye.
mat3 cell_from_object(Impostor impostor, vec2 view) {
    float theta = full_turn * view.x / views.x;
    float phi = views.y > 1.0 ? phi_range * view.y / (views.y - 1.0) : 0.25 * full_turn;
    vec3 right = vec3(cos(theta), 0.0, -sin(theta));
    vec3 to_eye = vec3(-sin(phi) * right.z, cos(phi), sin(phi) * right.x);
    mat3 axes = mat3(right, cross(right, to_eye), to_eye);
    vec3 reach = reach_along(axes, impostor.half_size, impostor.radius);
    return transpose(mat3(axes[0] / reach.x, axes[1] / reach.y, axes[2] / reach.z));
}

// Filtering must not reach into the next cell, so `level` is the coarsest that is read.
vec2 sheet_uv(vec2 view, float frame, vec2 point, float level) {
    float edge = 1.0 - exp2(ceil(level)) / cell_pixels;
    float row = floor((frame + 0.5) / frame_grid.x);
    return (vec2(frame - row * frame_grid.x, row) + (view + 0.5 + 0.5 * clamp(point, -edge, edge)) / views) / frame_grid;
}

// Blends the four views round the direction, each in two frames.
bool meet_impostor(Impostor impostor, vec3 start, vec3 ray, out ImpostorSurface surface) {
    // Straight above, theta comes from the camera.
    vec2 around = length(impostor.to_eye.xz) > 1e-3 ? impostor.to_eye.xz : -impostor.to_eye.y * impostor.camera_up.xz;
    vec2 between = vec2(fract(atan(around.x, around.y) / full_turn) * views.x,
                        min(acos(clamp(impostor.to_eye.y, -1.0, 1.0)) / phi_range, 1.0) * (views.y - 1.0));
    vec3 blend = vec3(fract(between), impostor.frames.z);
    float level = clamp(floor(log2(cell_pixels / impostor.pixels)), 0.0, 4.0);

    vec3 move = vec3(0.0);
    float along = 0.0, inside = 0.0, missed = 0.0, total = 0.0;
    vec4 shape = vec4(0.0), colour = vec4(0.0), normal = vec4(0.0);
    for (int tap = 0; tap < 8; ++tap) {
        vec3 next = abs(step(0.5, blend) - vec3(tap >> 1 & 1, tap >> 2, tap & 1));  // The nearest cell goes first.
        vec3 shares = mix(1.0 - blend, blend, next);
        float share = shares.x * shares.y * shares.z;
        if (share < 0.01) {
            continue;
        }
        vec2 view = floor(between) + next.xy;
        view = vec2(view.x < views.x ? view.x : view.x - views.x, min(view.y, views.y - 1.0));
        float frame = next.z > 0.0 ? impostor.frames.y : impostor.frames.x;
        mat3 to_cell = cell_from_object(impostor, view);
        vec3 origin = to_cell * start;
        vec3 way = to_cell * ray;
        way.z = min(way.z, -0.1 / impostor.radius);  // A ray that grazes the view is bent into it.

        // The first view tells how the surface moves, and roughly where it is.
        for (int look = 0; look < 2 && tap == 0; ++look) {
            vec3 halfway = origin + to_cell * move * (0.5 - blend.z);
            along = look == 0 ? (0.3 - origin.z) / way.z : along;
            vec4 motion = textureLod(motion_sheet, sheet_uv(view, impostor.frames.x, (halfway + along * way).xy, 2.0), 0.0);
            move = (255.0 * motion.xyz - 128.0) / 127.0 * motion_reach;
            along = (2.0 * motion.w - 1.0 - halfway.z) / way.z;
        }
        origin += to_cell * move * (next.z - blend.z);

        // Step to the depth that was baked, twice.
        float found = along, doubt;
        vec2 point, uv;
        vec4 texel;
        for (int look = 0; look < 2; ++look) {
            point = (origin + found * way).xy;
            uv = sheet_uv(view, frame, point, level);
            texel = textureLod(shape_sheet, uv, level);
            found = (2.0 * texel.y - 1.0 - origin.z) / way.z;
            doubt = 0.5 * cell_pixels * distance((origin + found * way).xy, point);  // texels
        }
        // Blending distances to the silhouette moves its edge, where blending coverage would show ghosts.
        float distance_inside = max(abs(point.x), abs(point.y)) < 1.0 ? texel.x - 0.5 : -0.5;
        missed += distance_inside < -0.45 ? share : 0.0;
        if (missed >= 0.62) {
            return false;
        }
        share /= 1.0 + 2.0 * doubt;  // The steps don't settle on what this view could not see.
        inside += share * max(distance_inside, 1.5 * distance_inside);  // It keeps thin limbs.
        float trust = share * clamp(1.0 + 4.0 * distance_inside, 0.02, 1.0);
        total += trust;
        along = mix(along, found, trust / total);
        shape += trust * texel;
        colour += trust * textureLod(colour_sheet, uv, level);
        normal += trust * textureLod(normal_sheet, uv, level);
    }
    surface = ImpostorSurface(start + along * ray, 2.0 * normal.xyz / total - 1.0, colour.rgb / total, 1.0 - colour.a / total,
                              normal.a / total, shape.z / total, shape.w / total);
    return inside >= 0.0;
}
