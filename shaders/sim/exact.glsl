// Arithmetic that gives the same bits on every GPU.
//
// Floats are only added, subtracted, multiplied and compared, and each result goes into a `precise`
// variable, which forbids fusing and reordering. Built-in division, roots, dot products and trigonometry
// differ among drivers, so the simulation uses these instead.
#include "shaders/shared/sim_grid.h"
#include "shaders/shared/zombie.h"

const float metre = float(units_per_metre);

float exact_dot(vec2 a, vec2 b) {
    precise float sum = a.x * b.x + a.y * b.y;
    return sum;
}

// Positive where b lies to the left of a.
float exact_cross(vec2 a, vec2 b) {
    precise float area = a.x * b.y - a.y * b.x;
    return area;
}

// Within 0.07%, and finite at 0: a guess from the exponent's bits and one Newton step with tuned constants.
float rough_inverse_root(float x) {
    float guess = uintBitsToFloat(0x5F1FFFF9u - (floatBitsToUint(x) >> 1u));
    precise float root = guess * 0.703952253 * (2.38924456 - x * guess * guess);
    return root;
}

// Within a millionth.
float inverse_root(float x) {
    float rough = rough_inverse_root(x);
    precise float root = rough * (1.5 - 0.5 * x * rough * rough);
    return root;
}

float exact_length(vec2 v) {
    float square = exact_dot(v, v);
    precise float size = square * inverse_root(square);
    return size;
}

// Zero stays zero.
vec2 unit(vec2 v) {
    precise vec2 direction = v * inverse_root(exact_dot(v, v));
    return direction;
}

vec2 no_longer_than(vec2 v, float limit) {
    precise float scale = limit * inverse_root(exact_dot(v, v));
    precise vec2 limited = v * min(scale, 1.0);
    return limited;
}

// Cosine and sine: a triangle wave, rounded by a polynomial that is within 0.0001 of sin(x pi / 2).
vec2 direction_of(uint heading) {
    ivec2 phase = ivec2((uvec2(heading) - uvec2(0u, 16384u)) & 0xFFFFu);
    precise vec2 x = vec2(abs(phase - 32768) - 16384) * (1.0 / 16384.0);
    precise vec2 square = x * x;
    precise vec2 direction = x * (1.5706268 - square * (0.6432292 - square * 0.0727102));
    return direction;
}

// By bisection, so not for every zombie in every tick.
uint heading_of(vec2 direction) {
    uint heading = direction.y >= 0.0 ? 16384u : 49152u;
    for (uint change = 8192u; change > 0u; change >>= 1u) {
        heading += exact_cross(direction_of(heading), direction) > 0.0 ? change : 0u - change;
    }
    return heading;
}

// In 65,536ths of the size whose inverse is given.
ivec2 in_cells(ivec2 position, int inverse_size) {
    ivec2 high;
    ivec2 low;
    imulExtended(position, ivec2(inverse_size), high, low);
    return (high << (32 - inverse_size_bits)) | ivec2(uvec2(low) >> inverse_size_bits);
}

// Wellons's "lowbias32".
uint scramble(uint bits) {
    bits = (bits ^ (bits >> 16u)) * 0x7FEB352Du;
    bits = (bits ^ (bits >> 15u)) * 0x846CA68Bu;
    return bits ^ (bits >> 16u);
}

// An offset of up to `reach` either way along each axis, from 32 random bits.
ivec2 random_offset(uint bits, ivec2 reach) {
    ivec2 high;
    ivec2 low;
    imulExtended(ivec2(uvec2(bits, scramble(bits))), 2 * reach, high, low);
    return high;
}
