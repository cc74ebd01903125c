#!/usr/bin/env bash
# Bakes Shamble's assets, checks this machine's GPU, times every benchmark and takes pictures. It leaves
# REPORT/report.md, and all of REPORT in REPORT.tar.gz. A step that fails is reported, and the rest go on.
#   run.sh [--seconds N] [--only REGEX] [REPORT]    by default 480 s, every benchmark, and ./report
set -uo pipefail
shopt -s extglob
export LC_ALL=C
here=$(cd -- "$(dirname -- "$(readlink -f -- "$0")")" >/dev/null && pwd -P)

refuse() {
    printf '%s\n' "$*" >&2
    exit 2
}

seconds=480 only=. report=report
while (($# > 0)); do
    case $1 in
        --seconds) seconds=${2:-} && shift ;;
        --only) only=${2:-} && shift ;;
        -*) refuse "Usage: $0 [--seconds N] [--only REGEX] [REPORT]" ;;
        *) report=${1%/} ;;
    esac
    shift
done
[[ $seconds == [1-9]*([0-9]) ]] || refuse "--seconds $seconds: it must be a whole number above 0"
grep -E -- "$only" </dev/null
(($? < 2)) || refuse "--only $only: it is not a regular expression"
[[ ! -e $report ]] || refuse "$report: it is there already; remove it, or name another folder"
mkdir -p -- "$report"/{logs,pictures} || refuse "$report: the folder can't be made"
report=$(realpath -- "$report")
scratch=$(mktemp -d -t shamble-report-XXXXXX) || refuse "No temporary folder can be made."
trap 'rm -rf -- "$scratch"' EXIT

# The machine's own libraries come first, since its driver may need newer ones than those that were brought.
export LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}/usr/lib/$HOSTTYPE-linux-gnu:/usr/lib64:/usr/lib:$here/lib
# Containers have NVIDIA's driver in /usr/local/nvidia.
: "${__EGL_VENDOR_LIBRARY_DIRS:=/etc/glvnd/egl_vendor.d:/usr/local/nvidia/share/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d}"
export __EGL_VENDOR_LIBRARY_DIRS XDG_CACHE_HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch
bench=$here/bin/shamble-bench
assets=$here/share/shamble
deadline=$((seconds - 10)) # The rest is for writing the report.
steps=() failures=() passed=true doubt=

# step NAME MOST_SECONDS COMMAND...
step() {
    local name=$1 limit=$(($2 < deadline - SECONDS ? $2 : deadline - SECONDS)) start=$SECONDS outcome=ok
    local log=$report/logs/${1//+([ ,\/])/-}.txt
    if ((limit <= 0)); then
        outcome="not run: out of time"
    else
        # Within the braces, the shell's word of a crash goes to the log too.
        { timeout --kill-after 3 "$limit" "${@:3}" </dev/null; } >"$log" 2>&1
        local status=$?
        if ((status != 0)); then
            outcome="FAILED with status $status"
            ((status != 124)) || outcome="FAILED: stopped after $limit s"
            failures+=("### $name" "" "$(grep -v '^ok ' "$log" | tail -n 20 | cut -c 1-300 | sed 's/^/    /')" "")
        fi
    fi
    [[ $outcome == ok ]] || passed=false
    steps+=("| $name | $((SECONDS - start)) | $outcome |")
    printf '%4d s  %s: %s\n' "$SECONDS" "$name" "$outcome" >&2
}

# The first run bakes them all, and a later one those that are missing.
bake() {
    local model output flags
    while read -r model output flags; do
        [[ -e $assets/$output ]] || echo "models/$model -o $output${flags:+ $flags}"
    done <"$here/bakes.txt" >"$scratch/bakes"
    step bake 200 env -C "$assets" xargs --arg-file "$scratch/bakes" -r -L 1 -P 4 "$here/bin/shamble-bake"
}

# picture NAME FLAGS...
picture() {
    step "picture $1" 30 "$here/bin/shamble" --mode sandbox --headless --ticks 120 --json "${horde[@]}" \
        --screenshot "$report/pictures/$1.png" "${@:2}"
}

# measure VARIANT NAMES FLAGS... times the listed benchmarks whose names match, a process for each family.
measure() {
    local names family chosen
    names=$(grep -E -- "$2" <<<"$listed")
    mkdir -p "$scratch/results/$1"
    while read -r family; do
        chosen=$(grep -E "^$family(/|$)" <<<"$names" | paste -s -d '|')
        [[ $chosen == *'|'* ]] || family=$chosen
        step "$family, $1" 60 "$bench" "--benchmark_filter=^($chosen)/" "${picture_size[@]}" "${@:3}" \
            "--benchmark_out=$scratch/results/$1/$(printf %03d ${#steps[@]}).json"
    done < <(cut -d / -f 1,2 <<<"$names" | uniq | grep .)
}

measure_each() {
    local name
    while read -r name; do
        measure default "^$name$"
    done
}

write_report() {
    local variant parts results=()
    for variant in default other-kernels medium low; do
        parts=("$scratch/results/$variant"/*.json)
        [[ -e ${parts[0]} || $variant == default ]] || continue
        results+=("$report/$variant.json")
        awk -f "$here/merge.awk" "${parts[@]}" >"$report/$variant.json" 2>/dev/null
    done
    local tables
    tables=$(awk -f "$here/tables.awk" "$here/targets.txt" "${results[@]}") || passed=false
    printf '%s\n' "# Shamble on this machine" "" \
        "$(grep -s -m 1 '; commit ' "$report/logs/check.txt" || echo "No OpenGL device answered.")" "" \
        "$(uname -sm), $(nproc) cores of$(grep -m 1 '^model name' /proc/cpuinfo | cut -d : -f 2); $(date -u +%F)." "" \
        "$($passed && echo "Everything passed" || echo "**Not everything passed**"), in $SECONDS s." "" \
        ${doubt:+"$doubt" ""} "$tables" "" "## Steps" "" "| Step | Seconds | |" "|---|---|---|" "${steps[@]}" "" "${failures[@]}" "## Pictures"
    for each in "$report"/pictures/*.png; do
        [[ ! -e $each ]] || printf '\n![%s](pictures/%s)\n' "${each##*/}" "${each##*/}"
    done
}

bake
step check 90 "$bench" --check --pictures "$report/pictures/check"
$passed || doubt="**The device did not pass its check, so it may not have done the work that is timed below.**"
step "check without extensions" 45 "$bench" --check --kernels gpu --no-extensions

# These are the sizes that suit the device, which are under a million only in software.
step list 20 "$bench" --benchmark_list_tests
listed=$(sed -n 's|/iterations:.*||p' "$report/logs/list.txt" 2>/dev/null)
if grep -q '/1000000$' <<<"$listed"; then
    other_kernels=cpu picture_size=() horde=(--level city --zombies 1000000 --size 1920x1080) preset_size=1000000
else
    other_kernels=gpu picture_size=(--size 640x360) horde=(--size 640x360) preset_size=10000
fi
listed=$(grep -E -- "$only" <<<"$listed")

picture street --quality high
picture street-low --quality low
picture aerial --quality high --camera aerial

# What matters most comes first, in case time runs out. A large horde has a process to itself.
small='/[0-9]{1,7}$|^(limit|bake)/'
measure default "$small"
large=$(grep -Ev "$small" <<<"$listed")
targeted=$(cut -d ' ' -f 1 "$here/targets.txt")
measure_each < <(grep -xF "$targeted" <<<"$large")
measure other-kernels '^(tick|draw|frame)/.*/[0-9]{1,7}$' --kernels "$other_kernels"
for preset in medium low; do
    measure "$preset" "^frame/.*/$preset_size$" --quality "$preset"
done
measure_each < <(grep -vxF "$targeted" <<<"$large")

write_report >"$report/report.md"
tar -c -C "$(dirname -- "$report")" -- "$(basename -- "$report")" | gzip >"$report.tar.gz" || passed=false
cat -- "$report/report.md"
$passed
