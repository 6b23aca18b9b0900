#!/usr/bin/env bats
# Standard streams as other programs hand them over, and batches that are interrupted.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

# non_blocking COMMAND...: with O_NONBLOCK on its standard input and output, as node leaves them. The flag must
# still be there afterwards, since the caller shares it.
non_blocking() {
    python3 -c '
import os, subprocess, sys
os.set_blocking(0, False), os.set_blocking(1, False)
status = subprocess.call(sys.argv[1:])
sys.exit(99 if os.get_blocking(0) or os.get_blocking(1) else status)' "$@"
}

late() {
    sleep 0.5
    "$@"
}

# Sets $index and $resume from the message in errors.
read_advice() {
    resume=$(grep -oP 'resume with \K--index \d+ --count \d+' errors)
    read -r _ index _ <<<"$resume"
}

@test "a full non-blocking pipe gets every key" {
    set -o pipefail
    : | non_blocking ntrugen keygen --seed "$SEED" --count 100 | late cat >keys
    pair - --count 100 | cmp - keys
}

@test "an empty non-blocking pipe is waited for" {
    set -o pipefail
    pair key
    { head -c 100 key && late tail -c +101 key; } | non_blocking ntrugen pubkey | cmp - key.pub
    late cat key.pub | non_blocking ntrugen sign --key key | ntrugen verify --key key.pub --signature - key.pub
}

@test "standard input is one input under any name" {
    pair key
    for name in - /dev/stdin /dev/fd/0 key; do
        refuses 2 "only one input" ntrugen sign --key "$name" -f hex <key
    done
    refuses 2 "only one input" ntrugen sign --key - /dev/stdin -f hex <key
    ntrugen sign --key /dev/stdin key.pub <key | ntrugen verify --key key.pub --signature - key.pub
}

@test "a long message from a pipe is read in large pieces, and signed whole" {
    pair key
    head -c 4000000 /dev/urandom >message
    faulty FAULT_LOG=log ntrugen sign --key key message >from_file
    (($(grep -c read log) < 50))
    ntrugen sign --key key < <(cat message) >from_pipe
    ntrugen verify --key key --signature from_pipe message
    ntrugen verify --key key --signature from_file < <(cat message)
}

@test "an interrupted batch to files names the index that resumes it" {
    for signal in 1 2 15; do
        mkdir "$signal"
        status=0
        faulty FAULT_CALL=write FAULT_AT=$((signal * 40)) FAULT_SIGNAL="$signal" env --default-signal \
            ntrugen keygen -s falcon-8 --seed "$SEED" --index 7 --count 520 --out "$signal/{index}" 2>errors || status=$?
        assert_equal "$status" $((128 + signal))
        read_advice
        assert_equal "$(find "$signal" -type f | wc -l)" $((2 * (index - 7)))
    done
    # shellcheck disable=SC2086
    pair '15/{index}' -s falcon-8 $resume
    pair - -s falcon-8 --index 7 --count 520 | cmp - <(cd 15 && cat {7..526}{,.pub})
}

@test "an interrupted batch on standard output ends with a whole key, and resumes after it" {
    status=0
    faulty FAULT_SHORT=1 FAULT_CALL=write FAULT_AT=100 FAULT_SIGNAL=15 \
        ntrugen keygen --seed "$SEED" --count 100 -j 2 >keys 2>errors || status=$?
    assert_equal "$status" 143
    read_advice
    # shellcheck disable=SC2086
    pair - $resume >>keys
    pair - --count 100 | cmp - keys
}

@test "an interrupt ends a batch whose reader has stalled" {
    mkfifo pipe
    ntrugen keygen --seed "$SEED" --count 100000 >pipe 2>errors 3>&- &
    writer=$! status=0
    { head -c 5000 >/dev/null && kill "$writer" && wait "$writer" || status=$?; } <pipe
    assert_equal "$status" 143
    read_advice
}

@test "a signal that the caller ignores does not stop a batch" {
    faulty FAULT_CALL=write FAULT_AT=2 FAULT_SIGNAL=1 env --ignore-signal=HUP ntrugen keygen --count 60 -f hex >keys
    assert_equal "$(wc -l <keys)" 60
}
