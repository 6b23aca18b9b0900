#!/usr/bin/env bats
# scripts/run and scripts/test as a Mac meets them: with its tools played by stand-ins, and bash set to act as 3.2.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

# stand_in NAME BODY
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

on_mac() {
    PATH=$PWD/bin BASH_COMPAT=32 NTRUGEN_LOCKS='' "$@"
}

@test "on a Mac the scripts name the Homebrew packages, and then build and run" {
    mkdir bin scripts build
    cp "$ROOT"/scripts/{common.sh,run,test} scripts
    ln -s "$(type -P bash)" "$(type -P dirname)" "$(type -P getconf)" bin
    stand_in uname 'echo Darwin'
    refuses 1 "xcode-select --install" on_mac scripts/run
    for tool in xcode-select cc make; do stand_in "$tool" true; done
    stand_in brew false
    refuses 1 "brew install cmake argon2" on_mac scripts/run
    stand_in brew true
    stand_in cmake "$(type -P ln) -sf '$BUILD/ntrugen' build"
    refuses 1 "brew install python" on_mac scripts/test

    assert_equal "$(on_mac scripts/run --version)" "$(ntrugen --version)"
    refuses 2 "no command" on_mac scripts/run
    stand_in python3 true
    stand_in ctest 'echo "tests ran"'
    assert_equal "$(on_mac scripts/test)" "tests ran"
}
