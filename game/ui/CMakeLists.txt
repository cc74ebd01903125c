shamble_library(ui
    SOURCES canvas.cpp hints.cpp hud.cpp icons.cpp menu.cpp minimap.cpp offscreen.cpp panels.cpp sandbox_panel.cpp
            player_mark.cpp screens.cpp time_graphs.cpp story_panels.cpp summary_screens.cpp
            battle_plot.cpp overhead_marks.cpp replay_bar.cpp siege_panels.cpp toolbar.cpp toy_box.cpp
    PUBLIC shamble_store shamble_view shamble_window)
