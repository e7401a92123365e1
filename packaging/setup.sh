# shellcheck shell=bash
# Sets up the build environment, outside the checkout. Sourced by the scripts that need it.

traitmark_home=${XDG_DATA_HOME:-$HOME/.local/share}/traitmark
export TRAITMARK_ENV=$traitmark_home/env

# Prints the path of a conda client, downloading micromamba where there is none.
conda_client() {
  type -P micromamba || type -P mamba || type -P conda || {
    local client=$traitmark_home/micromamba platform
    platform=linux-$(uname -m | sed s/x86_64/64/)
    local url=https://github.com/mamba-org/micromamba-releases/releases/latest/download
    if [[ ! -x $client ]]; then
      if type -P curl >/dev/null; then
        curl -fsSL -o "$client.part" "$url/micromamba-$platform"
      else
        wget -qO "$client.part" "$url/micromamba-$platform"
      fi || {
        echo "Could not download micromamba. Install it or conda, and run this again." >&2
        return 2
      }
      chmod +x "$client.part" && mv "$client.part" "$client"
    fi
    echo "$client"
  }
}

# ensure_environment FILE FOLDER: makes FOLDER the environment that FILE describes.
ensure_environment() {
  cmp -s "$1" "$2/environment.yml" && return
  echo "Installing the tools and libraries of $1 into $2 ..."
  mkdir -p "$traitmark_home"
  local client
  client=$(conda_client)
  rm -rf "$2"
  "$client" env create --yes --quiet --prefix "$2" --file "$1"
  cp "$1" "$2/environment.yml"
}

# ensure_qcustomplot FOLDER: unpacks Debian's QCustomPlot into the environment, without root.
# On other systems CMake builds it from source.
ensure_qcustomplot() (
  [[ -f $1/include/qcustomplot.h ]] || ! type -P apt-get >/dev/null && return
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || return
  mkdir -p lists/partial cache
  apt=(apt-get -qq -o "Dir::State::lists=$scratch/lists" -o "Dir::Cache=$scratch/cache"
    -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" download libqcustomplot-dev libqcustomplot2.1-qt6
  for package in *.deb; do dpkg -x "$package" files; done
  cp -a files/usr/lib/*/libQCustomPlotQt6.so* "$1/lib/"
  cp files/usr/include/qcustomplot.h "$1/include/"
)

# Makes TRAITMARK_ENV hold all that the build needs. Call it from the root of the checkout.
ensure_build_environment() {
  ensure_environment packaging/environment.yml "$TRAITMARK_ENV"
  ensure_qcustomplot "$TRAITMARK_ENV"
}
