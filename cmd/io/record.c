#include "cmd/io/record.h"

#include <inttypes.h>
#include <string.h>

#define VALUE_COLUMN 20

void record_field(record *out, const char *name)
{
    if (out->json) {
        draft_add(out->to, "%s\"%s\":", out->started ? "," : "{", name);
    } else {
        draft_add(out->to, "%s", out->started ? "\n" : "");
        for (const char *letter = name; *letter != '\0'; letter++)
            draft_add(out->to, "%c", *letter == '_' ? ' ' : *letter);
        draft_add(out->to, "%-*s", VALUE_COLUMN - (int)strlen(name), ":");
    }
    out->started = true;
}

void record_text(record *out, const char *name, const char *value)
{
    const char *quote = out->json ? "\"" : "";
    record_field(out, name);
    draft_add(out->to, "%s%s%s", quote, value, quote);
}

void record_number(record *out, const char *name, uint64_t value)
{
    record_field(out, name);
    draft_add(out->to, "%" PRIu64, value);
}

void record_flag(record *out, const char *name, bool value)
{
    static const char *const words[2][2] = {{"no", "yes"}, {"false", "true"}};
    record_field(out, name);
    draft_add(out->to, "%s", words[out->json][value]);
}

void record_end(const record *out)
{
    draft_add(out->to, out->json ? "}" : "\n");
}
