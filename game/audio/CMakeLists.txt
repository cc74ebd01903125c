pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)

shamble_library(audio
    SOURCES device.cpp horde_sound.cpp mixer.cpp ogg_file.cpp sound.cpp sound_bank.cpp source.cpp voices.cpp
    PUBLIC shamble::core
    PRIVATE PkgConfig::openal PkgConfig::stb)
target_compile_definitions(shamble_audio PRIVATE AL_ALEXT_PROTOTYPES)
