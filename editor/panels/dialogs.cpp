#include "editor/panels/dialogs.hpp"

#include <filesystem>

#include "app/imgui_versions.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {

void Dialogs::open(const char* title, std::function<bool()> body, float width_in_ems) {
    waiting_.push_back({title, std::move(body), width_in_ems});
}

void Dialogs::ask(const char* title, std::string text, std::vector<Answer> answers) {
    open(title, [text = std::move(text), answers = std::move(answers)] {
        show_paragraph(as_utf8(text));
        return show_answers(answers);
    });
}

void Dialogs::tell(const char* title, std::string text) {
    ask(title, std::move(text), {{"OK"}});
}

bool Dialogs::attempt(const char* title, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        tell(title, error.what());
    } catch (const DeviceError& error) {
        tell(title, error.what());
    } catch (const std::filesystem::filesystem_error& error) {
        tell(title, error.what());
    }
    return false;
}

void Dialogs::show() {
    if (waiting_.empty()) {
        return;
    }
    const Dialog& dialog = waiting_.front();
    const glm::vec2 display = vec(ImGui::GetIO().DisplaySize);
    if (!ImGui::IsPopupOpen(dialog.title)) {
        ImGui::OpenPopup(dialog.title);
    }
    ImGui::SetNextWindowPos(im(0.5F * display), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(em(dialog.width), display.x), 0.0F});
    if (ImGui::BeginPopupModal(dialog.title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        const bool escaped = app::is_key_pressed(GLFW_KEY_ESCAPE, false);
        if (dialog.body() || escaped || dismissed_ > 0) {
            dismissed_ -= dismissed_ > 0 ? 1 : 0;
            ImGui::CloseCurrentPopup();
            waiting_.pop_front();
        }
        ImGui::EndPopup();
    }
}

bool show_answers(const std::vector<Dialogs::Answer>& answers) {
    ImGui::Dummy({0.0F, em(0.3F)});
    const Dialogs::Answer* chosen = enter_pressed() && !ImGui::IsWindowAppearing() ? answers.data() : nullptr;
    for (const Dialogs::Answer& answer : answers) {
        const float width = std::max(em(6.0F), ImGui::CalcTextSize(answer.label).x + em(1.5F));
        chosen = lit_button(answer.label, &answer == answers.data(), {width, em(1.8F)}) ? &answer : chosen;
        ImGui::SameLine();
    }
    ImGui::NewLine();
    if (chosen != nullptr && chosen->act) {
        chosen->act();
    }
    return chosen != nullptr;
}

}  // namespace shamble::editor
