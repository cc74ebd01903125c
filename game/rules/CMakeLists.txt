# Of the simulation it uses sim/messages.hpp alone.
shamble_library(rules
    SOURCES bot.cpp director.cpp explosions.cpp heading.cpp horde_script.cpp pickups.cpp player.cpp route.cpp
            rules.cpp terrain.cpp upgrades.cpp weapons.cpp world.cpp
    PUBLIC shamble::content
    PRIVATE shamble::sim)
