# shellcheck shell=bash
# Sourced by the project's scripts: the root of the checkout, missing packages, and builds.
# This file, run and test keep to bash 3.2, which macOS has.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cpus=$(getconf _NPROCESSORS_ONLN)
system_name=$(uname -s)
# shellcheck disable=SC2034
main_schemes=(falcon-{256,512,1024} hawk-{256,512,1024} bat-128-256 bat-257-512 bat-769-1024)

fail() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 1
}

# The Homebrew formula for a Debian package, or nothing if Apple's command line tools have it.
formula() {
    case $1 in
    gcc | make | libc6-dev) ;;
    libargon2-dev) echo argon2 ;;
    python3) echo python ;;
    *) echo "$1" ;;
    esac
}

# The same as need, on a Mac. It installs nothing, and gives the command that does.
need_on_mac() {
    local entry name missing=
    xcode-select --print-path >/dev/null 2>&1 || fail "install Apple's command line tools: xcode-select --install"
    for entry; do
        name=$(formula "${entry#*:}")
        if [[ $entry == *:* ]]; then
            command -v "${entry%%:*}" >/dev/null || missing+=${name:+ $name}
        elif [[ $name ]]; then
            brew list --versions "$name" >/dev/null 2>&1 || missing+=" $name"
        fi
    done
    [[ -z $missing ]] || fail "with Homebrew, run: brew install$missing"
}

# in_turn NAME COMMAND...: runs the command. Where .ci/run has two scripts going, those with one name take turns.
in_turn() {
    if [[ ${NTRUGEN_LOCKS-} ]]; then
        (flock 9 && "${@:2}" 9>&-) 9>"$NTRUGEN_LOCKS/${1//\//-}"
    else
        "${@:2}"
    fi
}

# need [COMMAND:]PACKAGE...
# Installs the Debian packages that are missing. A package is not missing if its COMMAND is on the path.
# Without apt it names them: a missing command ends the script, and a library is left for the build to find.
need() {
    if [[ $system_name == Darwin ]]; then
        need_on_mac "$@"
    else
        in_turn packages need_with_apt "$@"
    fi
}

need_with_apt() {
    local entry package missing=() commands=()
    for entry; do
        package=${entry#*:}
        if [[ $entry == *:* ]]; then
            command -v "${entry%%:*}" >/dev/null || { missing+=("$package") && commands+=("${entry%%:*}"); }
        elif [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0

    if ! command -v apt-get >/dev/null; then
        ((${#commands[@]} == 0)) || fail "install your system's packages for: ${missing[*]}"
        echo "This needs your system's packages for: ${missing[*]}" >&2
        return 0
    fi
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing: ${missing[*]}" >&2
    "${apt[@]}" update </dev/null >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# need_python PACKAGE==VERSION: sets $python to an interpreter that has that package from PyPI.
need_python() {
    local home=$root/build/python/${1/==/-}
    python=$home/bin/python
    [[ ! -e $home/ready ]] || return 0
    need python3:python3 python3-venv ca-certificates
    python3 -m venv "$home"
    quietly "$python" -m pip install "$1"
    touch "$home/ready"
}

# What the command needs to build.
need_toolchain() {
    need cc:gcc make:make cmake:cmake libc6-dev libargon2-dev
}

# The command's suites lean on /proc, LD_PRELOAD and GNU tools, so other systems run the library's tests alone.
need_test_tools() {
    need python3:python3
    [[ $system_name == Linux ]] || return 0
    need bats:bats bats-support bats-assert jq:jq argon2:argon2 openssl:openssl parallel:parallel unicode-data
    need zsh:zsh fish:fish
}

# Runs a command, and shows its output only if it fails. It leaves standard input and output alone.
quietly() {
    local output
    output=$("$@" </dev/null 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# configure DIRECTORY [CMAKE OPTION...]
configure() {
    in_turn "$1" quietly cmake -S "$root" -B "$@"
}

# compile DIRECTORY [TARGET...]
compile() {
    local directory=$1
    shift
    in_turn "$directory" quietly cmake --build "$directory" --parallel "$cpus" --target "${@:-all}"
}
