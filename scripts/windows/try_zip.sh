#!/usr/bin/env bash
# Tries the Windows zip under Wine as its users would, from a folder with spaces and accents in its name:
# scripts/windows/try_zip.sh FILE.zip [TRIAL...]. Pictures of its windows go to build/windows/pictures.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/../setup.sh"
# shellcheck source=scripts/windows/wine.sh
source "$root/scripts/windows/wine.sh"

zip=$(realpath -- "${1:?Usage: $0 FILE.zip [TRIAL...]}")
start_wine
pictures=$build/windows/pictures
home="$WINEPREFIX/drive_c/Jeux vidéo/Жук 1"
rm -rf -- "$home" "$pictures" "$WINEPREFIX"/drive_c/users/*/AppData/{Roaming,Local}/shamble
mkdir -p "$home/work" "$pictures"
unzip -q "$zip" -d "$home"
programs=$(echo "$home"/shamble-*)
cd "$home/work"

# await WHAT COMMAND...
await() {
    for _ in {1..600}; do
        if "${@:2}" >/dev/null 2>&1; then
            return
        fi
        sleep 0.5
    done
    fail "Gave up waiting for $1."
}

hash_of() {
    "$@" --json | grep -oE '"state_hash": ?"[0-9a-fx]+"'
}

# show TITLE PICTURE waits until the window of that title has drawn more than a backdrop.
show() {
    await "the window $1" xdotool search --onlyvisible --name "$1"
    window=$(xdotool search --onlyvisible --name "$1")
    xdotool windowfocus "$window"
    await "a picture in the window $1" has_picture "$pictures/$2"
}

has_picture() {
    # For a window that has gone, it would wait for a click.
    timeout 30 import -window "$window" "$1" && (($(identify -format %k "$1") > 500))
}

needs_nothing_installed() {
    local file library of_windows=" advapi32 avrt bcrypt gdi32 imm32 kernel32 msimg32 msvcrt ntdll ole32 opengl32 "
    of_windows+="psapi shell32 shlwapi user32 winmm "
    for file in "$programs"/*.{exe,dll}; do
        for library in $(x86_64-w64-mingw32-objdump -p "$file" | sed -n 's/.*DLL Name: //p'); do
            [[ -f $programs/$library || $of_windows == *" $(basename "${library,,}" .dll) "* ]] ||
                fail "$file needs $library, which is neither Windows' own nor in the zip."
        done
    done
    x86_64-w64-mingw32-objdump -p "$programs/shamble.exe" >headers
    grep -q 'Windows GUI' headers || fail "shamble.exe would open a console."
    grep -q NvOptimusEnablement headers || fail "shamble.exe does not ask for the fast GPU."
    [[ -s $programs/licences/openal-soft.txt ]] || fail "The licences are missing."
}

replays_across_systems() {
    local mode linux=$build/bin/shamble windows=(wine "$programs/shamble.exe") recorded
    for mode in horde story; do
        local play=(--mode "$mode" --autoplay --headless --zombies 1000 --ticks 600)
        recorded=$(hash_of "${windows[@]}" "${play[@]}" --seed 5 --record "né sur Windows.json")
        [[ $(hash_of "$linux" --replay "né sur Windows.json" --headless) == "$recorded" ]] ||
            fail "A $mode run from Windows ends differently on Linux."
        recorded=$(hash_of "$linux" "${play[@]}" --seed 6 --record "né sur Linux.json")
        [[ $(hash_of "${windows[@]}" --replay "né sur Linux.json" --headless) == "$recorded" ]] ||
            fail "A $mode run from Linux ends differently on Windows."
    done
}

writes_to_a_terminal() {
    script --quiet --command "wine ${programs@Q}/shamble.exe --level 'Жé.json' --mode horde --headless" terminal >/dev/null </dev/null
    grep -q 'Жé.json' terminal || fail "The game's message did not reach the terminal: $(<terminal)"
}

leaves_no_half_file_at_ctrl_c() {
    echo earlier >paths.csv
    env --default-signal=INT wine "$programs/shamble-sim.exe" yard --zombies 50 --goal 30,33 --ticks 4000000000 \
        --dump paths.csv --dump-every 1 --trace trace.json &
    # Not before the shaders are compiled: Wine 8 hangs if the signal comes within a malloc.
    await "the dump" sh -c 'test -s .shamble-*'
    kill -INT $!
    await "the end after Ctrl-C" test ! -d "/proc/$!"
    if [[ $(<paths.csv) != earlier || ! -s trace.json ]] || compgen -G '.shamble-*'; then
        fail "Ctrl-C did not keep the earlier file and the trace, and remove the rest."
    fi
}

bakes_and_views() {
    cp "$root/assets/models/walker.glb" "héros Ж.glb"
    wine "$programs/shamble-bake.exe" "héros Ж.glb" -o "héros Ж.imp" --frames 4 --theta 8 --phi 2
    wine "$programs/shamble-bake.exe" view "héros Ж.imp" &
    show 'héros Ж' bake.png
    xdotool key alt+F4
    wait $!
}

# edit FILE PICTURE places a prop in the editor that has just been started, saves and quits.
edit() {
    show "$1" "$2"
    xdotool key p mousemove --window "$window" 600 360 click 1
    await "the edit" xdotool search --name "^\\* $1"
    xdotool key ctrl+s ctrl+q
    wait $!
}

edits_and_saves() {
    cp "$programs/share/shamble/levels/hospital.json" hôpital.json
    wine "$programs/shamble.exe" --edit hôpital.json --quality low &
    edit hôpital.json editor.png
    ! cmp -s hôpital.json "$programs/share/shamble/levels/hospital.json" || fail "The editor saved no change."
}

# Wine takes \\nas\art for a folder of its prefix. Only the files are there: Wine 8 tells a program on a share a
# wrong name for itself.
works_on_a_network_share() {
    local share='\\nas\art' game=$programs/shamble.exe
    mkdir -p "$WINEPREFIX/dosdevices/unc/nas"
    ln -sfn "$home" "$WINEPREFIX/dosdevices/unc/nas/art"
    cp "$programs/share/shamble/props/crate.imp" caisse.imp
    echo '{"format": "shamble-level", "version": 2, "size": [40, 40], "player_start": [20, 20],
        "props": [{"model": "caisse.imp", "position": [8, 9]}]}' >cour.json
    cp cour.json earlier.json
    wine "$game" --level "$share\\work\\cour.json" --mode horde --zombies 10 --headless --ticks 60 --record cour.run.json
    wine "$game" --replay cour.run.json --headless --size 320x180 --screenshot "$share\\work\\cour.png"
    wine "$game" --edit --quality low &
    show Untitled share.png
    xdotool key ctrl+o type "\"$share\\work\\cour.json\"" # As Explorer copies a path.
    xdotool key Return
    edit cour.json share.png
    ! cmp -s cour.json earlier.json || fail "The editor saved no change on the share."
}

refuses_a_missing_drive() {
    timeout 60 wine "$programs/shamble-bake.exe" export "$programs/share/shamble/props/crate.imp" 'Q:\crate' 2>said || true
    grep -qF 'Q:\ is not a folder' said || fail "An export to a drive that is not there said: $(<said)"
}

# The first is a driver that is too old, and the second stands for any other error.
shows_errors_in_a_box() {
    MESA_GL_VERSION_OVERRIDE=3.3 wine start /wait /unix "$programs/shamble.exe" &
    dismiss_box old_driver.png
    wine start /wait /unix "$programs/shamble.exe" --mode horde --level Жé.json &
    dismiss_box missing_level.png
}

dismiss_box() {
    await "the box" xdotool search --onlyvisible --name '^shamble$'
    sleep 2
    window=$(xdotool search --onlyvisible --name '^shamble$')
    timeout 30 import -window "$window" "$pictures/$1"
    xdotool windowfocus "$window" key Return
    wait $! || true
}

# Explorer's double click is `start`, with no arguments and no streams. Wine's sound card is a file.
plays_by_double_click() {
    printf 'pcm.default { type file slave.pcm { type null } format raw file "%s" }\n' "$PWD/sound.raw" >"$WINEPREFIX/alsa.conf"
    ALSA_CONFIG_PATH=$WINEPREFIX/alsa.conf wine start /wait /unix "$programs/shamble.exe" &
    show '^Shamble' title.png
    xdotool key Return
    await "a sound" env LC_ALL=C grep -qaP '[^\x00]' sound.raw
    sleep 10
    has_picture "$pictures/game.png" || fail "The game's window has gone, or is blank."
    xdotool key alt+F4
    wait $!
}

for trial in needs_nothing_installed replays_across_systems writes_to_a_terminal leaves_no_half_file_at_ctrl_c \
    bakes_and_views edits_and_saves works_on_a_network_share refuses_a_missing_drive shows_errors_in_a_box \
    plays_by_double_click; do
    if [[ $# == 1 || " ${*:2} " == *" $trial "* ]]; then
        say "Trying: ${trial//_/ }"
        "$trial"
    fi
done
