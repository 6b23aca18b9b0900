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

@test "lists as Python, NumPy, Sage, PARI and JSON print them are the same pair" {
    expected=$(ntrugen solve --q 97 <<<$'3 2\n1 -4')
    for text in '([3, 2], [1, -4])' $'[[3,\n  2],\n [1,\n  -4]]' $'[[ 3  2]\n [ 1 -4]]' $'(3, 2)\n(1, -4)' '[3,2;1,-4]' \
        $'g = [1, -4]  # second\nq = 97\nf = [3, 2]' $'f: 3 2\nF: 1, 1\ng: 1 -4' $'3 2\r1 \xe2\x88\x924\r' \
        '(array([3, 2], dtype=int32), array([ 1, -4], dtype=int32))' 'pair = (vector([3, 2]), vector([1, -4]))' \
        '[np.int64(3), np.int64(2)] [np.int64(1), np.int64(-4)]' "{'g': [1, -4], 'f': [3, 2]}" \
        'q = 97, n = 2, f = [3, 2], g = [1, -4]' 'n=2 f=[3, 2] g=[1, -4]' $'n = 2 # so f = [a, b]\n3 2\n1 -4' \
        '{"pairs": [{"h": null, "F": [7, 7], "n": 2, "note": "a, b]", "s": 1.5, "g": [1, -4], "f": [3, 2]}]}'; do
        assert_equal "$text: $(ntrugen solve --q 97 <<<"$text")" "$text: $expected"
    done
    pair key -n 16
    assert_equal "$(ntrugen inspect key --polynomials --json | ntrugen solve --q 12289)" "$(polynomials '.F, .G | join(" ")')"
}

@test "many pairs come out in order, and one without a solution keeps its place" {
    for i in {1..60}; do
        printf '[%s, 2, 0, 0] [1, 0, 0, 0]\n[%s, 0] [0, 2]\n' "$i" "$((2 * i + 1))"
    done >pairs
    ntrugen solve --q 1099511627775 pairs --jobs 3 >together
    assert_equal "$(<together)" "$(while read -r line; do ntrugen solve --q 1099511627775 <<<"$line"; done <pairs)"
    printf '%s\n' '[3, 2] [1, -4]' '[3, 2] [3, 2]' '[1, 0] [1, 0]' >mixed
    run -1 --separate-stderr ntrugen solve --q 1 mixed --quiet
    assert_equal "$(tail -n 4 <<<"$output")" $'\n\n-1 0\n0 0'
    assert_regex "$stderr" 'line 2: pair 2: .*common factor'
    run -1 --separate-stderr ntrugen solve --q 1 mixed --json
    assert_equal "$(jq -sc 'map(has("error"))' <<<"$output")" '[false,true,false]'
}

@test "--json adds h and the Gram-Schmidt lengths" {
    pair key
    polynomials '.f, .g | tostring' | ntrugen solve --q 12289 --json >solved
    assert_equal "$(jq -c '[.F, .G, .h]' solved)" "$(polynomials '[.F, .G, .h] | tostring')"
    # At degree 2 the lengths multiply to q.
    assert_equal "$(ntrugen solve --q 10 --json <<<$'3 4\n0 12' | jq -c '[.h, .gram_schmidt]')" '[null,[13,0.769230769230769]]'
}

@test "--scheme makes the key that has this f and g, with keygen's output options" {
    pair key
    polynomials '{f, g}' >pair
    ntrugen solve --scheme falcon-512 pair --out again
    cmp key again
    cmp key.pub again.pub
    assert_equal "$(ntrugen solve -s falcon-512 pair --public-only -f hex)" "$(ntrugen pubkey key -f hex)"
    refuses 1 "falcon-1024 needs 1024" ntrugen solve -s falcon-1024 pair
    refuses 1 "has 2 pairs" ntrugen solve -s falcon-512 < <(cat pair pair)
    refuses 1 "length bound" ntrugen solve -s falcon-512 < <(jq '.f[0] = 127' pair)
    refuses 1 "out of range" ntrugen solve -s falcon-512 < <(jq '.f[0] += 256' pair)
    refuses 2 "only Falcon" ntrugen solve -s hawk-512 pair
    refuses 2 "leave --q out" ntrugen solve -s falcon-512 --q 97 pair
    refuses 2 "add --scheme" ntrugen solve --q 12289 --out other pair
}

@test "bad input is refused with its cause" {
    refuses 2 "--q is required" ntrugen solve
    refuses 2 "1099511627775" ntrugen solve --q 1099511627776
    refuses 1 "g is missing" ntrugen solve --q 1 <<<'3 2'
    refuses 1 "in pair 2, g is missing" ntrugen solve --q 1 <<<$'3 2\n1 4\n1 1'
    refuses 1 "line 2: entry 2 of g is not an integer" ntrugen solve --q 1 <<<$'3 2\n1 4.0'
    refuses 1 "not an integer" ntrugen solve --q 1 <<<$'3-2\n1 4'
    refuses 1 "not an integer" ntrugen solve --q 1 <<<'f, g = [3, 2], [1, 4]'
    refuses 1 "shortened" ntrugen solve --q 1 <<<'[3 ... 2] [1 ... 4]'
    refuses 1 "list(f)" ntrugen solve --q 1 <<<$'2*x + 3\n-4*x + 1'
    refuses 1 "cut short" ntrugen solve --q 1 <<<'[3, 2] [1, 4'
    refuses 1 "one f and one g" ntrugen solve --q 1 <<<'f = [3, 2]; f = [1, 4]'
    refuses 1 "some do not" ntrugen solve --q 1 <<<'{"f": [3, 2], "g": [1, 4], "basis": [[1, 2], [3, 5]]}'
    refuses 1 "not the 1" ntrugen solve --q 1 <<<'{"q": 97, "f": [3, 2], "g": [1, 4]}'
    refuses 1 "UTF-16" ntrugen solve --q 1 < <(printf '\xff\xfe3\0 \0')
    refuses 1 "1048575" ntrugen solve --q 1 <<<$'3 -1048576\n1 4'
    refuses 1 "1048575" ntrugen solve --q 1 <<<$'3 18446744073709551617\n1 4'
    refuses 1 "power of two" ntrugen solve --q 1 <<<$'3 2 1\n1 4 1'
    refuses 1 "g has 4" ntrugen solve --q 1 <<<$'3 2\n1 4 1 1'
    refuses 1 "more than 4096" ntrugen solve --q 1 < <(printf '1 %.0s' {0..4096})
    refuses 1 "common factor" ntrugen solve --q 1 <<<$'3 2\n3 2'
    # (1 + x + x^2)^5 is a unit, and nearly zero at a root.
    zeros=$(printf ' 0%.0s' {1..245})
    refuses 1 "64 bits" ntrugen solve --q 1099511627775 <<<"[1 5 15 30 45 51 45 30 15 5 1$zeros] [0 0 0 0 0 0 0 0 0 0 0$zeros]"
}

@test "an exact tie rounds as defined" {
    zeros=$(printf ' 0%.0s' {1..63})
    assert_equal "$(ntrugen solve --q 1 <<<"1$zeros"$'\n'"1$zeros")" "-1$zeros"$'\n'"0$zeros"
}

@test "the worked example of docs/solver.md is what the command gives" {
    sed -n '/^\$ printf.*ntrugen solve/,/^```/p' "$ROOT/docs/solver.md" >example
    assert_equal "$(bash -c "$(sed -n '1s/^\$ //p' example)")" "$(sed '1d;$d' example | grep .)"
    [[ -s example ]]
}

@test "the help and the man pages give the header's limits" {
    for name in DEGREE COEFFICIENT Q; do
        limit=$(awk -v name="NTRUGEN_SOLVE64_MAX_$name" '$2 == name { print $3 }' "$ROOT/include/ntrugen/solve.h")
        ntrugen solve --help | grep -qw "${limit:?}"
        sed -n '/^.Ss solve/,/^.Ss sign/p' "$ROOT/man/ntrugen.1" | grep -qw "$limit"
        sed -n '/^.Ss The solver/,/^.Sh/p' "$ROOT/man/ntrugen.3" | grep -qw "$limit"
    done
}
