# shellcheck shell=bash
# Packages of another release of Debian, fetched without installing them and without touching the system's own
# lists. Source setup.sh first.

debian_keys=/usr/share/keyrings/debian-archive-keyring.gpg

# The archive that this system takes its own release from, or the one that DEBIAN_MIRROR names.
debian_mirror() {
    local mirror=${DEBIAN_MIRROR:-}
    if [[ -z $mirror ]]; then
        # shellcheck disable=SC2016 # The variables are apt's.
        mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' 2>/dev/null |
            awk '$1 ~ /^(bookworm|trixie|(old)*stable)$/ && !found++ { print $2 }') || true
    fi
    [[ -n $mirror ]] || fail "This system is not Debian 12 or 13. Set DEBIAN_MIRROR to an archive of Debian's."
    echo "$mirror"
}

# open_archive RELEASE [deb-src] reads the list of its packages, and perhaps of their sources, for archive_apt.
open_archive() {
    local type mirror
    mirror=$(debian_mirror)
    archive=${build:?}/archives/$1
    mkdir -p "$archive"/{lists,archives}/partial
    for type in deb "${@:2}"; do
        echo "$type [arch=amd64 signed-by=$debian_keys] $mirror $1 main"
    done >"$archive/sources.list"
    cat >"$archive/apt.conf" <<END
Dir::Etc::SourceList "$archive/sources.list";
Dir::Etc::SourceParts "/dev/null";
Dir::State::Lists "$archive/lists";
Dir::State::Status "/dev/null";
Dir::Cache "$archive";
Dir::Cache::PkgCache "pkgcache.bin";
APT::Architecture "amd64";
APT::Get::List-Cleanup "false";
APT::Sandbox::User "$(id -un)";
Acquire::GzipIndexes "false";
Acquire::Languages "none";
Acquire::Retries "5";
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
END
    archive_apt -qq --error-on=any update
}

archive_apt() {
    apt-get -c "$archive/apt.conf" "$@" </dev/null
}

# unpack_packages FOLDER PACKAGE... puts the files of just those packages below FOLDER.
unpack_packages() {
    local folder=$1 downloads package
    shift
    mkdir -p "$folder"
    downloads=$(mktemp -d "$archive/downloads-XXXXXX")
    (cd "$downloads" && archive_apt -qq download "$@")
    for package in "$downloads"/*.deb; do
        dpkg-deb --extract "$package" "$folder"
    done
    rm -r -- "$downloads"
}
