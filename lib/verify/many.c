/* Many signatures in one call. Hashing is most of the work, so four hashes share the vector registers.
 *
 * Each lane has one item, and moves it a block further with each permutation: first through its message, and
 * then through its point. A lane that is done takes the next item, so none waits for a longer message. */
#include "lib/base/bytes.h"
#include "lib/verify/verify.h"

#define LANES 4
#define BLOCK_WORDS (NG_SHAKE_RATE / 8)

typedef struct {
    enum {
        IDLE,
        ABSORBING,
        SQUEEZING
    } stage;
    size_t item;
    size_t absorbed; /* of the nonce and the message together */
    size_t count;    /* of the point's coefficients */
    uint64_t s2_squares;
    int16_t *product, *point;
} lane;

typedef struct {
    uint64_t states[25 * LANES]; /* little-endian word i of lane j is at 4 i + j */
    lane lanes[LANES];
    ntrugen_status *verdicts;
    const ntrugen_verify_item *items;
    size_t started, count;
    ng_claim common; /* all but the key and the signature */
    const ng_modq *modq;
} batch;

size_t ntrugen_verify_many_work_size(const ntrugen_scheme *scheme)
{
    size_t one = ntrugen_verify_work_size(scheme);
    return one ? NG_ALIGNED(sizeof(batch)) + LANES * one : 0;
}

static ng_claim claim_of(ng_claim claim, const ntrugen_verify_item *item)
{
    claim.key = item->public_key;
    claim.key_size = item->public_key_size;
    claim.signature = item->signature;
    claim.signature_size = item->signature_size;
    return claim;
}

/* Gives the lane the next item that is well formed, if there is one. */
static void start_item(batch *b, size_t j)
{
    lane *l = b->lanes + j;
    while (b->started < b->count) {
        l->item = b->started++;
        ng_claim claim = claim_of(b->common, b->items + l->item);
        ntrugen_status status = ng_claim_open(l->product, &l->s2_squares, l->point, &claim, b->modq);
        if (status == NTRUGEN_OK) {
            l->stage = ABSORBING;
            l->absorbed = l->count = 0;
            for (size_t i = 0; i < 25; i++)
                b->states[LANES * i + j] = 0;
            return;
        }
        b->verdicts[l->item] = status;
    }
}

/* The nonce opens the first block. A block that is not full is the last, and takes SHAKE's padding. */
static void absorb_block(batch *b, size_t j)
{
    lane *l = b->lanes + j;
    const ntrugen_verify_item *item = b->items + l->item;
    uint8_t block[NG_SHAKE_RATE] = {0};
    size_t filled = 0;
    if (l->absorbed == 0) {
        ng_copy(block, item->signature + NG_NONCE_OFFSET, NG_NONCE_SIZE);
        filled = l->absorbed = NG_NONCE_SIZE;
    }
    size_t done = l->absorbed - NG_NONCE_SIZE, left = item->message_size - done;
    size_t piece = left < sizeof block - filled ? left : sizeof block - filled;
    if (piece > 0)
        ng_copy(block + filled, (const uint8_t *)item->message + done, piece);
    l->absorbed += piece;
    if (filled + piece < sizeof block) {
        block[filled + piece] = NG_SHAKE_SUFFIX;
        block[sizeof block - 1] |= 0x80;
        l->stage = SQUEEZING;
    }
    for (size_t i = 0; i < BLOCK_WORDS; i++)
        b->states[LANES * i + j] ^= NG_LITTLE64(ng_load64(block + 8 * i));
}

static void squeeze_block(batch *b, size_t j, const uint8_t block[NG_SHAKE_RATE])
{
    lane *l = b->lanes + j;
    if (!ng_point_extend(l->point, &l->count, block, b->modq, b->common.logn))
        return;
    bool good = ng_is_short(l->product, l->s2_squares, l->point, b->modq, b->common.logn);
    b->verdicts[l->item] = good ? NTRUGEN_OK : NTRUGEN_ERR_SIGNATURE;
    l->stage = IDLE;
}

/* Moves every lane a block further. Returns false if none had anything left to do. */
static bool step(batch *b)
{
    bool busy = false;
    for (size_t j = 0; j < LANES; j++) {
        if (b->lanes[j].stage == IDLE)
            start_item(b, j);
        if (b->lanes[j].stage == ABSORBING)
            absorb_block(b, j);
        busy |= b->lanes[j].stage != IDLE;
    }
    if (!busy)
        return false;
    b->common.backend->keccak_x4(b->states);

    uint64_t blocks[LANES][BLOCK_WORDS];
    for (size_t i = 0; i < BLOCK_WORDS; i++) {
        for (size_t j = 0; j < LANES; j++)
            blocks[j][i] = b->states[LANES * i + j];
    }
    for (size_t j = 0; j < LANES; j++) {
        if (b->lanes[j].stage == SQUEEZING)
            squeeze_block(b, j, (const uint8_t *)blocks[j]);
    }
    return true;
}

static ntrugen_status check_call(const ntrugen_status *verdicts, const ntrugen_scheme *scheme,
                                 const ntrugen_verify_item *items, size_t count, const void *work,
                                 size_t work_size)
{
    ntrugen_status status = ng_require_falcon(scheme);
    if (status != NTRUGEN_OK)
        return status;
    if (!work || (count > 0 && (!verdicts || !items)) ||
        ng_overlap(verdicts, count * sizeof *verdicts, work, work_size) ||
        ng_overlap(items, count * sizeof *items, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    for (const ntrugen_verify_item *item = items; count-- > 0; item++) {
        ng_claim claim = claim_of((ng_claim){0}, item);
        if (!ng_claim_is_valid(&claim, work, work_size) || (!item->message && item->message_size > 0) ||
            ng_overlap(item->message, item->message_size, work, work_size))
            return NTRUGEN_ERR_ARGUMENT;
    }
    return work_size < ntrugen_verify_many_work_size(scheme) ? NTRUGEN_ERR_WORK_SIZE : NTRUGEN_OK;
}

ntrugen_status ng_verify_many(ntrugen_status *verdicts, const ntrugen_scheme *scheme,
                              const ntrugen_verify_item *items, size_t count, ng_public_reader *read_key,
                              const ntrugen_backend *backend, void *work, size_t work_size)
{
    ntrugen_status status = check_call(verdicts, scheme, items, count, work, work_size);
    if (status != NTRUGEN_OK) {
        for (size_t i = 0; verdicts && i < count; i++)
            verdicts[i] = status;
        return status;
    }

    size_t n = (size_t)1 << scheme->logn;
    ng_arena arena = ng_arena_over(work, work_size);
    batch *b = NG_TAKE(&arena, batch, 1);
    *b = (batch){.verdicts = verdicts, .items = items, .count = count};
    b->common = (ng_claim){.logn = scheme->logn, .backend = ng_backend(backend), .read_key = read_key};
    b->modq = ng_modq_for(b->common.backend, scheme->logn);
    for (lane *l = b->lanes; l < b->lanes + LANES; l++) {
        l->product = NG_TAKE(&arena, int16_t, n + NG_POINT_ROOM(n));
        l->point = l->product + n;
    }
    while (step(b))
        continue;

    for (size_t i = 0; i < count; i++) {
        if (verdicts[i] != NTRUGEN_OK)
            return NTRUGEN_ERR_SIGNATURE;
    }
    return NTRUGEN_OK;
}
