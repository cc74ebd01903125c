#!/usr/bin/env bash
# Runs ./run.sh and then ./test.sh on a copy of the checkout in a fresh Debian 13, which mmdebstrap makes and
# throws away again. With arguments, it runs that command there instead. It needs root, or else the user
# namespaces that mmdebstrap's unshare mode does.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"
# shellcheck source=scripts/debian_archive.sh
source "$root/scripts/debian_archive.sh"

install_packages debian13
if (($# == 0)); then
    set -- sh -c './run.sh && ./test.sh'
fi
samples=${SHAMBLE_SAMPLES:-$root/../shared/samples}
scratch=$(mktemp -d -t shamble-debian13-XXXXXX)
trap 'rm -rf -- "$scratch"' EXIT
chmod a+rx "$scratch"

# The working files, committed or not, and the samples where the tests look for them.
git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null --files-from - --ignore-failed-read --transform 's,^,shamble/,S' -cf "$scratch/files.tar"
if [[ -d $samples ]]; then
    tar -C "$samples" --transform 's,^\.,shared/samples,S' -rf "$scratch/files.tar" .
fi
cat >"$scratch/command" <<END
cd /home/shamble
exec env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 CMAKE_BUILD_PARALLEL_LEVEL=$(job_count) ${*@Q}
END

# shellcheck disable=SC2016 # mmdebstrap gives a hook the root's folder.
mmdebstrap --variant=apt --format=null --keyring="$debian_keys" \
    --dpkgopt=force-unsafe-io \
    --customize-hook="tar-in $scratch/files.tar /home" \
    --customize-hook="upload $scratch/command /home/command" \
    --customize-hook='chroot "$1" bash /home/command' \
    --verbose trixie - "$(debian_mirror)"
say "It passed on Debian 13."
