#!/usr/bin/env bash
# Installs what is missing, builds Shamble and starts it with the given arguments.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/scripts/setup.sh"

install_packages run
build_release shamble shamble-bake shamble-sim shamble-bench shamble_assets

if (($# > 0)) || [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    exec "$build/bin/shamble" "$@"
fi

say "There is no display, so this is a short headless demo that ends with a screenshot."
"$build/bin/shamble" --mode sandbox --headless --camera aerial --ticks 60 --screenshot "$build/demo.png" >&2
echo "$build/demo.png"
