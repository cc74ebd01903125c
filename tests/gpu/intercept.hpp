#pragma once

#include <glad/gl.h>

#include <functional>
#include <vector>

namespace shamble::test {

/// Stands between the engine and some of the loader's functions while it lives.
class Intercepts {
public:
    Intercepts() = default;
    Intercepts(const Intercepts&) = delete;
    Intercepts& operator=(const Intercepts&) = delete;
    ~Intercepts() {
        for (; !undoes_.empty(); undoes_.pop_back()) {
            undoes_.back()();
        }
    }

    /// Each call of these becomes `around(call, arguments...)`, and `call()` makes the real one.
    template <auto&... Functions, typename Around>
    void add(const Around& around) {
        (replace<Functions>(Functions, around), ...);
    }

private:
    template <auto& Function, typename... Arguments, typename Around>
    void replace(void(GLAD_API_PTR* real)(Arguments...), const Around& around) {
        static std::function<void(Arguments...)> replacement;  // one for each Function and Around
        replacement = [real, around](Arguments... arguments) {
            around([&] { real(arguments...); }, arguments...);
        };
        Function = [](Arguments... arguments) { replacement(arguments...); };
        undoes_.emplace_back([real] { Function = real; });
    }

    std::vector<std::function<void()>> undoes_;
};

/// Intercepts every way to run a program.
template <typename Around>
void intercept_runs(Intercepts& intercepts, const Around& around) {
    intercepts.add<glad_glDispatchCompute, glad_glDispatchComputeIndirect, glad_glDrawArrays,
                   glad_glDrawArraysInstanced, glad_glDrawArraysInstancedBaseInstance,
                   glad_glDrawArraysIndirect, glad_glMultiDrawArrays, glad_glMultiDrawArraysIndirect,
                   glad_glDrawElements, glad_glDrawElementsInstanced, glad_glDrawElementsBaseVertex,
                   glad_glDrawElementsIndirect, glad_glMultiDrawElementsIndirect>(around);
}

}  // namespace shamble::test
