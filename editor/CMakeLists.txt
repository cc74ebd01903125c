add_subdirectory(model)

shamble_library(editor
    SOURCES actions.cpp commands.cpp editor.cpp editor_state.cpp file_actions.cpp level_checker.cpp playtest.cpp
            report.cpp
            panels/dialogs.cpp panels/file_browser.cpp panels/frame_bars.cpp panels/inspector.cpp panels/layout.cpp
            panels/level_dialogs.cpp panels/level_opening.cpp panels/palette.cpp panels/panel_form.cpp
            panels/property_form.cpp panels/story_window.cpp panels/symbols.cpp panels/widgets.cpp
            scene/editor_camera.cpp scene/models.cpp scene/overlay.cpp scene/overlay_canvas.cpp scene/preview.cpp
            scene/preview_updater.cpp scene/test_horde.cpp scene/tools.cpp scene/viewport.cpp
    PUBLIC shamble_editing shamble_sim shamble_store shamble_view shamble_window
    PRIVATE shamble_scenes nlohmann_json::nlohmann_json)
