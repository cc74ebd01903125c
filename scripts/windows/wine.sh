# shellcheck shell=bash
# A Wine and an X server of the script's own. Source setup.sh first.

# They end with the script. One that another has started is used as it is.
start_wine() {
    local number
    if [[ ${WINEPREFIX:-} == "${build:?}/windows/wine" ]]; then
        return
    fi
    install_packages test wine
    export WINEPREFIX=$build/windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # Without .NET and a browser, which it would offer to download, and without entries in the user's menu.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    unset WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
    read -r number < <(exec Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset 2>/dev/null)
    x_server=$!
    export DISPLAY=:$number
    trap 'wineserver --kill || true; kill "$x_server"' EXIT
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    # Its services would otherwise be started by the first test, and keep that test's output open.
    wine wineboot --init >/dev/null 2>&1
    # So would its desktop, which lasts only while some program runs. This one waits until the script ends.
    # shellcheck disable=SC2034 # It only has to stay open.
    exec {desktop_holder}> >(wine cmd >/dev/null 2>&1)
    wine rundll32 </dev/null >/dev/null 2>&1
}
