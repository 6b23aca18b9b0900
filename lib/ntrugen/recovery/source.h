/* How other libraries get from a seed to Falcon candidates. tests/model/foreign.py defines each way. */
#ifndef NG_SOURCE_H
#define NG_SOURCE_H

#include "lib/ntrugen/schemes/falcon.h"
#include "ntrugen/recover.h"

/* A row of sources.c. */
struct ntrugen_source {
    const char *name;
    const char *libraries;
    const ng_expander *expander; /* its key is the seed itself */
    ng_draw *draw;
    size_t most_candidates; /* that a search tries at each degree */
};

extern const ng_expander NG_PLAIN_SHAKE256, NG_FOURFOLD_SHAKE256, NG_PADDED_CHACHA8;

ng_draw ng_draw_reference, ng_draw_fn_dsa_0_4, ng_draw_whole_polynomials;

#endif
