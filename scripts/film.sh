#!/usr/bin/env bash
# Makes the README's moving picture, docs/images/horde.webp: scripts/film.sh [stage] [preview] [draw] [pack].
# With no argument, all but the preview. Each step keeps its result in build/film, and the capital names below
# can be set in the environment, so that a shot can be tried again without the steps before it.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"

# Ticks of the siege: where staging stops, where filming starts, and how long it lasts.
: "${STAGED:=5820}" "${FROM:=5932}" "${TICKS:=300}"
# From the top of the pile beside the player's tower, out along the wall.
: "${EYE:=277.85,120.1,5.9}" "${LOOK_AT:=277.2,121.2,5.4}" "${END_EYE:=338,158,36}" "${END_LOOK_AT:=258,149,0}"
: "${HOUR:=12}" "${FPS:=15}" "${WIDTH:=768}" "${PICTURE:=$root/docs/images/horde.webp}"
most_bytes=5000000
folder=$build/film

shamble() {
    "$build/bin/shamble" --headless "$@"
}

# The bot shuts the gates and then stands still. In play the assaults are minutes apart; here all come at once.
step_stage() {
    shamble --mode siege --zombies 100000 --difficulty easy --autoplay --ticks 600 --save "$folder/gates.json"
    sed -i -E 's/"release_tick": [0-9]+/"release_tick": 0/' "$folder/gates.json"
    rm -f "$folder/siege.json"
    shamble --load "$folder/gates.json" --ticks $((STAGED - 600)) --save "$folder/siege.json"
}

# film FILE FLAGS...
film() {
    local report
    report=$(shamble --load "$folder/siege.json" --video-from $((FROM - STAGED)) --ticks $((FROM - STAGED + TICKS)) \
        --eye "$EYE" --look-at "$LOOK_AT" --end-eye "$END_EYE" --end-look-at "$END_LOOK_AT" \
        ${HOUR:+--hour "$HOUR"} --video "$@")
    [[ $report == playing* ]] || fail "The siege ended before the film did ($report). Lower FROM."
}

step_preview() {
    film "$folder/preview.mp4" --size 480x270 --quality low --fps 3
    ffmpeg -v error -nostdin -y -i "file:$folder/preview.mp4" -vf "tile=3x$(((TICKS + 59) / 60))" -frames:v 1 \
        -update 1 "file:$folder/preview.png"
    say "Its frames are in $folder/preview.png"
}

# At twice the size that is kept.
step_draw() {
    film "$folder/horde.mp4" --size $((2 * WIDTH))x$((2 * WIDTH * 9 / 16)) --quality high --fps "$FPS"
}

# At the best quality that fits, and the last frame stays for a second. Each frame is whole: libwebp_anim would keep
# blocks of the one before, which stain a moving sky.
step_pack() {
    local quality bytes hold="tpad=stop_mode=clone:stop=1,setpts='PTS+gte(N,$(((TICKS * FPS + 59) / 60)))/TB'"
    for quality in 85 80 70 60 50 40; do
        ffmpeg -v error -nostdin -y -i "file:$folder/horde.mp4" -an -c:v libwebp -quality "$quality" -loop 0 \
            -vf "scale=$WIDTH:-2:flags=area,format=bgra,$hold" -fps_mode passthrough "file:$folder/horde.webp"
        bytes=$(wc -c <"$folder/horde.webp")
        if ((bytes <= most_bytes)); then
            cp "$folder/horde.webp" "$PICTURE"
            say "$PICTURE has $bytes bytes, at quality $quality."
            return
        fi
    done
    fail "The picture has $bytes bytes even at quality $quality, and may have $most_bytes. Lower WIDTH, FPS or TICKS."
}

if (($# == 0)); then
    set -- stage draw pack
fi
for step in "$@"; do
    declare -F "step_$step" >/dev/null || fail "Usage: $0 [stage] [preview] [draw] [pack]"
done
install_packages run pictures
build_release shamble shamble_assets
mkdir -p "$folder"
for step in "$@"; do
    "step_$step"
done
