#!/usr/bin/env bash
# Checks the syntax of the sources for other systems, without building anything for them:
#   debian13  Debian 13's compiler and libraries
#   newest    the same, but with conda-forge's fmt, Assimp and Dear ImGui, and not the tests; it needs micromamba
#   windows   MinGW with Debian 13's libraries, from whose sources scripts/windows.sh builds
# With no argument, the last two. What it fetches is kept in build/portability. It needs Debian on x86-64.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"
# shellcheck source=scripts/debian_archive.sh
source "$root/scripts/debian_archive.sh"

folder=$build/portability
# Named, so that a new release breaks nobody's work by itself. Raise them when there is one.
newest=(fmt=12.2.0 assimp=6.0.5 imgui=1.92.8)

# fetch NAME FUNCTION ARGUMENT... fills a folder, unless it has been filled with those arguments.
fetch() {
    local target=$folder/$1
    shift
    if [[ ! -f $target.done || $(<"$target.done") != "$*" ]]; then
        rm -rf -- "$target"
        "$1" "$target" "${@:2}" >&2 </dev/null
        echo "$*" >"$target.done"
    fi
}

debian_packages() {
    open_archive trixie
    unpack_packages "$@"
}

# With those that they include, but for the C library's: MinGW must not find a POSIX header.
debian_headers() {
    local packages
    open_archive trixie
    packages=$(archive_apt --simulate --no-install-recommends install "${@:2}" |
        awk '$1 == "Inst" && $2 ~ /-dev$/ && $2 !~ /^(libc6?|linux-libc|libcrypt|libboost.*|libstdc.*|libgcc.*)-dev$/ { print $2 }')
    # shellcheck disable=SC2086 # They are words.
    unpack_packages "$1" $packages
}

conda_headers() {
    command -v micromamba >/dev/null || fail "The newest libraries come from conda-forge, which needs micromamba on the PATH."
    micromamba create --yes --quiet --no-deps --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}

if (($# == 0)); then
    set -- newest windows
fi
for system in "$@"; do
    [[ $system == @(debian13|newest|windows) ]] || fail "Usage: $0 [debian13] [newest] [windows]"
done

generate_headers
mkdir -p "$folder"
mapfile -t libraries < <(awk '$1 == "run" && $2 ~ /-dev$/ { print $2 }' "$root/scripts/packages.txt")
fetch libraries debian_headers "${libraries[@]}"
for system in "$@"; do
    if [[ $system == windows ]]; then
        install_packages mingw
    else
        fetch compiler debian_packages {g++,gcc,cpp}-14-x86-64-linux-gnu lib{gcc,stdc++}-14-dev libc6{,-dev} \
            linux-libc-dev libgmp10 libisl23 libmpc3 libmpfr6 libzstd1 zlib1g
    fi
    if [[ $system == newest ]]; then
        fetch newest conda_headers "${newest[@]}"
    fi
done

"$python" -B "$root/scripts/check_syntax.py" --jobs "$(job_count)" "$build" "$@"
