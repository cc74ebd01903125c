#!/usr/bin/env bash
# Checks the sources: scripts/lint.sh [format] [shell] [python] [includes] [tidy]. With no argument, all.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"
cd "$root"

# sources FIND_TEST... lists our files that pass the test, each ending in a zero byte.
sources() {
    find . \( -path ./build -o -path ./shared -o -name '.?*' \) -prune -o -type f \( "$@" \) -print0 | sort -z
}

check_format() {
    sources -name '*.cpp' -o -name '*.hpp' -o -name '*.h' | xargs -0 clang-format --dry-run --Werror
}

check_shell() {
    sources -name '*.sh' | xargs -0 shellcheck --external-sources .ci/run
}

check_python() {
    sources -name '*.py' | xargs -0 "$python" -m flake8
    sources -name '*.py' -not -path './tests/*' | xargs -0 "$python" -m mypy --cache-dir "$build/mypy"
}

check_includes() {
    generate_headers
    "$python" -B scripts/check_includes.py "$build" "$(job_count)"
}

# The release build's unity files cover every source and parse each library's headers only once.
check_tidy() {
    generate_headers
    sed -n 's/^ *"file": "\(.*\.\(cxx\|cpp\)\)",\?$/\1/p' "$build/compile_commands.json" | sort -u |
        xargs -d '\n' -n 1 -P "$(job_count)" \
            clang-tidy -p "$build" --quiet --extra-arg=-Wno-unknown-warning-option 2>&1 |
        sed -u '/^[0-9]* warnings\? generated\.$/d'
}

if (($# == 0)); then
    set -- format shell python includes tidy
fi
for check in "$@"; do
    declare -F "check_$check" >/dev/null || fail "Usage: $0 [format] [shell] [python] [includes] [tidy]"
done
install_packages lint
for check in "$@"; do
    say "Checking: $check"
    "check_$check"
done
