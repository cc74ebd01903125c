#!/usr/bin/env bash
# Cross-builds the libraries for Windows from Debian 13's source packages into build/windows/libraries/usr. One
# is built again only when its version or its recipe changes. Arguments name the only ones to look at.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/../setup.sh"
# shellcheck source=scripts/debian_archive.sh
source "$root/scripts/debian_archive.sh"

libraries=$build/windows/libraries
prefix=$libraries/usr
mingw=x86_64-w64-mingw32
chosen=" $* "

# library PACKAGE RECIPE ARGUMENT... runs the recipe in the package's sources, and keeps its licences.
library() {
    local package=$1 work=$libraries/work/$1 made=$libraries/made/$1 wanted
    shift
    if [[ $chosen != "  " && $chosen != *" $package "* ]]; then
        return
    fi
    wanted=$(archive_apt -qq source --only-source --print-uris "$package" | grep -o '[^ /]*\.dsc ' && echo "$@" &&
        declare -f "$1")
    if [[ -f $made && $(<"$made") == "$wanted" ]]; then
        return
    fi
    say "Building $package for Windows; the log is $work.log"
    rm -rf -- "$work"
    mkdir -p "$work" "$libraries/made"
    (
        cd "$work"
        archive_apt -qq source --only-source --download-only "$package"
        dpkg-source --no-check --extract ./*.dsc source
        cd source
        "$@"
        cp debian/copyright "$prefix/licences/$package.txt"
    ) >"$work.log" 2>&1
    rm -rf -- "$work" "$work.log"
    echo "$wanted" >"$made"
}

# by_cmake OPTIMISATION ARGUMENT...
by_cmake() {
    local flags="$1 -DNDEBUG -w"
    shift
    cmake -S . -B ../build -G Ninja --toolchain "$root/cmake/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="$flags" -DCMAKE_CXX_FLAGS_RELEASE="$flags" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    ninja -C ../build -j "$(job_count)" install
}

# by_autotools ARGUMENT... configures; the recipe then makes what it needs.
by_autotools() {
    [[ -x configure ]] || autoreconf --install
    ./configure --host=$mingw --prefix="$prefix" --disable-{shared,nls,maintainer-mode,dependency-tracking} \
        --enable-static CC=$mingw-gcc-posix CFLAGS="-O2 -w" LDFLAGS="-L$prefix/lib" \
        CPPFLAGS="-I$prefix/include -I$prefix/include/tre" "$@"
}

# by_meson ARGUMENT...
by_meson() {
    cat >../mingw.ini <<END
[binaries]
c = '$mingw-gcc-posix'
cpp = '$mingw-g++-posix'
ar = '$mingw-ar'
pkg-config = 'pkg-config'
[properties]
pkg_config_libdir = '$prefix/lib/pkgconfig'
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
    unpack_packages ../meson meson # Debian 12's is too old for Cairo.
    PYTHONPATH=$PWD/../meson/usr/lib/python3/dist-packages
    export PYTHONPATH
    "$python" ../meson/usr/bin/meson setup ../build --cross-file ../mingw.ini --prefix "$prefix" --libdir lib \
        --default-library static --wrap-mode nodownload --auto-features disabled -Ddebug=false -Doptimization=1 "$@"
    ninja -C ../build -j "$(job_count)" install
}

# With the Makefile that Debian gives a library that has no build system.
by_make() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig CPPFLAGS="-I$prefix/include" CFLAGS="-O2 -fwrapv" CXXFLAGS=-O2 \
        make -j "$(job_count)" CC=$mingw-gcc-posix CXX=$mingw-g++-posix AR=$mingw-ar PREFIX="$prefix" LIBDIR=lib \
        VERSION="$(dpkg-parsechangelog -S Version | sed 's/[+-].*//')" "$@" install-static install-header
}

# Assimp reads zipped Collada files with this part of zlib's sources.
minizip() {
    $mingw-gcc-posix -O2 -c contrib/minizip/{ioapi,unzip}.c
    cp /usr/$mingw/lib/libz.a "$prefix/lib" # Where it lies, the DLL's stub would be found first.
    $mingw-ar rcs "$prefix/lib/libminizip.a" ioapi.o unzip.o
    install -D -m 644 -t "$prefix/include/minizip" contrib/minizip/{ioapi,unzip}.h
    printf '%s\n' "Name: minizip" "Description: minizip" "Version: 1" "Cflags: -I$prefix/include/minizip" \
        "Libs: -L$prefix/lib -lminizip -lz" >"$prefix/lib/pkgconfig/minizip.pc"
}

assimp() {
    # Debian's patches name the scope of every library but in this line for MinGW, and CMake wants all or none.
    sed -i 's/( assimp -static/( assimp PRIVATE -static/' code/CMakeLists.txt
    # What a unity build stumbles on.
    sed -i '1i #pragma once' code/Geometry/GeometryUtils.h
    sed -i 's/^class IOSystem;/#include <assimp\/IOSystem.hpp>/' code/PostProcessing/EmbedTexturesProcess.h
    sed -i 's/\bdesc\b/obj_desc/' code/AssetLib/Obj/ObjFileImporter.cpp # It would silently take another format's.
    printf '\n#undef %s\n' CreateDirectory DeleteFile >>code/Common/DefaultIOSystem.cpp
    by_cmake "$@" -DCMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES="$prefix/include;$prefix/include/utf8cpp"
    sed -i 's/^Libs.private:/& -lminizip -lpugixml/' "$prefix/lib/pkgconfig/assimp.pc"
}

draco() {
    by_cmake "$@"
    sed -i "s|-Iinclude|-I$prefix/include|; s|-Llib|-L$prefix/lib|" "$prefix/lib/pkgconfig/draco.pc"
}

cairo() {
    by_meson -Dfreetype=enabled
    sed -i 's/^Cflags:/& -DCAIRO_WIN32_STATIC_BUILD/; s/^Libs:.*/& -lssp/' "$prefix/lib/pkgconfig/cairo.pc"
}

exif() {
    by_autotools --disable-{docs,static} --enable-shared
    make -j "$(job_count)" -C libexif install
    make install-pkgconfigDATA
}

# The regular expressions that libmagic needs, under the name by which it looks for them.
tre() {
    by_autotools --disable-{agrep,approx}
    make -j "$(job_count)" SUBDIRS="local_includes lib" install
    cp "$prefix/lib/libtre.a" "$prefix/lib/libgnurx.a"
}

magic() {
    by_autotools --disable-{zlib,bzlib,xzlib,zstdlib,lzlib,libseccomp} ac_cv_lib_gnurx_regexec=yes
    make -C src magic.h
    make -j "$(job_count)" -C src install-libLTLIBRARIES install-nodist_includeHEADERS
    make install-pkgconfigexecDATA
    sed -i 's/^Libs.private:.*/Libs.private: -lgnurx -lshlwapi/' "$prefix/lib/pkgconfig/libmagic.pc"
}

install_packages run mingw windows
open_archive trixie deb-src

header_only=(libcli11-dev libglm-dev libosmium2-dev libprotozero-dev libtinygltf-dev libutfcpp-dev
    nlohmann-json3-dev rapidjson-dev)
unpack_packages "$libraries" "${header_only[@]}"
mkdir -p "$prefix"/{licences,lib/pkgconfig}
for package in "${header_only[@]}"; do
    cp "$prefix/share/doc/$package/copyright" "$prefix/licences/${package%-dev}.txt"
done
# What the compiler and the loader's generator put into a program, and the texts that the notices refer to.
for package in gcc-mingw-w64-base mingw-w64-common python3-glad; do
    cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
done
for licence in Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 MPL-1.1; do
    cp "/usr/share/common-licenses/$licence" "$prefix/licences/$licence.txt"
done

library fmtlib by_cmake -O2 -DFMT_TEST=OFF -DFMT_DOC=OFF
library googletest by_cmake -O0
library libzstd by_cmake -O2 -S build/cmake -DZSTD_BUILD_{SHARED,PROGRAMS,TESTS,DICTBUILDER}=OFF \
    -DZSTD_LEGACY_SUPPORT=OFF
library libpng1.6 by_cmake -O2 -DPNG_{SHARED,TESTS,TOOLS}=OFF
library libstb by_make \
    SRCS="stb_dxt.c stb_image.c stb_image_write.c deprecated/stb_image_resize.c stb_rect_pack_truetype.c stb_vorbis.c"
library glfw3 by_cmake -O2 -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
library freetype by_cmake -O1 -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
library imgui by_make LIBS=freetype2 SRCS="imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp \
    misc/cpp/imgui_stdlib.cpp misc/freetype/imgui_freetype.cpp backends/imgui_impl_glfw.cpp \
    backends/imgui_impl_opengl3.cpp"
library meshoptimizer by_cmake -O2
library libwebp by_cmake -O1 -DWEBP_ENABLE_SIMD=OFF \
    -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF
library benchmark by_cmake -O1 -DCMAKE_UNITY_BUILD=ON -DBENCHMARK_ENABLE_{TESTING,WERROR}=OFF \
    -DGIT_VERSION=v0.0.0
library recastnavigation by_cmake -O2 -DRECASTNAVIGATION_{DEMO,TESTS,EXAMPLES}=OFF
# These two are DLLs, so that users can replace them as their licence (LGPL) requires.
library libexif exif
library openal-soft by_cmake -O1 -DALSOFT_{UTILS,EXAMPLES,EAX,BUILD_IMPORT_LIB,UPDATE_BUILD_VERSION}=OFF \
    -DALSOFT_INSTALL_{CONFIG,HRTF_DATA,AMBDEC_PRESETS}=OFF -DALSOFT_BACKEND_{WINMM,DSOUND}=OFF \
    -DALSOFT_REQUIRE_WASAPI=ON
library libogg by_cmake -O2 -DINSTALL_DOCS=OFF
library libvorbis by_cmake -O2
library tre tre
library file magic
library pixman by_meson
library cairo cairo
library pugixml by_cmake -O2
library expat by_cmake -O2 -S expat -DEXPAT_{SHARED_LIBS,BUILD_TOOLS,BUILD_EXAMPLES,BUILD_TESTS,BUILD_DOCS}=OFF
library zlib minizip
library draco draco -O1 -DCMAKE_UNITY_BUILD=ON
library assimp assimp -O1 -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=12 -DASSIMP_NO_EXPORT=ON \
    -DASSIMP_{BUILD_TESTS,BUILD_ZLIB,WARNINGS_AS_ERRORS,BUILD_ALL_IMPORTERS_BY_DEFAULT}=OFF \
    -DASSIMP_BUILD_{COLLADA,FBX,OBJ}_IMPORTER=ON

{
    echo "The libraries were built from these source packages of Debian 13, by scripts/windows/libraries.sh:"
    head -q -n 1 "$libraries"/made/*
} >"$prefix/licences/SOURCES.txt"
