#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tests/gpu/intercept.hpp"
#include "tests/gpu/program_resources.hpp"

namespace shamble::test {

/// Holds the calls made while it lives to OpenGL's rules for glMemoryBarrier, which a software renderer does
/// not need and a GPU does. It sees that a shader wrote to an object by comparing the contents.
class BarrierChecker {
public:
    /// Two programs, by their files, of which the second may start before the first has finished.
    using Overlap = std::pair<std::string, std::string>;

    explicit BarrierChecker(std::set<Overlap> overlaps);

    const std::set<std::string>& hazards() const { return hazards_; }
    int writes_seen() const { return writes_seen_; }

    /// The engine's barriers lose these bits, to show what the checker would catch.
    GLbitfield ignored_bits = 0;

private:
    struct Object {
        GLenum kind;  ///< GL_BUFFER or GL_TEXTURE
        GLuint name;

        bool operator<(const Object& other) const {
            return std::pair(kind, name) < std::pair(other.kind, other.name);
        }
    };
    /// By the programs' files.
    struct History {
        std::map<std::string, GLbitfield> writers;  ///< the barrier bits that have not come since each wrote
        std::set<std::string> readers;              ///< since the last barrier
    };

    void intercept_transfers();
    void on_barrier(GLbitfield bits);
    void on_run(const std::function<void()>& call);
    void require_for_attachments(GLuint framebuffer, const std::string& user);
    void require(Object object, GLbitfield bit, const std::string& user);
    void note_write(Object object, const std::string& program);
    std::vector<std::byte> contents_of(Object object, GLint level);

    std::set<Overlap> overlaps_;
    std::map<GLuint, std::vector<ProgramResource>> resources_;
    std::map<Object, History> histories_;
    std::set<std::string> hazards_;
    int writes_seen_ = 0;
    bool inspecting_ = false;
    Intercepts intercepts_;
};

}  // namespace shamble::test
