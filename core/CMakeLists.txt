shamble_library(core
    SOURCES encoding.cpp error.cpp exact_maths.cpp fields_json.cpp file.cpp file_claims.cpp file_lock.cpp
            geometry.cpp isolation.cpp json_reader.cpp
            json_writer.cpp parallel.cpp program.cpp progress.cpp system.cpp temporary_file.cpp text.cpp
            trace.cpp user_folders.cpp
            platform/files_${shamble_system}.cpp platform/isolation_${shamble_system}.cpp
            platform/processes_${shamble_system}.cpp platform/program_${shamble_system}.cpp
            platform/system_${shamble_system}.cpp platform/text_${shamble_system}.cpp
    PUBLIC fmt::fmt glm::glm
    PRIVATE Threads::Threads PkgConfig::libmagic $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(shamble_core SYSTEM PRIVATE ${SHAMBLE_RAPIDJSON_DIR})
target_compile_definitions(shamble_core PRIVATE SHAMBLE_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")
if(WIN32)
    target_link_libraries(shamble_core PRIVATE ntdll psapi shlwapi)
endif()
