#!/usr/bin/env bash
# Makes a folder that tests and times Shamble on a machine that has only a driver: copy it there and run its run.sh.
#   scripts/gpu_report.sh [FOLDER [BUILD]]    by default build/gpu-report, from the release build, made first
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"

most_mebibytes=60
programs=(shamble shamble-bake shamble-bench)
[[ $# -le 2 && ${1:-} != -* ]] || fail "Usage: $0 [FOLDER [BUILD]]"
folder=${1:-$build/gpu-report}
if [[ -e $folder && ! -f $folder/bakes.txt && -n $(ls -A -- "$folder") ]]; then
    fail "$folder: it is there already, and not a folder that this script made."
fi
if (($# == 2)); then
    build=$2
else
    install_packages run
    build_release "${programs[@]}"
fi

rm -rf -- "${folder:?}"/{bin,lib,share}
mkdir -p -- "$folder"/{bin,lib,share/shamble}
cp -- "$build/bakes.txt" "$root"/scripts/gpu_report/* "$root/LICENSE" "$folder"
for program in "${programs[@]}"; do
    strip -o "$folder/bin/$program" "$build/bin/$program"
done
# The baked characters alone would pass the limit, so the models go in their place.
tar -c -C "$build/share/shamble" --exclude '*.imp' . | tar -x -C "$folder/share/shamble"
cp -r -- "$root/assets/models" "$folder/share/shamble"

# All libraries but the C library's own, which must be the machine's. libGL is loaded at run time, for the HUD.
libgl=$(PATH=$PATH:/sbin ldconfig -p | awk '$1 == "libGL.so.1" && !found++ { print $NF }')
{
    echo "$libgl"
    ldd "$folder"/bin/* "$libgl" | awk '$2 == "=>" && $1 !~ /^lib(c|m|dl|rt|pthread)\.so/ { print $3 }'
} | sort -u | xargs -d '\n' cp -L -t "$folder/lib"

mebibytes=$(du -smc --apparent-size -- "$folder"/{bin,lib,share} | awk 'END { print $1 }')
((mebibytes < most_mebibytes)) || fail "$folder has $mebibytes MiB, and may have less than $most_mebibytes."
say "Made $folder, of $mebibytes MiB. On the machine to be measured, run its run.sh."
