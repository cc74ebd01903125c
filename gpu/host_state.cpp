#include "gpu/host_state.hpp"

namespace shamble::gpu {
namespace {

struct TransferNames {
    GLenum target;
    GLenum binding;
    std::array<GLenum, 7> packing;  ///< The first is plain at 1, and the rest at 0.
};

const TransferNames& names_of(Transfer way) {
    static constexpr TransferNames unpacking{
        GL_PIXEL_UNPACK_BUFFER,
        GL_PIXEL_UNPACK_BUFFER_BINDING,
        {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS,
         GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES, GL_UNPACK_SWAP_BYTES}};
    static constexpr TransferNames packing{
        GL_PIXEL_PACK_BUFFER,
        GL_PIXEL_PACK_BUFFER_BINDING,
        {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_IMAGE_HEIGHT, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS,
         GL_PACK_SKIP_IMAGES, GL_PACK_SWAP_BYTES}};
    return way == Transfer::to_gpu ? unpacking : packing;
}

constexpr std::array<GLenum, 20> raster_switches{
    GL_DEPTH_TEST,        GL_CULL_FACE,           GL_STENCIL_TEST,   GL_RASTERIZER_DISCARD,
    GL_DEPTH_CLAMP,       GL_POLYGON_OFFSET_FILL, GL_COLOR_LOGIC_OP, GL_FRAMEBUFFER_SRGB,
    GL_PRIMITIVE_RESTART, GL_LINE_SMOOTH,         GL_POLYGON_SMOOTH, GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_CLIP_DISTANCE0,    GL_CLIP_DISTANCE1,      GL_CLIP_DISTANCE2, GL_CLIP_DISTANCE3,
    GL_CLIP_DISTANCE4,    GL_CLIP_DISTANCE5,      GL_CLIP_DISTANCE6, GL_CLIP_DISTANCE7};
constexpr std::array<GLenum, 6> blending_names{GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                               GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA,
                                               GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};

PlainRaster::State read_raster_state() {
    PlainRaster::State state;
    for (std::size_t index = 0; index < raster_switches.size(); ++index) {
        state.switches[index] = glIsEnabled(raster_switches[index]) == GL_TRUE;
    }
    state.blends = glIsEnabledi(GL_BLEND, 0) == GL_TRUE;
    state.scissors = glIsEnabledi(GL_SCISSOR_TEST, 0) == GL_TRUE;
    glGetIntegerv(GL_CLIP_ORIGIN, &state.clip_origin);
    glGetIntegerv(GL_CLIP_DEPTH_MODE, &state.clip_depth);
    glGetIntegerv(GL_DEPTH_FUNC, &state.depth_function);
    glGetBooleanv(GL_DEPTH_WRITEMASK, &state.writes_depth);
    glGetDoublev(GL_DEPTH_RANGE, &state.depth_range.x);
    glGetIntegerv(GL_FRONT_FACE, &state.front_face);
    glGetIntegerv(GL_CULL_FACE_MODE, &state.culled_face);
    glGetIntegerv(GL_POLYGON_MODE, state.polygon_mode.data());
    glGetFloatv(GL_LINE_WIDTH, &state.line_width);
    glGetBooleanv(GL_COLOR_WRITEMASK, state.colour_mask.data());
    for (std::size_t index = 0; index < blending_names.size(); ++index) {
        glGetIntegerv(blending_names[index], &state.blending[index]);
    }
    glGetFloatv(GL_VIEWPORT, &state.viewport.x);
    return state;
}

void set_raster_state(const PlainRaster::State& state) {
    for (std::size_t index = 0; index < raster_switches.size(); ++index) {
        (state.switches[index] ? glEnable : glDisable)(raster_switches[index]);
    }
    (state.blends ? glEnablei : glDisablei)(GL_BLEND, 0);
    (state.scissors ? glEnablei : glDisablei)(GL_SCISSOR_TEST, 0);
    glClipControl(state.clip_origin, state.clip_depth);
    glDepthFunc(state.depth_function);
    glDepthMask(state.writes_depth);
    glDepthRangeIndexed(0, state.depth_range.x, state.depth_range.y);
    glFrontFace(state.front_face);
    glCullFace(state.culled_face);
    glPolygonMode(GL_FRONT_AND_BACK, state.polygon_mode[0]);
    glLineWidth(state.line_width);
    glColorMaski(0, state.colour_mask[0], state.colour_mask[1], state.colour_mask[2], state.colour_mask[3]);
    glBlendFuncSeparatei(0, state.blending[0], state.blending[1], state.blending[2], state.blending[3]);
    glBlendEquationSeparatei(0, state.blending[4], state.blending[5]);
    glViewportIndexedfv(0, &state.viewport.x);
}

}  // namespace

PlainTransfer::PlainTransfer(Transfer way) : way_(way) {
    const TransferNames& names = names_of(way);
    glGetIntegerv(names.binding, &buffer_);
    glBindBuffer(names.target, 0);
    for (std::size_t index = 0; index < packing_.size(); ++index) {
        glGetIntegerv(names.packing[index], &packing_[index]);
        glPixelStorei(names.packing[index], index == 0 ? 1 : 0);
    }
}

PlainTransfer::~PlainTransfer() {
    const TransferNames& names = names_of(way_);
    glBindBuffer(names.target, buffer_);
    for (std::size_t index = 0; index < packing_.size(); ++index) {
        glPixelStorei(names.packing[index], packing_[index]);
    }
}

PlainRaster::PlainRaster() : of_host_(read_raster_state()) {
    set_raster_state({.viewport = of_host_.viewport});
}

PlainRaster::~PlainRaster() {
    set_raster_state(of_host_);
}

}  // namespace shamble::gpu
