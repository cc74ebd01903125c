# Of the simulation it uses sim/messages.hpp alone.
shamble_library(rules
    SOURCES barriers.cpp collider.cpp crush.cpp director.cpp explosions.cpp heading.cpp perks.cpp pickups.cpp
            player.cpp plough.cpp route.cpp rules.cpp upgrades.cpp world.cpp
            bot/bot.cpp bot/builder.cpp bot/defender.cpp bot/fighter.cpp bot/navigator.cpp bot/search.cpp
            bot/senses.cpp
            siege/assaults.cpp siege/barricades.cpp siege/defences.cpp siege/flights.cpp siege/manning.cpp
            siege/placement.cpp siege/saved_siege.cpp siege/tools.cpp
            story/checkpoint.cpp story/deeds.cpp story/friends.cpp story/goals.cpp story/interaction.cpp
            story/items.cpp story/routes.cpp story/waves.cpp
            weapons/attacks.cpp weapons/firing.cpp
    PUBLIC shamble_level
    PRIVATE shamble_sim)
