# shellcheck shell=bash
# Takes code from the documentation, and runs it in an empty directory.

bats_require_minimum_version 1.5.0

setup() {
    root=$BATS_TEST_DIRNAME/../..
    cd "$BATS_TEST_TMPDIR" || return
}

# block PAGE HEADING: the first block of code under that heading.
block() {
    awk -v heading="$2" '
        inside && /^```/ { exit }
        inside { print }
        found && /^```/ { inside = 1 }
        /^#+ / && substr($0, index($0, " ") + 1) == heading { found = 1 }
        END { exit !inside }' "$root/$1"
}

# recipe HEADING [PAGE]
recipe() {
    block "${2:-docs/recipes.md}" "$1" >recipe.sh
    bash -eu -o pipefail recipe.sh
}
