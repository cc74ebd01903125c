#!/usr/bin/env bash
# Draws the pictures of the README and the docs again, into docs/images. It needs ImageMagick.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"

install_packages run pictures
build_release shamble shamble_assets

# shoot NAME FLAGS... is drawn at twice the size that is kept.
shoot() {
    local name=$1
    shift
    "$build/bin/shamble" --headless --size 2560x1440 --screenshot "$build/$name.png" "$@"
    convert "$build/$name.png" -resize 50% -quality 88 "$root/docs/images/$name.jpg"
}

shoot siege --mode siege --zombies 100000 --autoplay --ticks 600
shoot street --mode sandbox --zombies 12000 --ticks 100 --hour 22 --eye 220,212,3.4 --look-at 228,236,1.6
shoot aerial --mode sandbox --zombies 60000 --ticks 60 --eye 176,166,30 --look-at 230,230,0
shoot face --mode sandbox --zombies 1500 --ticks 200 --hour 15 --eye 225.5,229.2,1.55 --look-at 226.5,233,1.35
samples=${SHAMBLE_SAMPLES:-$root/../shared/samples}
if [[ -f $samples/towns/helsinki.osm.pbf ]]; then
    shoot helsinki --mode sandbox --level "$samples/towns/helsinki.osm.pbf" --civilians 200000 --zombies 5 \
        --ticks 3600 --hour 16 --eye 548,728,30 --look-at 540,800,0
fi
shoot hospital --mode story --objective 8 --ticks 240 --eye 234.3,183.2,1.7 --look-at 243,184.4,0.8
shoot theatre --mode story --objective 19 --ticks 30 --eye 291.2,177,1.75 --look-at 286.5,179.6,1.35
