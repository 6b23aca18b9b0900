#!/usr/bin/env bats
# What the command's sources may include.

load common

# Lines of "file header", for every include in cmd/.
includes() {
    (cd "$ROOT" && grep -rE '^ *# *include' cmd --include='*.[ch]' --include='*.def') |
        sed -E 's/: *# *include *["<]([^">]*).*/ \1/'
}

@test "the command includes nothing of the library but its public headers" {
    includes >all
    grep -q ' ntrugen/formats.h$' all
    run -1 grep -E ' (lib|formats|include|tests|\.\.)/|/\.\./' all
}

@test "outside cmd/os it includes only standard C and argon2" {
    includes | grep -v '^cmd/os/' >portable
    grep -q ' argon2.h$' portable
    standard='assert|ctype|errno|float|inttypes|limits|math|stdalign|stdarg|stdbool|stddef|stdint|stdio|stdlib|string'
    run -1 grep -vE " (cmd/.*|ntrugen/.*|(argon2|$standard)\.h)$" portable
}

@test "its modules and its directories form no circle" {
    includes | grep ' cmd/' | sed -E 's/\.[a-z]+( |$)/\1/g' >modules
    tsort modules
    sed -E 's#cmd/([a-z]+)[^ ]*#\1#g' modules | tsort | xargs >order
    assert_equal "$(<order)" "main commands keys cli io os"
}
