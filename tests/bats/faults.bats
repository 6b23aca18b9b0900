#!/usr/bin/env bats
# Bad days: every call fails in turn, the process dies at every step, and runs race.
# shellcheck disable=SC2154,SC2030,SC2031 # bats sets $stderr, and a test's helpers run in its subshell.

load common

FILE_SYSTEMS=("" flags "flags links")

# at_each_call PREPARE JUDGE [FAULT_NAME=VALUE]... COMMAND...
# Hits the first call, then the second and so on, each time in a fresh directory. JUDGE sees $status.
at_each_call() {
    local at log=$BATS_TEST_TMPDIR/log
    for ((at = 1; ; at++)); do
        cd "$(mktemp -d "$BATS_TEST_TMPDIR/XXXXXX")" || return
        "$1"
        : >"$log"
        status=0
        faulty FAULT_AT="$at" FAULT_LOG="$log" "${@:3}" >../output 2>../errors || status=$?
        call=$(sed -n '/FAULT/{n;p}' "$log")
        [[ $call ]] || break
        echo "call $at ($call), status $status: $(<../errors)"
        "$2"
    done
    assert_equal "$status" 0
    ((at > 3))
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export KNOWN=$BATS_FILE_TMPDIR
    pair new
    pair old --index 1
    echo first >first
    echo second >second
    ntrugen convert old --new-passphrase-file first "${CHEAP[@]}" --out locked
}

with_old_pair() {
    cp "$KNOWN/old" key
    cp "$KNOWN/old.pub" key.pub
}

# is FILE NAME: it has the content of that known file.
is() {
    [[ -e $1 && $(<"$1") == "$(<"$KNOWN/$2")" ]]
}

failed_cleanly() {
    assert_equal "$status" 3
    [[ -s ../errors ]]
}

nothing_is_left() {
    failed_cleanly
    holds
}

# Only removing the old copies comes after the new pair is safe, and then the message says where they are.
old_pair_stands() {
    failed_cleanly
    if grep -q "old content remains" ../errors; then
        is key new && is key.pub new.pub
    else
        is key old && is key.pub old.pub && holds key key.pub
    fi
}

@test "a failed call leaves no file, on any file system" {
    for lacks in "${FILE_SYSTEMS[@]}"; do
        at_each_call true nothing_is_left FAULT_LACKS="$lacks" ntrugen keygen --out key
        ntrugen check key key.pub
        holds key key.pub
    done
}

@test "a failed call under --force leaves the old pair, on any file system" {
    for lacks in "${FILE_SYSTEMS[@]}"; do
        at_each_call with_old_pair old_pair_stands FAULT_LACKS="$lacks" ntrugen keygen --seed "$SEED" -o key --force
        is key new
        holds key key.pub
    done
}

at_most_a_good_seed() {
    failed_cleanly
    if [[ -e seed ]]; then
        holds seed
        ntrugen keygen --seed-file seed >/dev/null
    else
        holds
    fi
}

@test "a failed call in a threaded batch leaves at most its whole seed" {
    at_each_call true at_most_a_good_seed ntrugen keygen -s falcon-16 --save-seed seed --count 4 -j 3 -o 'k{index}'
    assert_equal "$(grep -c thread ../log)" 2
}

@test "a failed call never ends well on standard output" {
    pair "$BATS_TEST_TMPDIR/key"
    at_each_call true failed_cleanly ntrugen keygen --count 3 -j 2
    at_each_call true failed_cleanly ntrugen sign --key "$KNOWN/new" "$KNOWN/first"
}

@test "without entropy there is no key" {
    refuses 3 "no random bytes" faulty FAULT_CALL=entropy FAULT_AT=1 ntrugen keygen
    refuses 3 "no random bytes" faulty FAULT_CALL=entropy FAULT_AT=1 \
        ntrugen convert "$KNOWN/new" --new-passphrase-file "$KNOWN/first"
}

@test "short writes are continued" {
    faulty FAULT_SHORT=1 ntrugen keygen --seed "$SEED" --out key
    is key new
    faulty FAULT_SHORT=1 ntrugen convert key >again
    is again new
}

# A private key is whole and a public one is beside its own. The old key stays until the new one is there.
no_odd_pair() {
    assert_equal "$status" 137
    if is key new; then
        [[ ! -e key.pub ]] || is key.pub new.pub
    elif is key old; then
        [[ ! -e key.pub ]] || is key.pub old.pub
    else
        [[ ! -e key && ! -e key.pub ]]
        [[ $before == true ]] || { [[ $lacks == *links* ]] && cat .ntrugen-*.old | grep -qF "$(sed -n 3p "$KNOWN/old")"; }
    fi
}

@test "a run killed at any step leaves no public key without its private key" {
    for before in true with_old_pair; do
        for lacks in "${FILE_SYSTEMS[@]}"; do
            at_each_call "$before" no_odd_pair FAULT_SIGNAL=9 FAULT_LACKS="$lacks" \
                ntrugen keygen --seed "$SEED" --out key --force
        done
    done
}

one_whole_pair() {
    assert_equal "$status" 143
    holds key key.pub
    { is key old && is key.pub old.pub; } || { is key new && is key.pub new.pub; }
}

@test "a run terminated at any step leaves a whole pair and no temporary file" {
    at_each_call with_old_pair one_whole_pair FAULT_SIGNAL=15 ntrugen keygen --seed "$SEED" --out key --force
}

with_locked_key() {
    cp "$KNOWN/locked" key
}

# Argon2 does without a thread that it cannot have.
key_survives() {
    ((status == 3 || status == 137)) || [[ $status == 0 && ($call == thread || $call == allocate) ]]
    is key locked || ntrugen convert key --passphrase-file "$KNOWN/second" --decrypt | cmp - "$KNOWN/old"
}

@test "changing the passphrase in place cannot lose the key" {
    for signal in 0 9; do
        at_each_call with_locked_key key_survives FAULT_SIGNAL="$signal" ntrugen convert key --out key --force \
            --passphrase-file "$KNOWN/first" --new-passphrase-file "$KNOWN/second" "${CHEAP[@]}"
        ntrugen check key --passphrase-file "$KNOWN/second"
    done
}

with_plain_key() {
    cp "$KNOWN/old" key
}

no_hidden_plain_key() {
    run -1 grep -rlF --exclude=key "$(sed -n 3p "$KNOWN/old")" .
    is key old || ntrugen convert key --passphrase-file "$KNOWN/first" --decrypt | cmp - "$KNOWN/old"
}

@test "a run killed while it encrypts a key in place hides no plain copy" {
    at_each_call with_plain_key no_hidden_plain_key FAULT_SIGNAL=9 "FAULT_CALL=write sync rename link unlink close" ntrugen convert key --out key \
        --force --new-passphrase-file "$KNOWN/first" "${CHEAP[@]}"
}

# race [ARGUMENT]...: four runs for one name. Prints their statuses, sorted.
race() {
    for _ in 1 2 3 4; do
        {
            status=0
            faulty FAULT_SLOW=1 FAULT_LACKS="$lacks" ntrugen keygen --out key "$@" 2>>../errors || status=$?
            echo "$status"
        } &
    done | sort | xargs
}

@test "of runs that race for one name, one wins and leaves its whole pair" {
    for lacks in "${FILE_SYSTEMS[@]}"; do
        rm -f key key.pub ../errors
        assert_equal "$(race)" "0 3 3 3"
        ntrugen check key key.pub --expect "$(grep -oP 'fingerprint \K.*' ../errors)"
        holds key key.pub
    done
}

@test "runs that race under --force leave one whole pair" {
    for lacks in "${FILE_SYSTEMS[@]}"; do
        assert_equal "$(race --force)" "0 0 0 0"
        ntrugen check key key.pub
        holds key key.pub
    done
}
