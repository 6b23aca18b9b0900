/* Every public call that does real work, ready to run on either of two secrets. This needs no C library, so
 * the tests that use it run on microcontrollers too. */
#ifndef TESTS_LEAKS_CALLS_H
#define TESTS_LEAKS_CALLS_H

#include "ntrugen/files.h"
#include "tests/leaks/say.h"

typedef struct {
    const char *name;
    ntrugen_status (*run)(void);
    ntrugen_status (*prepare)(void); /* makes its input; may be NULL */
    bool is_public;                  /* it handles no secret */
    bool is_refused;                 /* its input is damaged */
} call;

/* What the calls work on. It is static, so that no register of a caller's, saved on the stack, tells two runs
 * apart. */
extern struct subject {
    const ntrugen_scheme *scheme;
    ntrugen_options options;
    ntrugen_format format;
    uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE]; /* of the secret's key */
    uint8_t work[1 << 21];
    size_t work_size; /* what the last call was given of it */
} subject;

/* Visits each call, for each back end and format, and for small and large schemes of each family. */
void for_each_call(void (*visit)(const call *));

/* Takes secret 0 or 1, and makes the call's input from it. */
void set_up(const call *, uint8_t secret);
/* Wipes what the call returned in the work buffer. */
void clean_up(void);
/* Prints the call, with its back end, scheme and format. */
void say_call(const call *);

#endif
