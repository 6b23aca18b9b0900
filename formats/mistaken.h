/* What people give for a key by mistake. These look at input that has already been refused. Each returns the
 * status that names it, or else NTRUGEN_OK, and makes public only that. */
#ifndef NG_MISTAKEN_H
#define NG_MISTAKEN_H

#include "formats/containers/text.h"

ntrugen_status ng_mistaken_text(ntrugen_span text);
ntrugen_status ng_mistaken_bytes(ntrugen_span bytes);

#endif
