shamble_library(ui SOURCES sandbox_panel.cpp PUBLIC shamble::view shamble::window)
