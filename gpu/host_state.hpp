// The engine may share its context with a program that sets OpenGL's state as it likes. Each class here sets
// a part of that state as the engine needs it, and puts the host's back when it ends.
#pragma once

#include <glad/gl.h>

#include <array>
#include <glm/glm.hpp>

namespace shamble::gpu {

enum class Transfer : bool { to_gpu, from_gpu };

/// Texels pass through plain memory, tightly packed.
class PlainTransfer {
public:
    explicit PlainTransfer(Transfer way);
    ~PlainTransfer();
    PlainTransfer(const PlainTransfer&) = delete;
    PlainTransfer& operator=(const PlainTransfer&) = delete;

private:
    Transfer way_;
    GLint buffer_ = 0;
    std::array<GLint, 7> packing_{};
};

/// Rasterising has OpenGL's defaults. Of what is indexed, only the first viewport and draw buffer may change.
class PlainRaster {
public:
    PlainRaster();
    ~PlainRaster();
    PlainRaster(const PlainRaster&) = delete;
    PlainRaster& operator=(const PlainRaster&) = delete;

    struct State {
        std::array<bool, 20> switches{};
        bool blends = false;
        bool scissors = false;
        GLint clip_origin = GL_LOWER_LEFT;
        GLint clip_depth = GL_NEGATIVE_ONE_TO_ONE;
        GLint depth_function = GL_LESS;
        GLboolean writes_depth = GL_TRUE;
        glm::dvec2 depth_range{0.0, 1.0};
        GLint front_face = GL_CCW;
        GLint culled_face = GL_BACK;
        std::array<GLint, 2> polygon_mode{GL_FILL, GL_FILL};
        GLfloat line_width = 1.0F;
        std::array<GLboolean, 4> colour_mask{GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE};
        /// Source and destination of colour and then of alpha, and the two equations.
        std::array<GLint, 6> blending{GL_ONE, GL_ZERO, GL_ONE, GL_ZERO, GL_FUNC_ADD, GL_FUNC_ADD};
        glm::vec4 viewport{0.0F};
    };

    const State& of_host() const { return of_host_; }

private:
    State of_host_;
};

}  // namespace shamble::gpu
