// A crowd in a window of its own, round a pillar that the program draws itself. `horde_window FILE.png` stops
// after two seconds and saves the crowd's picture.
#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "content/level_file.hpp"
#include "core/assets.hpp"
#include "core/error.hpp"
#include "gpu/device.hpp"
#include "render/renderer.hpp"
#include "render/scenery.hpp"
#include "render/zombie_cast.hpp"
#include "sim/crowd.hpp"

namespace {

using namespace shamble;

GLFWwindow* open_window() {
    if (glfwInit() == GLFW_FALSE) {
        throw DeviceError("there is no display");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(640, 360, "A horde", nullptr, nullptr);
    if (window == nullptr) {
        throw DeviceError("there is no OpenGL 4.5");
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    gpu::load_device(glfwGetProcAddress, {});
    return window;
}

/// Plain OpenGL, which knows nothing of Shamble.
class Pillar {
public:
    Pillar() {
        const char* vertex = R"(#version 450
            layout(location = 0) uniform mat4 clip_from_world;
            out float height;
            void main() {
                float angle = float(gl_VertexID / 2) * radians(360.0 / 16.0);
                height = float(gl_VertexID % 2);
                gl_Position = clip_from_world * vec4(30.0 + cos(angle), 20.0 + sin(angle), 4.0 * height, 1.0);
            })";
        const char* fragment = R"(#version 450
            in float height;
            out vec4 colour;
            void main() { colour = vec4(0.2, 0.4 + 0.6 * height, 0.9, 1.0); })";
        for (const auto& [stage, source] :
             {std::pair(GL_VERTEX_SHADER, vertex), {GL_FRAGMENT_SHADER, fragment}}) {
            const GLuint shader = glCreateShader(stage);
            glShaderSource(shader, 1, &source, nullptr);
            glCompileShader(shader);
            glAttachShader(program_, shader);
        }
        glLinkProgram(program_);
        glCreateVertexArrays(1, &vertices_);
    }

    void draw(const glm::mat4& clip_from_world) const {
        glUseProgram(program_);
        glBindVertexArray(vertices_);
        glUniformMatrix4fv(0, 1, GL_FALSE, &clip_from_world[0].x);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * 17);
    }

private:
    GLuint program_ = glCreateProgram();
    GLuint vertices_ = 0;
};

void show_horde(GLFWwindow* window, const char* picture_file) {
    use_asset_folder(SHAMBLE_ASSET_FOLDER);  // shamble::assets defines it.
    const Level level = load_level("yard");

    gpu::PassTimer timer(false);
    sim::Crowd crowd(level, {.capacity = 300, .horde = {{.area = {{0, 8}, {64, 22}}, .count = 300}}}, timer);

    std::vector<Character> cast;
    const render::Wardrobe wardrobe = render::load_shipped_zombies(cast);
    const render::Scenery scenery = render::scenery_of(level, render::load_prop_characters(level, cast));
    render::Renderer renderer(cast, wardrobe, timer);
    renderer.set_level(level);
    renderer.set_scenery(scenery.props, scenery.lights);

    const render::Camera camera = render::Camera::orbiting({30, 20, 1}, 1.0F, 0.3F, 18.0F);
    const Pillar pillar;
    glEnable(GL_DEPTH_TEST);

    const std::uint64_t last_tick = picture_file != nullptr ? 2 * sim::ticks_per_second : UINT64_MAX;
    for (glfwSetTime(0.0); glfwWindowShouldClose(window) == GLFW_FALSE && crowd.ticks() < last_tick;) {
        const auto due = static_cast<std::uint64_t>(glfwGetTime() * sim::ticks_per_second);
        while (crowd.ticks() < std::min(due, last_tick)) {
            crowd.tick({.player = level.player_start});
        }
        glm::ivec2 size(0);
        glfwGetFramebufferSize(window, &size.x, &size.y);
        size = glm::max(size, 1);  // A minimised window has no pixels.
        renderer.draw({.camera = camera,
                       .zombies = crowd.textures(),
                       .corpses = crowd.corpses(),
                       .tick = static_cast<std::uint32_t>(crowd.ticks())},
                      size);

        const glm::mat4 projection = glm::perspective(
            camera.field_of_view, static_cast<float>(size.x) / static_cast<float>(size.y), 0.1F, 500.0F);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, size.x, size.y);
        glClear(GL_DEPTH_BUFFER_BIT);
        renderer.compose(projection);
        pillar.draw(projection * glm::lookAt(camera.eye, camera.eye + camera.forward, camera.up));
        glfwSwapBuffers(window);
        glfwPollEvents();
    }

    if (picture_file != nullptr) {
        save_png(picture_file, renderer.picture());
        const render::DrawnCounts drawn = renderer.counts();
        fmt::print("{} alive, {} drawn, state hash {:016x}\n", crowd.alive(),
                   drawn.mesh + drawn.quad + drawn.splat, crowd.state_hash());
    }
}

}  // namespace

int main(int argc, char** argv) {
    const int status = run_reporting_errors("horde_window",
                                            [&] { show_horde(open_window(), argc > 1 ? argv[1] : nullptr); });
    glfwTerminate();
    return status;
}
