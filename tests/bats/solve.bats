#!/usr/bin/env bats
# solve.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

polynomials() {
    ntrugen inspect key --polynomials --json | jq -r "$1"
}

@test "it gives the F and G of a Falcon key" {
    for degree in 4 1024; do
        pair key -n "$degree" --force
        assert_equal "$(polynomials '.f, .g | tostring' | ntrugen solve --q 12289)" "$(polynomials '.F, .G | join(" ")')"
    done
}

@test "it takes another q, and the equation holds" {
    run -0 ntrugen solve --q 97 <<<$'3 2\n1 -4'
    read -r F0 F1 G0 G1 < <(xargs <<<"$output")
    assert_equal "$((3 * G0 - 2 * G1 - F0 - 4 * F1)) $((3 * G1 + 2 * G0 - F1 + 4 * F0))" "97 0"
}

@test "brackets, commas, CRLF and blank lines make no difference" {
    printf '\xef\xbb\xbf\r\n  [+3, 2]\r\n\r\n(1,\t-4,)' >untidy
    assert_equal "$(ntrugen solve --q 97 untidy)" "$(ntrugen solve --q 97 <<<$'3 2\n1 -4')"
}

@test "bad input is refused with its cause" {
    refuses 2 "--q is required" ntrugen solve
    refuses 2 "1048576" ntrugen solve --q 0
    refuses 1 "g is missing" ntrugen solve --q 1 <<<'3 2'
    refuses 1 "line 3: a third line" ntrugen solve --q 1 <<<$'3 2\n1 4\n1 1'
    refuses 1 "line 2: entry 2 of g is not an integer" ntrugen solve --q 1 <<<$'3 2\n1 4.0'
    refuses 1 "not an integer" ntrugen solve --q 1 <<<$'3-2\n1 4'
    refuses 1 "-127 to 127" ntrugen solve --q 1 <<<$'3 259\n1 4'
    refuses 1 "-127 to 127" ntrugen solve --q 1 <<<$'3 -128\n1 4'
    refuses 1 "power of two" ntrugen solve --q 1 <<<$'3 2 1\n1 4 1'
    refuses 1 "g has 4" ntrugen solve --q 1 <<<$'3 2\n1 4 1 1'
    refuses 1 "more than 1024" ntrugen solve --q 1 < <(printf '1 %.0s' {0..1024})
    refuses 1 "limit" ntrugen solve --q 1 < <(printf '127 %.0s' {1..16} && echo && printf '1 %.0s' {1..16})
    refuses 1 "common factor" ntrugen solve --q 1 <<<$'3 2\n3 2'
}

@test "an exact tie rounds as defined" {
    assert_equal "$(ntrugen solve --q 1 <<<$'1 0\n1 0' | xargs)" "-1 0 0 0"
}

@test "the help and the man pages give the header's limits" {
    for name in DEGREE SQUARED_LENGTH Q; do
        limit=$(awk -v name="NTRUGEN_SOLVE_MAX_$name" '$2 == name { print $3 }' "$ROOT/include/ntrugen/ntrugen.h")
        ntrugen solve --help | grep -qw "${limit:?}"
        sed -n '/^.Ss solve/,/^.Ss sign/p' "$ROOT/man/ntrugen.1" | grep -qw "$limit"
        sed -n '/^.Ss The solver/,/^.Sh/p' "$ROOT/man/ntrugen.3" | grep -qw "$limit"
    done
}
