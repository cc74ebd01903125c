# What is baked, as the list shamble_bakes. Each entry is "MODEL OUTPUT flags...", with the model below models/
# and the output below the asset folder. A file among the flags is relative to the folder that holds models/.
set(shamble_bakes "")
macro(shamble_bake_asset)
    string(JOIN " " bake ${ARGN})
    list(APPEND shamble_bakes "${bake}")
endmacro()

# bake_body(NAME flags...) is for one whom the renderer dresses by id. Its mask holds heights on its body.
macro(bake_body name)
    shamble_bake_asset(${name}.glb characters/${name}.imp --cell 48 --recolour ${name}=models/heights/${name}.png
        ${ARGN})
endmacro()

# bake_zombie(NAME WALK_FRAMES RUN_FRAMES ATTACK_FRAMES DIE_FRAMES flags...). Left to share the default memory,
# the five roles would give up frames to the two further clips. These counts meet the likeness targets.
macro(bake_zombie name walk run attack die)
    set(frames idle=3 walk=${walk} run=${run} attack=${attack} die=${die} climb=5 fall=2)
    list(TRANSFORM frames PREPEND --frames=)
    bake_body(${name} --extra-clip=climb --extra-clip=fall ${frames} ${ARGN})
endmacro()
bake_zombie(walker 8 8 10 10)
bake_zombie(walker_gaunt 8 8 10 10)
bake_zombie(walker_stout 8 6 8 9)
bake_zombie(walker_bent 8 7 10 9)
bake_zombie(walker_lank 8 7 12 10)
bake_zombie(runner 7 12 12 10)
bake_zombie(runner_lank 5 10 9 9)
# The baker would take anyone this tall for a mistake of units.
bake_zombie(brute 7 7 10 9 --height 2.3)

# The living of a crowd take under half of a zombie's memory.
foreach(living civilian civilian_woman soldier)
    bake_body(${living} --theta 8 --phi 4 --frames=8 --frames=idle=2 --frames=attack=4 --frames=die=6)
endforeach()

# bake_survivor(NAME CLIP_PREFIX items...) leaves out all else that the survivor can carry. The player is
# nearly always a mesh, so its atlas is small.
function(bake_survivor name clip_prefix)
    set(hidden pack bat gun bomb flamethrower freeze)
    list(REMOVE_ITEM hidden ${ARGN})
    list(TRANSFORM hidden PREPEND --hide=)
    set(clips idle walk run attack)
    list(TRANSFORM clips REPLACE ".+" "--clip=\\0=${clip_prefix}\\0")
    shamble_bake_asset(survivor.glb characters/${name}.imp --theta 8 --phi 4 --cell 16 ${hidden} ${clips})
    # The same as a story's patient, whose walk is a limp and who has no pack.
    string(REPLACE survivor patient name ${name})
    list(REMOVE_ITEM hidden --hide=pack)
    set(clips idle run attack)
    list(TRANSFORM clips REPLACE ".+" "--clip=\\0=${clip_prefix}\\0")
    shamble_bake_asset(patient.glb characters/${name}.imp --theta 4 --phi 2 --cell 16 ${hidden} ${clips}
        --clip=walk=${clip_prefix}limp)
    set(shamble_bakes ${shamble_bakes} PARENT_SCOPE)
endfunction()
bake_survivor(survivor "" pack)
bake_survivor(survivor_bat bat_ bat pack)
bake_survivor(survivor_gun gun_ gun pack)
bake_survivor(survivor_bomb bomb_ bomb pack)
bake_survivor(survivor_flamethrower spray_ flamethrower)
bake_survivor(survivor_freeze spray_ freeze)

# People are met at close quarters, where they are meshes.
foreach(person wife nurse doctor guard)
    shamble_bake_asset(${person}.glb characters/${person}.imp --theta 6 --phi 3 --cell 16 --frames 12)
endforeach()

# A prop's cells are sized to how large it still looks once it has become an impostor.
foreach(prop ammo bomb camp_fire fuel hydrant medkit)
    shamble_bake_asset(props/${prop}.glb props/${prop}.imp --cell 32)
endforeach()
foreach(prop barrel barricade bench bin car car_overturned car_wreck crate dumpster police_car roof_unit rubble van
        van_wreck water_tank)
    shamble_bake_asset(props/${prop}.glb props/${prop}.imp --cell 64)
endforeach()
foreach(prop street_lamp tree_bare)
    shamble_bake_asset(props/${prop}.glb props/${prop}.imp --cell 128)
endforeach()
foreach(prop helicopter tree)
    shamble_bake_asset(props/${prop}.glb props/${prop}.imp --keep-origin --cell 128)
endforeach()

# Indoors, a prop is a mesh until it is tiny. What is fixed overhead is seen from below too.
foreach(prop bat blood body_bag cabinet chair drip_stand gun gurney hospital_bed key low_table monitor operating_table
        patient_bed plant reception_desk shelf sink trolley vending_machine waiting_seats wheelchair)
    shamble_bake_asset(props/${prop}.glb props/${prop}.imp --keep-origin --cell 16)
endforeach()
foreach(prop broken_lamp ceiling_lamp curtain direction_sign door_frame door_leaf exit_sign extinguisher light_box
        surgical_lamp wall_board wall_clock window)
    shamble_bake_asset(props/${prop}.glb props/${prop}.imp --keep-origin --cell 16 --full-sphere --phi 7)
endforeach()
foreach(prop ambulance dead_lamp gate hospital_sign tanker tanker_wreck tent truck)
    shamble_bake_asset(props/${prop}.glb props/${prop}.imp --keep-origin --cell 64)
endforeach()
foreach(prop belongings fence fire_trap floodlight hedge lure mounted_gun rubbish sandbags turret turret_base)
    shamble_bake_asset(props/${prop}.glb props/${prop}.imp --keep-origin --cell 32)
endforeach()
foreach(prop jet rotor)
    shamble_bake_asset(props/${prop}.glb props/${prop}.imp --keep-origin --cell 64 --full-sphere --phi 7)
endforeach()
