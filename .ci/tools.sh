# shellcheck shell=bash
# Installs the compilers, the browsers and the linters that are missing, and names the two extra rustcs.

packages=(gcc-multilib g++-multilib libc6-dev tcc gcc-mingw-w64-i686-win32 chromium fonts-noto-cjk shellcheck)
packages+=(firefox-esr fp-compiler)
command -v javac >/dev/null || packages+=(default-jdk-headless)
python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3-venv)
command -v npm >/dev/null || packages+=(npm)
# The rustc of Debian 12 is the old one, and it installs in a tenth of the time that others take.
if grep -qx VERSION_CODENAME=bookworm /etc/os-release; then
  packages+=(rustc)
  : "${FRONTIER_OLD_RUSTC:=/usr/bin/rustc}"
fi
if ! dpkg --status "${packages[@]}" >/dev/null 2>&1; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
fi

problemtools=${XDG_CACHE_HOME:-$HOME/.cache}/frontier/problemtools-1.20260907
export FRONTIER_VERIFYPROBLEM=$problemtools/bin/verifyproblem
if [[ ! -x $FRONTIER_VERIFYPROBLEM ]]; then
  python3 -m venv "$problemtools"
  "$problemtools/bin/pip" install --quiet --no-compile "problemtools==${problemtools##*-}"
fi

# Prints the path of a rustc of version $1, with the host's target and any others that follow.
rustc_of() {
  local version=$1 folder=${XDG_CACHE_HOME:-$HOME/.cache}/frontier/rust-$1
  shift
  if command -v micromamba >/dev/null; then
    local target options=(-qy -p "$folder" --no-deps -c conda-forge)
    [[ -x $folder/bin/rustc ]] || micromamba create "${options[@]}" "rust=$version" >&2 || return
    for target in x86_64-unknown-linux-gnu "$@"; do
      compgen -G "$folder/lib/rustlib/$target/lib/libstd-*.rlib" >/dev/null ||
        micromamba install "${options[@]}" "rust-std-$target=$version" >&2 || return
    done
    echo "$folder/bin/rustc"
  else
    rustup toolchain install --profile minimal "$version" "${@/#/--target=}" >&2 || return
    rustup which --toolchain "$version" rustc
  fi
}

FRONTIER_OLD_RUSTC=${FRONTIER_OLD_RUSTC:-$(rustc_of 1.63.0)}
FRONTIER_WASM_RUSTC=$(rustc_of 1.94.0 wasm32-unknown-unknown aarch64-apple-darwin)
export FRONTIER_OLD_RUSTC FRONTIER_WASM_RUSTC
