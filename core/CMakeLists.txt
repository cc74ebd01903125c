shamble_library(core
    SOURCES error.cpp file.cpp file_claims.cpp file_lock.cpp geometry.cpp isolation.cpp json_reader.cpp
            json_writer.cpp parallel.cpp process.cpp program.cpp progress.cpp system.cpp temporary_file.cpp text.cpp
            trace.cpp user_folders.cpp
    PUBLIC fmt::fmt glm::glm
    PRIVATE Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
