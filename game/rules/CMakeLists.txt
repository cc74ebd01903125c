# Of the simulation it uses sim/messages.hpp alone.
shamble_library(rules
    SOURCES barriers.cpp collider.cpp director.cpp explosions.cpp heading.cpp pickups.cpp player.cpp route.cpp
            crush.cpp plough.cpp rules.cpp upgrades.cpp world.cpp
            bot/bot.cpp bot/fighter.cpp bot/navigator.cpp bot/search.cpp bot/senses.cpp
            story/checkpoint.cpp story/deeds.cpp story/friends.cpp story/goals.cpp story/interaction.cpp
            story/items.cpp story/routes.cpp story/waves.cpp
            weapons/aiming.cpp weapons/attacks.cpp weapons/firing.cpp
    PUBLIC shamble_level
    PRIVATE shamble_sim)
