#!/usr/bin/env bash
# The installed programs run from an odd path, through a link and through PATH, on their own assets alone.
# shellcheck source=tests/install/common.sh
source "$(dirname -- "$0")/common.sh"

prefix="$scratch/Jeux vidéo/Shamble 1"
install_at "$prefix"
diff -r "$build/share/shamble" "$prefix/share/shamble" || fail "the installed assets are not the build's"
[[ -z $(find "$prefix" -type l) ]] || fail "a link was installed, which could lead to the checkout"

mkdir links
ln -s "$prefix/bin/shamble" links/game
cp "$root/assets/models/props/crate.glb" .
cat >level.json <<<'{"format": "shamble-level", "version": 1, "size": [60, 60], "player_start": [30, 30],
    "props": [{"model": "crate.glb", "position": [30, 35]}]}'
# The game has the baker beside it bake the prop. The HUD needs the font.
expect '"ticks":5,' env XDG_CACHE_HOME="$scratch/cache" MESA_SHADER_CACHE_DIR="${XDG_CACHE_HOME:-${HOME:-$scratch}/.cache}" \
    links/game --mode horde --level level.json --zombies 20 --headless --ticks 5 --size 160x90 --quality low \
    --screenshot game.png --json
compgen -G 'cache/shamble/props/*.imp' >/dev/null || fail "the level's prop was not baked"

PATH=$prefix/bin:$PATH
expect '"alive":20' shamble-sim yard --zombies 20 --goal 30,33 --ticks 5 --plot plot.png --json
expect '"walk"' shamble-bake info "$prefix/share/shamble/characters/walker.imp" --json
expect 'state_hash=' shamble-bench --zombies 50 '--benchmark_filter=^tick/open/50/'

rm "$prefix/share/shamble/characters/walker.imp"
if shamble --mode sandbox --headless --ticks 1 2>errors || ! grep -qF "$prefix/share" errors; then
    fail "without its own walker, the game did not say so: $(<errors)"
fi
