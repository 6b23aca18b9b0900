#!/usr/bin/env bats
# scripts/check/interop fetches Bouncy Castle, and runs this.
# shellcheck disable=SC2154 # common.bash sets $root.

load common

@test "Bouncy Castle signs with a converted key" {
    cp "$root/examples/BouncyCastle.java" .
    recipe "Bouncy Castle"
}
