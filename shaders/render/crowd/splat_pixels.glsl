// Goes through the pixels of a splat, past those where something nearer has been drawn.
#include "shaders/render/crowd/flat.glsl"
#include "shaders/render/crowd/splat_buffer.glsl"

struct SplatPixels {
    ivec2 corner;
    int width;
    float rows_a_pixel;
    int area;
    uint nearest;
};

SplatPixels pixels_of(ScreenRect footprint) {
    ivec4 box = pixels_within(footprint);
    ivec2 size = box.zw - box.xy;
    return SplatPixels(box.xy, size.x, 1.0 / float(max(size.x, 1)), size.x * size.y, floatBitsToUint(footprint.depth));
}

// They are numbered from the top, which is the likeliest part to show in a crowd.
ivec2 pixel_numbered(SplatPixels pixels, int number) {
    int from_last = max(pixels.area - 1 - number, 0);
    int row = int((float(from_last) + 0.5) * pixels.rows_a_pixel);  // far cheaper than an integer division
    int column = from_last - row * pixels.width;
    int error = int(column >= max(pixels.width, 1)) - int(column < 0);  // of rounding, in a splat of millions of pixels
    return pixels.corner + ivec2(column - error * pixels.width, row + error);
}

bool may_show_at(SplatPixels pixels, ivec2 pixel) {
    return depth_so_far(pixel) >= pixels.nearest;
}
