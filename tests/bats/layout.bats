#!/usr/bin/env bats
# What the command's sources may include of the system. scripts/check/layers has the rest.

load common

# Lines of "file header", for every include in cmd/.
includes() {
    (cd "$ROOT" && grep -rE '^ *# *include' cmd --include='*.[ch]' --include='*.def') |
        sed -E 's/: *# *include *["<]([^">]*).*/ \1/'
}

@test "outside cmd/os it includes only standard C and argon2" {
    includes | grep -v '^cmd/os/' >portable
    grep -q ' argon2.h$' portable
    standard='assert|ctype|errno|float|inttypes|limits|math|stdalign|stdarg|stdbool|stddef|stdint|stdio|stdlib|string'
    run -1 grep -vE " (cmd/.*|ntrugen/.*|(argon2|$standard)\.h)$" portable
}
