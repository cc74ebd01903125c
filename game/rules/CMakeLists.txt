# Of the simulation it uses sim/messages.hpp alone.
shamble_library(rules
    SOURCES bot.cpp director.cpp explosions.cpp heading.cpp horde_script.cpp pickups.cpp player.cpp route.cpp
            rules.cpp collider.cpp upgrades.cpp weapons.cpp world.cpp bot_senses.cpp
            story/checkpoint.cpp story/deeds.cpp story/interaction.cpp story/friends.cpp story/goals.cpp
            story/items.cpp story/leads.cpp story/story_bot.cpp story/story_script.cpp story/waves.cpp story/routes.cpp
    PUBLIC shamble_level
    PRIVATE shamble_sim shamble_sound_names)
