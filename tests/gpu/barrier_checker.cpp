#include "tests/gpu/barrier_checker.hpp"

#include <fmt/format.h>

#include <array>
#include <span>

namespace shamble::test {
namespace {

GLuint bound_to(GLenum query) {
    GLint name = 0;
    glGetIntegerv(query, &name);
    return name;
}

GLuint bound_to(GLenum query, GLuint index) {
    GLint name = 0;
    glGetIntegeri_v(query, index, &name);
    return name;
}

/// 0 unless it is a buffer texture.
GLuint buffer_under(GLuint texture) {
    GLint buffer = 0;
    if (texture != 0) {
        glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING, &buffer);
    }
    return buffer;
}

std::string label_of(GLenum kind, GLuint name) {
    std::array<char, 256> label{};
    glGetObjectLabel(kind, name, label.size(), nullptr, label.data());
    return label.data();
}

GLbitfield bit_for(GLenum binding_query) {
    return binding_query == GL_SHADER_STORAGE_BUFFER_BINDING ? GL_SHADER_STORAGE_BARRIER_BIT
           : binding_query == GL_UNIFORM_BUFFER_BINDING      ? GL_UNIFORM_BARRIER_BIT
           : binding_query == GL_IMAGE_BINDING_NAME          ? GL_SHADER_IMAGE_ACCESS_BARRIER_BIT
                                                             : GL_TEXTURE_FETCH_BARRIER_BIT;
}

const std::map<GLbitfield, const char*> bit_names{{GL_SHADER_STORAGE_BARRIER_BIT, "SHADER_STORAGE"},
                                                  {GL_UNIFORM_BARRIER_BIT, "UNIFORM"},
                                                  {GL_SHADER_IMAGE_ACCESS_BARRIER_BIT, "SHADER_IMAGE_ACCESS"},
                                                  {GL_TEXTURE_FETCH_BARRIER_BIT, "TEXTURE_FETCH"},
                                                  {GL_COMMAND_BARRIER_BIT, "COMMAND"},
                                                  {GL_ELEMENT_ARRAY_BARRIER_BIT, "ELEMENT_ARRAY"},
                                                  {GL_FRAMEBUFFER_BARRIER_BIT, "FRAMEBUFFER"},
                                                  {GL_BUFFER_UPDATE_BARRIER_BIT, "BUFFER_UPDATE"},
                                                  {GL_TEXTURE_UPDATE_BARRIER_BIT, "TEXTURE_UPDATE"}};

}  // namespace

BarrierChecker::BarrierChecker(std::set<Overlap> overlaps) : overlaps_(std::move(overlaps)) {
    intercept_runs(intercepts_, [this](const auto& call, auto... /*arguments*/) { on_run(call); });
    intercepts_.add<glad_glDispatchComputeIndirect, glad_glDrawArraysIndirect, glad_glDrawElementsIndirect,
                    glad_glMultiDrawArraysIndirect, glad_glMultiDrawElementsIndirect>(
        [this](const auto& call, auto... arguments) {
            const GLenum query = sizeof...(arguments) == 1 ? GL_DISPATCH_INDIRECT_BUFFER_BINDING
                                                           : GL_DRAW_INDIRECT_BUFFER_BINDING;
            require({GL_BUFFER, bound_to(query)}, GL_COMMAND_BARRIER_BIT,
                    "the command of " + label_of(GL_PROGRAM, bound_to(GL_CURRENT_PROGRAM)));
            call();
        });
    intercepts_.add<glad_glMemoryBarrier>([this](const auto& call, GLbitfield bits) {
        on_barrier(bits & ~ignored_bits);
        call();
    });
    intercepts_.add<glad_glLinkProgram>([this](const auto& call, GLuint program) {
        resources_.erase(program);
        call();
    });
    const auto forgetting = [this](GLenum kind) {
        return [this, kind](const auto& call, GLsizei count, const GLuint* names) {
            for (const GLuint name : std::span(names, count)) {
                histories_.erase({kind, name});
            }
            call();
        };
    };
    intercepts_.add<glad_glDeleteBuffers>(forgetting(GL_BUFFER));
    intercepts_.add<glad_glDeleteTextures>(forgetting(GL_TEXTURE));
    intercept_transfers();
}

void BarrierChecker::intercept_transfers() {
    const auto needing = [this](GLenum kind, GLbitfield bit) {
        return [this, kind, bit](const auto& call, GLuint name, auto... /*rest*/) {
            require({kind, name}, bit, "an upload, a clear or a read-back");
            call();
        };
    };
    intercepts_.add<glad_glNamedBufferSubData, glad_glClearNamedBufferData, glad_glClearNamedBufferSubData,
                    glad_glGetNamedBufferSubData>(needing(GL_BUFFER, GL_BUFFER_UPDATE_BARRIER_BIT));
    intercepts_.add<glad_glTextureSubImage2D, glad_glTextureSubImage3D, glad_glClearTexImage,
                    glad_glClearTexSubImage, glad_glGetTextureImage, glad_glGetTextureSubImage,
                    glad_glGenerateTextureMipmap>(needing(GL_TEXTURE, GL_TEXTURE_UPDATE_BARRIER_BIT));
    intercepts_.add<glad_glCopyNamedBufferSubData>(
        [this](const auto& call, GLuint from, GLuint to, auto... /*rest*/) {
            for (const GLuint name : {from, to}) {
                require({GL_BUFFER, name}, GL_BUFFER_UPDATE_BARRIER_BIT, "a copy");
            }
            call();
        });
    intercepts_.add<glad_glCopyImageSubData>([this](const auto& call, auto... arguments) {
        const std::tuple all(arguments...);
        for (const GLuint name : {std::get<0>(all), std::get<6>(all)}) {
            require({GL_TEXTURE, name}, GL_TEXTURE_UPDATE_BARRIER_BIT, "a copy");
        }
        call();
    });
    intercepts_.add<glad_glBlitNamedFramebuffer>(
        [this](const auto& call, GLuint from, GLuint to, auto... /*rest*/) {
            require_for_attachments(from, "a blit");
            require_for_attachments(to, "a blit");
            call();
        });
    intercepts_.add<glad_glClear, glad_glClearBufferuiv, glad_glClearBufferfv>(
        [this](const auto& call, auto... /*arguments*/) {
            require_for_attachments(bound_to(GL_DRAW_FRAMEBUFFER_BINDING), "a clear");
            call();
        });
}

// A barrier of any kind holds later stores back until earlier loads are done.
void BarrierChecker::on_barrier(GLbitfield bits) {
    for (auto& [object, history] : histories_) {
        for (auto& [writer, missing_bits] : history.writers) {
            missing_bits &= ~bits;
        }
        if (bits != 0) {
            history.readers.clear();
        }
    }
}

void BarrierChecker::on_run(const std::function<void()>& call) {
    const GLuint name = bound_to(GL_CURRENT_PROGRAM);
    const std::string program = label_of(GL_PROGRAM, name);
    if (!resources_.contains(name)) {
        resources_[name] = resources_of(name);
    }
    if (!program.ends_with(".comp")) {
        require({GL_BUFFER, bound_to(GL_ELEMENT_ARRAY_BUFFER_BINDING)}, GL_ELEMENT_ARRAY_BARRIER_BIT,
                program);
        require_for_attachments(bound_to(GL_DRAW_FRAMEBUFFER_BINDING), program);
    }

    std::set<Object> reached;
    std::map<std::pair<Object, GLint>, std::vector<std::byte>> writable;  // with its level
    for (const auto [query, binding] : resources_[name]) {
        const bool is_image = query == GL_IMAGE_BINDING_NAME;
        const bool is_storage = query == GL_SHADER_STORAGE_BUFFER_BINDING;
        Object object{
            static_cast<GLenum>(is_storage || query == GL_UNIFORM_BUFFER_BINDING ? GL_BUFFER : GL_TEXTURE),
            bound_to(query, binding)};
        if (const GLuint buffer = object.kind == GL_TEXTURE ? buffer_under(object.name) : 0; buffer != 0) {
            object = {GL_BUFFER, buffer};
        }
        require(object, bit_for(query), program);
        reached.insert(object);
        if (object.name != 0 && (is_image || is_storage)) {
            const GLint level = is_image ? bound_to(GL_IMAGE_BINDING_LEVEL, binding) : 0;
            writable[{object, level}] = contents_of(object, level);
        }
    }
    call();
    for (const auto& [place, before] : writable) {
        if (contents_of(place.first, place.second) != before) {
            note_write(place.first, program);
        }
    }
    for (const Object object : reached) {
        histories_[object].readers.insert(program);
    }
}

void BarrierChecker::require_for_attachments(GLuint framebuffer, const std::string& user) {
    for (GLenum slot = GL_COLOR_ATTACHMENT0; framebuffer != 0 && slot <= GL_COLOR_ATTACHMENT7; ++slot) {
        GLint texture = 0;
        glGetNamedFramebufferAttachmentParameteriv(framebuffer, slot, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
                                                   &texture);
        require({GL_TEXTURE, static_cast<GLuint>(texture)}, GL_FRAMEBUFFER_BARRIER_BIT, user);
    }
}

void BarrierChecker::require(Object object, GLbitfield bit, const std::string& user) {
    for (const auto& [writer, missing_bits] : histories_[object].writers) {
        if (!inspecting_ && (missing_bits & bit) != 0 && !overlaps_.contains({writer, user})) {
            hazards_.insert(fmt::format("{} writes '{}', and {} uses it without GL_{}_BARRIER_BIT", writer,
                                        label_of(object.kind, object.name), user, bit_names.at(bit)));
        }
    }
}

void BarrierChecker::note_write(Object object, const std::string& program) {
    ++writes_seen_;
    History& history = histories_[object];
    for (const std::string& reader : history.readers) {
        if (!overlaps_.contains({reader, program})) {
            hazards_.insert(fmt::format("{} reads '{}', and {} overwrites it with no barrier between", reader,
                                        label_of(object.kind, object.name), program));
        }
    }
    history.writers[program] = GL_ALL_BARRIER_BITS;
}

std::vector<std::byte> BarrierChecker::contents_of(Object object, GLint level) {
    inspecting_ = true;
    std::vector<std::byte> bytes;
    if (object.kind == GL_BUFFER) {
        GLint size = 0;
        glGetNamedBufferParameteriv(object.name, GL_BUFFER_SIZE, &size);
        bytes.resize(size);
        glGetNamedBufferSubData(object.name, 0, size, bytes.data());
    } else {
        const auto ask = [&](GLenum what) {
            GLint value = 0;
            glGetTextureLevelParameteriv(object.name, level, what, &value);
            return value;
        };
        const GLint type = ask(GL_TEXTURE_RED_TYPE);
        const bool is_integer = type == GL_INT || type == GL_UNSIGNED_INT;
        bytes.resize(std::size_t{16} * ask(GL_TEXTURE_WIDTH) * ask(GL_TEXTURE_HEIGHT) *
                     ask(GL_TEXTURE_DEPTH));
        glGetTextureImage(object.name, level, is_integer ? GL_RGBA_INTEGER : GL_RGBA,
                          is_integer ? type : GL_FLOAT, static_cast<GLsizei>(bytes.size()), bytes.data());
    }
    inspecting_ = false;
    return bytes;
}

}  // namespace shamble::test
