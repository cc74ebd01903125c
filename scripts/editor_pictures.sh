#!/usr/bin/env bash
# Follows docs/editor.md with the mouse on a virtual screen, and takes that page's pictures again.
# scripts/editor_pictures.sh [PROGRAM] uses a shamble that is already built.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"

if (($# == 0)); then
    install_packages run test pictures
    build_release shamble shamble_assets
fi
program=$(readlink -f -- "${1:-$build/bin/shamble}")
scratch=$(mktemp -d)
cd "$scratch"
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch
exec 3< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset 2>/dev/null)
screen=$!
trap 'kill "$screen"; rm -r "$scratch"' EXIT
read -r number <&3
export DISPLAY=:$number

edit() {
    "$program" --quality high --edit "$@" &
    editor=$!
    xdotool search --sync --name "editor" windowmove 0 0 windowfocus
}
leave() {
    kill "$editor"
    wait "$editor" || rm -rf shamble/recovery
}
key() { xdotool key "$@"; }
click() { xdotool mousemove "$1" "$2" click 1; }
drag() { xdotool mousemove "$1" "$2" mousedown 1 mousemove "$3" "$4" mouseup 1; }
zoom() { xdotool mousemove "$1" "$2" click --repeat "$3" 4; }
# fill X Y TEXT replaces the text of the field there.
fill() {
    click "$1" "$2"
    key ctrl+a
    xdotool type "$3"
    key Return
}
pick_prop() {
    key p
    fill 70 328 "$1"
    click 42 384
}
# Waits until the picture has stood still for a few seconds.
settle() {
    local last='' now
    while now=$(import -window root -crop 1280x690+0+0 rgb:- | cksum) && [[ $now != "$last" ]]; do
        last=$now
        sleep 4
    done
}
shoot() {
    settle
    import -window root -quality 88 "$root/docs/images/$1.jpg"
}

edit ward.json
zoom 608 374 2
key m
drag 392 230 608 410
drag 608 284 860 356
key d
click 608 320
key s
click 446 356
key t
drag 806 293 842 347
key c
drag 554 374 500 340
pick_prop ceiling_lamp
click 500 320
click 734 320
pick_prop hospital_bed
for x in 437 491 545; do
    drag "$x" 257 "$x" 340
done
click 70 328
key ctrl+a Delete Return
zoom 606 320 1
xdotool mousemove 470 400
shoot editor_rooms

key v e
click 308 375
fill 800 402 "Get out of the ward"
click 800 456
click 800 484
key e
click 601 320
click 1170 439
fill 1170 470 "ward key"
click 1200 706
shoot editor_problems
leave

edit hospital --eye 243,166,17 --look-at 247,181,0
click 608 340
xdotool mousemove 120 600
shoot editor
key e
drag 600 311 600 75
drag 938 442 938 680
click 380 383
shoot editor_story
leave

edit town --eye 196,176,34 --look-at 222,214,0
key h
fill 165 328 1500
click 20 355
click 430 330
sleep 25
click 34 382
shoot editor_horde
leave
