#!/usr/bin/env bash
# Lints the JavaScript, exports the walker for three.js, starts its page as a user would, and tests that in headless
# Chromium. It needs Node.js 20 and npm. The export and a picture of the page are left in build/export.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"

install_packages run
command -v npm >/dev/null || fail "This check needs Node.js 20 or later, with npm."
build_release shamble-bake shamble_assets

# npm puts its packages beside the files that use them, and those belong in the build folder.
work=$build/export
mkdir -p "$work"
cp "$root"/tests/export/* "$work"
(cd "$work" && npm ci --no-audit --no-fund --loglevel=error --fetch-retries=5 >&2) &
fetching=$!
install_packages browser
wait "$fetching"

say "Checking: eslint"
(cd "$root" && "$work/node_modules/.bin/eslint" --config "$work/eslint.config.js" impostor_bake/export/three tests/export)

say "Checking: the export in Chromium"
cd "$work"
SHAMBLE_BAKE=$build/bin/shamble-bake SHAMBLE_CHARACTER=$build/share/shamble/characters/walker.imp node --test three_test.js
