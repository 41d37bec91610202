# Shared by the scripts that build the project. They run from its root.
# shellcheck shell=bash disable=SC2034

BUILD_DIR=${BUILD_DIR:-_build}

# Each need is "DEBIAN_PACKAGE KIND WHAT": the package, and how to tell on any system that it is there.
BUILD_NEEDS=(
  "gcc program cc"
  "libc6-dev header stdio.h"
  "meson program meson"
  "ninja-build program ninja"
  "pkg-config program pkg-config"
  "gettext program msgfmt"
  "libgtk-4-dev module gtk4"
  "libepoxy-dev module epoxy"
  "liblcms2-dev module lcms2"
  "libexif-dev module libexif"
  "libjpeg-dev module libjpeg"
  "libpng-dev module libpng"
  "libtiff-dev module libtiff-4"
  "libwebp-dev module libwebpdemux"
  "gobject-introspection program g-ir-scanner"
  "libgirepository1.0-dev module gobject-introspection-1.0"
  "libarchive-dev module libarchive"
  "libxml2-dev module libxml-2.0"
  "libpoppler-glib-dev optional poppler-glib"
  "libgl1-mesa-dri debian -"
  "libegl1 debian -"
  "libgles2 debian -"
  "librsvg2-common debian -"
  "fonts-dejavu-core debian -"
)

TEST_NEEDS=(
  "mold program mold"
  "xvfb program Xvfb"
  "mesa-vulkan-drivers debian -"
  "xdotool program xdotool"
  "x11-apps program xwd"
  "libxtst-dev module xtst"
  "libwayland-dev module wayland-server"
  "wayland-protocols module wayland-protocols"
  "libxkbcommon-dev module xkbcommon"
  "python3-gi python gi"
  "python3-pil python PIL"
  "dbus-daemon program dbus-run-session"
  "at-spi2-core debian -"
  "gir1.2-atspi-2.0 debian -"
  "locales debian -"
  "git program git"
  "xz-utils program xz"
  "valac program vapigen"
  "gjs program gjs"
  "blueprint-compiler program blueprint-compiler"
  "gi-docgen program gi-docgen"
  "appstream program appstreamcli"
  "desktop-file-utils program desktop-file-validate"
  "flatpak-builder program flatpak-builder"
  "libadwaita-1-dev optional libadwaita-1"
  "libchipmunk-dev debian -"
  "abigail-tools program abidiff"
)

PACKAGE_NEEDS=(
  "build-essential debian -"
  "debhelper program dh"
  "lintian program lintian"
  "valac program vapigen"
  "gi-docgen program gi-docgen"
)

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
  [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null | sort -u | grep -cx installed)" = 1 ]
}

is_met() {
  local package=$1 kind=$2 what=$3

  case $kind in
    program) command -v "$what" >/dev/null ;;
    header) echo "#include <$what>" | cc -E - >/dev/null 2>&1 ;;
    module) pkg-config --exists "$what" 2>/dev/null ;;
    python) python3 -c "import $what" 2>/dev/null || /usr/bin/python3 -c "import $what" 2>/dev/null ;;
    optional) ! has_apt || pkg-config --exists "$what" 2>/dev/null ;;
    debian) ! has_apt || is_installed "$package" ;;
  esac
}

# Installs what is missing with apt. Without apt, it names what is missing and fails.
ensure() {
  local need package kind what packages=() names=() as_root=()

  for need in "$@"; do
    read -r package kind what <<<"$need"
    if ! is_met "$package" "$kind" "$what"; then
      packages+=("$package")
      names+=("$what ($kind; in Debian, $package)")
    fi
  done
  [ ${#packages[@]} -gt 0 ] || return 0

  if ! has_apt; then
    echo "Install these with your system's package manager, then run this again:" >&2
    printf '  %s\n' "${names[@]}" >&2
    return 1
  fi

  if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${packages[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi

  echo "Installing ${packages[*]}"
  # One unreachable source need not stop the install.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}"
}

# Sets up the build folder, or changes its options.
configure() {
  if [ -e "$BUILD_DIR/build.ninja" ]; then
    meson configure "$BUILD_DIR" "$@"
  else
    meson setup "$BUILD_DIR" "$@"
  fi
}

build() {
  configure "$@" && meson compile -C "$BUILD_DIR"
}
