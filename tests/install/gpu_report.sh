#!/usr/bin/env bash
# The folder of scripts/gpu_report.sh runs from an odd path, bakes what it lacks, and goes on past a failed step.
# shellcheck source=tests/install/common.sh
source "$(dirname -- "$0")/common.sh"

folder="$scratch/mesuré ici"
"$root/scripts/gpu_report.sh" "$folder" "$build"
(($(du -sm --apparent-size "$folder" | cut -f 1) <= 60)) || fail "the folder is too large"
[[ -e $folder/lib/libEGL.so.1 && ! -e $folder/lib/libc.so.6 ]] || fail "it has the wrong libraries"
mkdir mine && touch mine/notes
! "$root/scripts/gpu_report.sh" mine "$build" || fail "it took a folder that is not its own"

# Baking everything is the build's test. The game is taken away, so that the pictures fail.
cp -rs "$build"/share/shamble/{characters,props} "$folder/share/shamble"
rm "$folder/share/shamble/props/key.imp" "$folder/bin/shamble"
export MESA_SHADER_CACHE_DIR=${XDG_CACHE_HOME:-${HOME:-$scratch}/.cache}
! "$folder/run.sh" --only '^tick/repulsion/10000$' >/dev/null || fail "a failed step left the status 0"
[[ -s $folder/share/shamble/props/key.imp ]] || fail "the missing prop was not baked"
for line in '; commit ' '^\| check \| [0-9]+ \| ok' '^\| picture aerial .* FAILED with status 127' \
    '^\| tick/repulsion/10000 \| cpu .* [0-9a-f]{16} \|$' '^\| tick/repulsion/10000 \| gpu .* [0-9a-f]{16} \|$' \
    '^\| tick/jam/16000000 .* not measured'; do
    expect "$line" tar -xOf report.tar.gz report/report.md
done
expect 'tick/repulsion/10000 .*%' "$root/scripts/bench_compare.py" report/{default,other-kernels}.json

! "$folder/run.sh" --seconds 1 late >/dev/null || fail "steps that did not run left the status 0"
expect 'check .* not run: out of time' cat late/report.md
expect 'did not pass its check' cat late/report.md
