#!/usr/bin/env bats
# The command line, help, list and bench.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

mapfile -t COMMANDS < <(cd "$ROOT/cmd/commands" && basename -s .c -a ./*.c)

options_in_help() {
    ntrugen "$1" --help | grep -oP '^  (-., |    )\K--[a-z0-9-]+' | sort
}

@test "--version names the back end that auto picks" {
    run -0 ntrugen --version
    assert_output --regexp "^ntrugen [0-9]+\.[0-9]+\.[0-9]+ .*$(ntrugen list --json | jq -r '.backends[0]')"
}

@test "help lists every command, and each takes --help, --quiet and --backend" {
    for command in "${COMMANDS[@]}"; do
        ntrugen --help | grep -q "^  $command "
        run -0 --separate-stderr ntrugen "$command" --quiet --backend portable --help
        assert_line --index 0 --partial "Usage: ntrugen $command"
        refute_line --regexp '^.{81}'
    done
    ntrugen keygen --help | grep -q 'show in .ps'
}

@test "help says that Hawk is withdrawn" {
    ntrugen --help | grep -q 'Hawk is withdrawn'
    ntrugen keygen --help | grep -q 'Hawk is withdrawn'
}

@test "the man page has exactly the options of --help" {
    expected=$(for command in "${COMMANDS[@]}"; do options_in_help "$command"; done | sort -u)
    assert_equal "$(grep -oP '^\.It Fl (. , )?\K-[a-z0-9-]+' "$ROOT/man/ntrugen.1" | sed 's/^/-/' | sort -u)" "$expected"
}

@test "bash completes exactly the options of each command" {
    # shellcheck source=/dev/null
    source "$ROOT/completions/ntrugen.bash"
    for command in "${COMMANDS[@]}"; do
        COMP_WORDS=(ntrugen "$command" --) COMP_CWORD=2
        _ntrugen
        assert_equal "$(printf '%s\n' "${COMPREPLY[@]}" | sort)" "$(options_in_help "$command")"
    done
    COMP_WORDS=(ntrugen keygen --scheme '=' hawk-1) COMP_CWORD=4
    _ntrugen
    assert_equal "${COMPREPLY[*]}" hawk-1024
    COMP_WORDS=(ntrugen sign -f h) COMP_CWORD=3
    _ntrugen
    assert_equal "${COMPREPLY[*]}" hex
    COMP_WORDS=(ntrugen ve) COMP_CWORD=1
    _ntrugen
    assert_equal "${COMPREPLY[*]}" verify
}

@test "zsh completes exactly the options of each command" {
    needs zsh
    for command in "${COMMANDS[@]}"; do
        # shellcheck disable=SC2016
        run -0 zsh -fc '_arguments() { print -l -- $@ }; words=(ntrugen $1 --); CURRENT=3; source $2' \
            zsh "$command" "$ROOT/completions/_ntrugen"
        assert_equal "$(grep -oP '^(\(.*?\))?\K--[a-z0-9-]+' <<<"$output" | sort)" "$(options_in_help "$command")"
    done
}

@test "fish completes exactly the options of each command" {
    needs fish
    for command in "${COMMANDS[@]}"; do
        # shellcheck disable=SC2016
        HOME=$PWD run -0 --separate-stderr fish -Nc 'source $argv[2]; complete -C "ntrugen $argv[1] --"' \
            "$command" "$ROOT/completions/ntrugen.fish"
        assert_equal "$(cut -f1 <<<"$output" | sort -u)" "$(options_in_help "$command")"
    done
}

@test "a wrong command line has status 2 and names the fix" {
    refuses 2 "ntrugen --help" ntrugen
    refuses 2 "unknown command" ntrugen generate
    refuses 2 "comes before its options" ntrugen --quiet keygen
    refuses 2 "did you mean --scheme" ntrugen keygen --schem falcon
    refuses 2 "does not take --json" ntrugen keygen --json
    refuses 2 "--out needs a value" ntrugen keygen --out
    refuses 2 "--out needs a value" ntrugen keygen --out --force
    refuses 2 "--seed needs a value" ntrugen keygen --seed ""
    refuses 2 "takes no value" ntrugen keygen --quiet=no
    refuses 2 "given twice" ntrugen keygen -s hawk -s bat
    refuses 2 "--out FILE names the key" ntrugen keygen key
    refuses 2 "too many arguments" ntrugen pubkey key other
    refuses 2 "pem der raw" ntrugen keygen --format text
    refuses 2 "chacha8" ntrugen keygen --rng aes
    refuses 2 "portable" ntrugen list --backend sse
    for number in 0 -1 1x 1.5 " 1" 18446744073709551616; do
        refuses 2 "whole number" ntrugen keygen --count "$number"
    done
    holds
}

@test "values may be attached, and -- ends the options" {
    assert_equal "$(made -shawk -n256 --seed="$SEED")" "$(made --scheme hawk-256 --seed "$SEED")"
    pair ./--key
    ntrugen check -- --key --key.pub
}

@test "a misplaced seed is never repeated" {
    for word in "$SEED" "--sed=$SEED" "--seed $SEED" "--seed=${SEED}z"; do
        run -2 ntrugen keygen "$word"
        refute_output --partial 0a0b0c
    done
}

@test "a file's name cannot act on the terminal" {
    refuses 3 'a\x1b[2J\x0ab\xff é' ntrugen check $'a\e[2J\nb\xff é'
}

@test "a back end that the CPU lacks has status 3" {
    lacking=$(ntrugen list --json | jq -r '["neon", "avx2"] - .backends | .[0]')
    refuses 3 "$lacking" ntrugen keygen --backend "$lacking"
}

@test "list shows sizes, standing and back ends" {
    run -0 ntrugen list
    assert_line --regexp '^falcon-512 +1281 +- +897 +[0-9]+  NIST level 1'
    assert_line --regexp '^hawk-512 +184 +24 +1024 +[0-9]+  withdrawn'
    assert_line --regexp '^Back ends.* portable$'
    ntrugen list --json | jq -e '.schemes | length == 15 and all(.work_bytes > 0)'
    assert_equal "$(ntrugen list --names | xargs)" \
        "falcon-256 falcon-512 falcon-1024 hawk-256 hawk-512 hawk-1024 bat-128-256 bat-257-512 bat-769-1024"
}

@test "bench gives every figure for each main scheme" {
    run -0 ntrugen bench --count 2 --json
    assert_equal "$(jq -r .scheme <<<"$output")" "$(ntrugen list --names)"
    jq -se 'all(.mean_us > 0 and .median_us > 0 and .p99_us >= .median_us and .keys_per_second > 0
        and .candidates_per_key >= 1 and .work_bytes > 0 and .count == 2)' <<<"$output"
}

@test "bench takes a scheme, a generator and --stages" {
    ntrugen bench -s falcon-256 --rng chacha8 --count 5 --stages --json |
        jq -e '.rng == "chacha8" and (.stages_us | length == 8 and all(. > 0))'
    run -0 ntrugen bench -s hawk -n 256 --count 2 --stages --backend portable
    assert_line --partial "Back end portable"
    assert_line --regexp '^hawk-256( +[0-9.]+){14}$'
}
