/* What a call leaves on the stack is the same for every key and every random byte, so it is no secret. */
#include "lib/base/wipe.h"
#include "lib/sign/signer.h"
#include "tests/sign/fixture.h"

#define DEPTH 200000

static const ntrugen_message MESSAGE = {.data = "message", .size = 7};
static uint8_t images[2][DEPTH], image[DEPTH];
static fixture *t;
static ntrugen_signature signature;

/* Copies out the stack below its caller, and zeroes it. */
static NG_NOINLINE void take_image(void)
{
    uint8_t frames[DEPTH], *volatile hidden = frames;
    memcpy(image, hidden, DEPTH);
    ntrugen_wipe(hidden, DEPTH);
}

static void expand(void)
{
    CHECK(ntrugen_signer_from_encoded(&t->signer, t->scheme, t->private_key, t->private_size,
                                      t->options.backend, t->signer_memory, t->signer_size, t->work,
                                      t->work_size) == NTRUGEN_OK);
}

static void sign(void)
{
    CHECK(fixture_sign(t, &signature, &MESSAGE) == NTRUGEN_OK);
}

static void sign_encoded(void)
{
    CHECK(fixture_sign_encoded(t, &signature, &MESSAGE) == NTRUGEN_OK);
}

/* The test must notice this. */
static void leave_a_leaf(void)
{
    volatile double copies[512];
    for (size_t i = 0; i < NG_COUNT(copies); i++)
        copies[i] = t->signer->tree.weights[0];
}

/* The state is static, so that no register of the caller's, saved on the stack, tells the runs apart. */
static NG_NOINLINE bool leaves_secrets(void (*volatile call)(void))
{
    static volatile uint8_t run;
    /* The first run is for the dynamic linker. */
    for (run = 0; run < 3; run++) {
        fixture *other = fixture_open(t->logn, run, NULL);
        memcpy(t->private_key, other->private_key, t->private_size);
        fixture_close(other);
        expand();
        take_image();
        call();
        take_image();
        memcpy(images[run % 2], image, DEPTH);
    }
    return memcmp(images[0], images[1], DEPTH) != 0;
}

int main(void)
{
    for (size_t i = 0; ntrugen_backend_at(i); i++) {
        t = fixture_open(NG_MAX_LOGN, 1, ntrugen_backend_at(i));
        CHECK(!leaves_secrets(expand));
        CHECK(!leaves_secrets(sign));
        CHECK(!leaves_secrets(sign_encoded));
        CHECK(leaves_secrets(leave_a_leaf));
        fixture_close(t);
    }
    return 0;
}
