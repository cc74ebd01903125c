// A small tower defence in a window of its own, with towers that the program draws itself. A click builds
// one. `horde_window FILE.png` plays the first quarter of a minute alone, and saves the crowd's picture.
#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <utility>

#include "core/assets.hpp"
#include "core/error.hpp"
#include "defence.hpp"
#include "gpu/device.hpp"
#include "render/renderer.hpp"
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
    GLFWwindow* window = glfwCreateWindow(640, 360, "Hold the keep", nullptr, nullptr);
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
            layout(location = 1) uniform vec4 shape;  // its middle, radius and height
            out float height;
            void main() {
                float angle = float(gl_VertexID / 2) * radians(360.0 / 16.0);
                height = float(gl_VertexID % 2);
                vec2 rim = shape.xy + shape.z * vec2(cos(angle), sin(angle));
                gl_Position = clip_from_world * vec4(rim, shape.w * height, 1.0);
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

    void draw(const glm::mat4& clip_from_world, glm::vec2 middle, float radius, float height) const {
        glUseProgram(program_);
        glBindVertexArray(vertices_);
        glUniformMatrix4fv(0, 1, GL_FALSE, &clip_from_world[0].x);
        glUniform4f(1, middle.x, middle.y, radius, height);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * 17);
    }

private:
    GLuint program_ = glCreateProgram();
    GLuint vertices_ = 0;
};

glm::vec2 ground_under_cursor(GLFWwindow* window, const glm::mat4& clip_from_world, glm::vec3 eye) {
    glm::dvec2 cursor(0.0);
    glm::ivec2 size(1);
    glfwGetCursorPos(window, &cursor.x, &cursor.y);
    glfwGetWindowSize(window, &size.x, &size.y);
    const glm::vec3 way = glm::unProject(glm::vec3(cursor.x, size.y - cursor.y, 0.5F), glm::mat4(1.0F),
                                         clip_from_world, glm::vec4(0.0F, 0.0F, size)) -
                          eye;
    return eye + way * (eye.z / std::max(-way.z, 1e-3F));
}

void play(GLFWwindow* window, const char* picture_file) {
    use_asset_folder(SHAMBLE_ASSET_FOLDER);  // shamble::assets defines it.
    gpu::PassTimer timer(false);
    sim::Crowd crowd(Defence::terrain(), Defence::definition(), timer);
    std::vector<Character> cast;
    const render::Wardrobe wardrobe = render::load_shipped_horde(cast);
    render::Renderer renderer(cast, wardrobe, timer);
    renderer.set_level(Defence::terrain());
    const std::vector<render::Light> lamps{{{36.0F, 20.0F, 12.0F}, 40.0F, glm::vec3(12.0F)},
                                           {{50.0F, 20.0F, 9.0F}, 30.0F, glm::vec3(6.0F)}};
    renderer.set_scenery({}, lamps);

    const render::Camera camera = render::Camera::orbiting({41, 20, 1}, 0.9F, -2.0F, 26.0F);
    const Pillar pillar;
    glEnable(GL_DEPTH_TEST);
    Defence defence;
    sim::Events events;
    bool held = false;
    glfwSetTime(0.0);
    do {
        const auto due = static_cast<std::uint64_t>((picture_file != nullptr ? 15.0 : glfwGetTime()) *
                                                    sim::ticks_per_second);
        while (crowd.ticks() < due && defence.health > 0) {
            events = crowd.tick(defence.tick(events));
            renderer.change_cells(events.broken_cells);
        }
        glm::ivec2 size(0);
        glfwGetFramebufferSize(window, &size.x, &size.y);
        size = glm::max(size, 1);  // A minimised window has no pixels.
        renderer.draw({.camera = camera,
                       .zombies = crowd.textures(),
                       .corpses = crowd.corpses(),
                       .tick = static_cast<std::uint32_t>(crowd.ticks()),
                       .effects = defence.effects,
                       .heaps = crowd.heaps()},
                      size);

        const glm::mat4 projection = glm::perspective(
            camera.field_of_view, static_cast<float>(size.x) / static_cast<float>(size.y), 0.1F, 500.0F);
        const glm::mat4 clip_from_world =
            projection * glm::lookAt(camera.eye, camera.eye + camera.forward, camera.up);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, size.x, size.y);
        glClear(GL_DEPTH_BUFFER_BIT);
        renderer.compose(projection);
        pillar.draw(clip_from_world, Defence::keep, 1.2F, 0.06F * static_cast<float>(defence.health));
        for (const glm::vec2 tower : defence.towers) {
            pillar.draw(clip_from_world, tower, 0.4F, Defence::tower_height);
        }
        glfwSetWindowTitle(window, fmt::format("The keep has {}%. {} kills; {} towers to build",
                                               defence.health, defence.kills, defence.towers_affordable())
                                       .c_str());
        glfwSwapBuffers(window);
        glfwPollEvents();
        if (!std::exchange(held, glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS) && held) {
            defence.build_tower(ground_under_cursor(window, clip_from_world, camera.eye));
        }
    } while (picture_file == nullptr && glfwWindowShouldClose(window) == GLFW_FALSE);

    if (picture_file != nullptr) {
        save_png(picture_file, renderer.picture());
        const render::DrawnCounts drawn = renderer.counts();
        fmt::print("{} killed, {} drawn, state hash {:016x}\n", defence.kills,
                   drawn.mesh + drawn.quad + drawn.splat, crowd.state_hash());
    }
}

}  // namespace

int main(int argc, char** argv) {
    const int status =
        run_reporting_errors("horde_window", [&] { play(open_window(), argc > 1 ? argv[1] : nullptr); });
    glfwTerminate();
    return status;
}
