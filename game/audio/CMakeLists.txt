shamble_library(audio
    SOURCES device.cpp horde_sound.cpp mixer.cpp ogg_file.cpp sound_bank.cpp source.cpp voices.cpp
    PUBLIC shamble_core
    PRIVATE PkgConfig::openal PkgConfig::vorbisfile PkgConfig::ogg)
target_compile_definitions(shamble_audio PRIVATE AL_ALEXT_PROTOTYPES)
