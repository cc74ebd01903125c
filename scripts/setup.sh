# shellcheck shell=bash
# What run.sh, test.sh and the other scripts share. It never changes the caller's folder, and says all that
# it has to say on standard error, so that a program's own output stays clean.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." >/dev/null && pwd -P)
build=$root/build
# The system's own, for which the packages install modules, whatever comes first on the PATH.
python=/usr/bin/python3

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

uses_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# has_package PACKAGE KIND NAME, as in a row of packages.txt.
has_package() {
    if uses_apt; then
        # A package may be listed once for each architecture.
        [[ $(dpkg-query --show --showformat '<${db:Status-Status}>' "$1" 2>/dev/null) == *'<installed>'* ]]
        return
    fi
    case $2 in
        program) command -v "$3" ;;
        header) c++ -x c++ -E - <<<$'#if !__has_include(<'"$3"$'>)\n#error\n#endif' ;;
        module) pkg-config --exists "$3" ;;
        python) "$python" -c "import $3" ;;
        library) [[ $(PATH=$PATH:/sbin ldconfig -p) == *"$3"* ]] ;;
        font) [[ -n $(fc-list "$3") ]] ;;
        folder) [[ -d $3 ]] ;;
    esac >/dev/null 2>&1
}

# install_packages PURPOSE... installs those of packages.txt that are missing.
install_packages() {
    local purpose package kind name missing=() described=()
    while read -r purpose package kind name; do
        if [[ -n $package && " $* " == *" $purpose "* && " ${missing[*]} " != *" $package "* ]] &&
            ! has_package "$package" "$kind" "$name"; then
            missing+=("$package")
            described+=("  $kind $name (in Debian: $package)")
        fi
    done <"$root/scripts/packages.txt"
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ! uses_apt; then
        say "Shamble needs these; install them with your system's package manager and run this again:"
        fail "$(printf '%s\n' "${described[@]}")"
    fi

    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if (($(id -u) != 0)); then
        command -v sudo >/dev/null || fail "Packages are missing. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo "${as_root[@]}")
    fi
    say "Installing the missing packages: ${missing[*]}"
    # One unreachable third-party source fails the update, and need not stop the installation.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 \
        "${missing[@]}" >&2 </dev/null ||
        fail "The installation failed. As root, run: apt-get install ${missing[*]}"
}

# One job a core, as far as the memory of the machine or its container allows, or as many as CMake is told.
job_count() {
    if [[ -n ${CMAKE_BUILD_PARALLEL_LEVEL:-} ]]; then
        echo "$CMAKE_BUILD_PARALLEL_LEVEL"
        return
    fi
    local mebibytes_a_job=1500 mebibytes limit jobs
    mebibytes=$(awk '/^MemAvailable:/ { print int($2 / 1024) }' /proc/meminfo)
    limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
    if [[ $limit == +([0-9]) ]] && ((limit >> 20 < mebibytes)); then
        mebibytes=$((limit >> 20))
    fi
    jobs=$((mebibytes / mebibytes_a_job))
    echo $((jobs < 1 ? 1 : jobs < $(nproc) ? jobs : $(nproc)))
}

# Set SHAMBLE_WARNINGS_ARE_ERRORS to ON or OFF to change that option; the build folder remembers it.
configure_release() {
    local cache=$build/CMakeCache.txt warnings=${SHAMBLE_WARNINGS_ARE_ERRORS:-}
    if [[ -f $cache ]] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache"; then
        rm -f "$cache" "$build/build.ninja" # The project's folder was moved, and CMake would refuse to go on.
    fi
    if [[ -n $warnings || ! -f $cache || ! $build/build.ninja -nt $root/CMakePresets.json ]]; then
        (cd "$root" && cmake --preset release --log-level=WARNING \
            ${warnings:+"-DSHAMBLE_WARNINGS_ARE_ERRORS=$warnings"} >&2)
    fi
}

# build_release TARGET... Scripts that run at once take turns.
build_release() {
    mkdir -p "$build"
    (
        flock 9
        configure_release
        ninja -C "$build" -j "$(job_count)" "$@" >&2 </dev/null
    ) 9>"$build/.lock"
}

# Only the sources that the build writes, for tools that read the code and compile none of it.
generate_headers() {
    install_packages run
    local generated
    build_release shamble_glad
    mapfile -t generated < <(ninja -C "$build" -t targets rule CUSTOM_COMMAND | grep '\.inc$')
    build_release shamble_glad "${generated[@]}"
}
