// Which atlas cell shows a character from a given direction, and what that cell's picture spans. The baker,
// the renderer and the tests all use this one mapping; docs/impostors.md describes it.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT float half_turn = 3.14159265358979f;
SHARED_CONSTANT float full_turn = 2.0f * half_turn;

// A direction from a character's centre to the eye, in its object space.
struct ViewAngles {
    float phi;    // down from +Z
    float theta;  // anticlockwise from +X, in [0, 2 pi): 0 shows the face, a quarter turn the left side
};

struct ViewGrid {
    int theta_count;
    int phi_count;
    float phi_range;  // of the last row: a quarter turn, or a half for the full sphere
};

// The axes of a view's picture, in object space.
struct ViewAxes {
    vec3 right;
    vec3 up;
    vec3 to_eye;
};

// `facing` is the cosine and sine of the heading.
SHARED_FUNCTION vec3 object_from_world(vec2 facing, vec3 vector) {
    return vec3(facing.x * vector.x + facing.y * vector.y, facing.x * vector.y - facing.y * vector.x,
                vector.z);
}

SHARED_FUNCTION vec3 world_from_object(vec2 facing, vec3 vector) {
    return object_from_world(vec2(facing.x, -facing.y), vector);
}

// Both arguments are unit vectors in object space. On the vertical axis `to_eye` has no theta, so it is
// taken from the camera: from above, the top of a picture points away from theta.
SHARED_FUNCTION ViewAngles view_angles(vec3 to_eye, vec3 camera_up) {
    vec2 level = vec2(to_eye);
    if (dot(level, level) < 1e-6f) {
        level = -to_eye.z * vec2(camera_up);
    }
    float theta = atan(level.y, level.x);
    ViewAngles angles;
    angles.phi = acos(clamp(to_eye.z, -1.0f, 1.0f));
    angles.theta = theta < 0.0f ? theta + full_turn : theta;
    return angles;
}

SHARED_FUNCTION ViewAxes view_axes(ViewAngles angles) {
    vec2 level = vec2(cos(angles.theta), sin(angles.theta));
    ViewAxes axes;
    axes.right = vec3(-level.y, level.x, 0.0f);
    axes.up = vec3(-cos(angles.phi) * level, sin(angles.phi));
    axes.to_eye = vec3(sin(angles.phi) * level, cos(angles.phi));
    return axes;
}

// The first row is straight above, so that nothing jumps as a camera passes over. A lone row is level.
SHARED_FUNCTION ViewAngles angles_of_cell(ViewGrid grid, ivec2 cell) {
    ViewAngles angles;
    angles.phi =
        grid.phi_count > 1 ? grid.phi_range * float(cell.y) / float(grid.phi_count - 1) : 0.5f * half_turn;
    angles.theta = full_turn * float(cell.x) / float(grid.theta_count);
    return angles;
}

// The inverse of angles_of_cell, between the cells too. Column theta_count is column 0 again.
SHARED_FUNCTION vec2 cell_of_angles(ViewGrid grid, ViewAngles angles) {
    return vec2(float(grid.theta_count) * angles.theta / full_turn,
                float(grid.phi_count - 1) * min(angles.phi / grid.phi_range, 1.0f));
}

// How far a clip's bounds, a box and a sphere with one centre, reach along a unit axis.
SHARED_FUNCTION float reach_along(vec3 axis, vec3 half_size, float radius) {
    return min(dot(abs(axis), half_size), radius);
}

// Takes a point, measured from the clip's centre, to the cube [-1, 1]^3 that a cell holds: x to the right
// of its picture, y downwards, z towards the eye. Each cell is fitted to the bounds, so little of it is
// empty.
SHARED_FUNCTION mat3 cell_from_object(ViewAxes axes, vec3 half_size, float radius) {
    return transpose(mat3(axes.right / reach_along(axes.right, half_size, radius),
                          -axes.up / reach_along(axes.up, half_size, radius),
                          axes.to_eye / reach_along(axes.to_eye, half_size, radius)));
}

SHARED_END
