#include "cmd/io/record.h"

#include <inttypes.h>
#include <string.h>

#include "cmd/io/print.h"

#define VALUE_COLUMN 20

void record_field(record *out, const char *name)
{
    if (out->json) {
        print("%s\"%s\":", out->started ? "," : "{", name);
    } else {
        print("%s", out->started ? "\n" : "");
        for (const char *letter = name; *letter != '\0'; letter++)
            print("%c", *letter == '_' ? ' ' : *letter);
        print("%-*s", VALUE_COLUMN - (int)strlen(name), ":");
    }
    out->started = true;
}

void record_text(record *out, const char *name, const char *value)
{
    const char *quote = out->json ? "\"" : "";
    record_field(out, name);
    print("%s%s%s", quote, value, quote);
}

void record_number(record *out, const char *name, uint64_t value)
{
    record_field(out, name);
    print("%" PRIu64, value);
}

void record_flag(record *out, const char *name, bool value)
{
    static const char *const words[2][2] = {{"no", "yes"}, {"false", "true"}};
    record_field(out, name);
    print("%s", words[out->json][value]);
}

void record_end(const record *out)
{
    print(out->json ? "}" : "\n");
}
