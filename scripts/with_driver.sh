#!/usr/bin/env bash
# Runs a headless program on another OpenGL driver, with no GPU: scripts/with_driver.sh DRIVER COMMAND...
#   zink         OpenGL over Vulkan, in software
#   amd          a Radeon RX 6800 that compiles and submits everything, and executes nothing
#   amd-builtin  the GPU of a Ryzen 4000, likewise
#   intel        an Iris Xe, likewise
# The first use unpacks the drivers into build/drivers. It needs Debian 12 on x86-64, and micromamba for Zink.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"
# shellcheck source=scripts/debian_archive.sh
source "$root/scripts/debian_archive.sh"

drivers=$build/drivers
debian=$drivers/debian/usr
debian_libraries=$debian/lib/x86_64-linux-gnu

# Mesa from Debian 12's backports, which have its DRM shims.
fetch_debian() {
    grep -qx VERSION_CODENAME=bookworm /etc/os-release ||
        fail "The other drivers come from Debian 12's backports, and this system is not Debian 12."
    install_packages run drivers
    open_archive bookworm-backports
    unpack_packages "$drivers/debian" mesa-drm-shim mesa-libgallium mesa-vulkan-drivers libegl-mesa0 libgbm1 libdrm2 \
        libdrm-amdgpu1 libdrm-intel1 libdrm-dev
}

fetch_zink() {
    command -v micromamba >/dev/null || fail "Zink comes from conda-forge, which needs micromamba on the PATH."
    rm -rf "$drivers/zink"
    micromamba create --yes --quiet --prefix "$drivers/zink" --override-channels --channel conda-forge mesalib=26.2.3
}

# once FUNCTION runs it, unless it has succeeded before.
once() {
    if [[ ! -e $drivers/$1.done ]]; then
        say "Unpacking other OpenGL drivers into $drivers"
        "$1" >&2 </dev/null
        touch "$drivers/$1.done"
    fi
}

build_pretend_intel() {
    local source=$root/tests/drivers/pretend_intel.cpp
    [[ $drivers/pretend_intel.so -nt $source ]] ||
        c++ -std=c++20 -O1 -Wall -Wextra -shared -fPIC -isystem "$debian/include" -isystem "$debian/include/libdrm" \
            "$source" -o "$drivers/pretend_intel.so" -Wl,--no-as-needed "$debian_libraries/libdrm.so.2"
}

driver=${1:-}
if [[ $# -lt 2 || $driver != @(zink|amd|amd-builtin|intel) ]]; then
    fail "Usage: $0 zink|amd|amd-builtin|intel COMMAND..."
fi
shift

mkdir -p "$drivers"
(
    flock 9
    once fetch_debian
    case $driver in
        zink) once fetch_zink ;;
        intel) build_pretend_intel ;;
    esac
) 9>"$drivers/.lock"

# Versions of Mesa that share a cache resize its index under each other, and crash.
settings=("MESA_SHADER_CACHE_DIR=$drivers/cache-$driver" "LD_LIBRARY_PATH=$debian_libraries"
    "__EGL_VENDOR_LIBRARY_FILENAMES=$debian/share/glvnd/egl_vendor.d/50_mesa.json")
case $driver in
    # Zink 26 runs on Debian's lavapipe 25, since lavapipe 26 follows a wild pointer in a loop that no thread is in.
    zink) settings+=("LD_LIBRARY_PATH=$drivers/zink/lib:$debian_libraries" GALLIUM_DRIVER=zink LIBGL_ALWAYS_SOFTWARE=1
        "VK_DRIVER_FILES=$drivers/lavapipe.json" ZINK_DESCRIPTORS=lazy ZINK_DEBUG=quiet)
        sed "s|libvulkan_lvp.so|$debian_libraries/&|" "$debian"/share/vulkan/icd.d/lvp_icd*.json >"$drivers/lavapipe.json" ;;
    amd) settings+=("LD_PRELOAD=libamdgpu_noop_drm_shim.so" AMDGPU_GPU_ID=navi21 AMD_DEBUG=useaco) ;;
    amd-builtin) settings+=("LD_PRELOAD=libamdgpu_noop_drm_shim.so" AMDGPU_GPU_ID=renoir AMD_DEBUG=useaco) ;;
    intel) settings+=("LD_LIBRARY_PATH=$debian_libraries:$drivers" "LD_PRELOAD=pretend_intel.so libnouveau_noop_drm_shim.so"
        MESA_LOADER_DRIVER_OVERRIDE=iris) ;;
esac
exec env "${settings[@]}" "$@"
