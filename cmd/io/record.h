/* Named fields, as aligned lines or as one JSON object. Names and values are the program's own ASCII. */
#ifndef CMD_RECORD_H
#define CMD_RECORD_H

#include "cmd/io/draft.h"

typedef struct {
    draft *to;
    bool json, started;
} record;

/* Starts a field, whose value the caller adds. name is in snake case. */
void record_field(record *out, const char *name);
void record_text(record *out, const char *name, const char *value);
void record_number(record *out, const char *name, uint64_t value);
void record_flag(record *out, const char *name, bool value);
/* Needs at least one field. JSON gets no line feed, so that records can be nested. */
void record_end(const record *out);

#endif
