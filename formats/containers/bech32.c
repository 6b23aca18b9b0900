#include "formats/containers/bech32.h"

#include "lib/base/bytes.h"

static const char ALPHABET[] = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
#define SYMBOL_VALUES 32
#define MAX_CHARACTERS (NG_BECH32_PREFIX_SIZE + NG_BECH32_MAX_SYMBOLS)

/* ---- The checksum ----
 *
 * A line is a polynomial over GF(32), with a symbol for each coefficient. Its remainder by the code's
 * generator has six coefficients, which fill 30 bits. A good line leaves GOOD_REMAINDER. BIP 350 gives the
 * constants. */
#define GOOD_REMAINDER 0x2BC830A3

/* The remainder after one more symbol. It is linear in the two arguments together. */
static uint32_t remainder_after(uint32_t remainder, uint32_t symbol)
{
    /* What x^6 leaves, times each of the five bits of a coefficient. */
    static const uint32_t OVERFLOW[5] = {0x3B6A57B2, 0x26508E6D, 0x1EA119FA, 0x3D4233DD, 0x2A1462B3};
    uint32_t next = (remainder & ((1U << 25) - 1)) << 5 ^ symbol;
    for (unsigned i = 0; i < 5; i++)
        next ^= ct_nonzero(remainder >> (25 + i) & 1) & OVERFLOW[i];
    return next;
}

/* The prefix enters without its separator: first the high bits of each letter, then a zero, then the low
 * bits.
 */
static uint32_t remainder_of(const uint8_t *symbols, size_t count)
{
    uint32_t remainder = 1;
    for (size_t i = 0; i < NG_BECH32_PREFIX_SIZE - 1; i++)
        remainder = remainder_after(remainder, (uint32_t)NG_BECH32_PREFIX[i] >> 5);
    remainder = remainder_after(remainder, 0);
    for (size_t i = 0; i < NG_BECH32_PREFIX_SIZE - 1; i++)
        remainder = remainder_after(remainder, (uint32_t)NG_BECH32_PREFIX[i] & 31);
    for (size_t i = 0; i < count; i++)
        remainder = remainder_after(remainder, symbols[i]);
    return remainder;
}

/* An error e in the k-th symbol from the end changes the remainder by that of e x^(k-1), whatever the line
 * is. Returns the k that explains this change, or 0. Two good lines differ in four places at least, so there
 * is one such k at most, and none for two errors. */
static uint32_t distance_of_typo(uint32_t change, size_t count)
{
    uint32_t distance = 0;
    for (uint32_t error = 1; error < SYMBOL_VALUES; error++) {
        uint32_t remainder = error;
        for (uint32_t k = 1; k <= count; k++, remainder = remainder_after(remainder, 0))
            distance |= ct_equal(remainder, change) & k;
    }
    /* Public: the user is told the place. The change itself stays secret, since it depends on the symbols
     * once a character is missing or extra. */
    return ct_reveal(distance);
}

/* ---- Characters ---- */

static uint8_t character_of(uint32_t symbol)
{
    uint32_t c = 0;
    for (uint32_t i = 0; i < SYMBOL_VALUES; i++)
        c |= ct_equal(symbol, i) & (uint8_t)ALPHABET[i];
    return (uint8_t)c;
}

static uint32_t lower_case(uint32_t c)
{
    return c | (ct_between(c, 'A', 'Z') & 0x20);
}

/* Returns whether c is in the alphabet. */
static bool symbol_of(uint8_t *symbol, uint32_t c)
{
    uint32_t value = 0, found = 0;
    c = lower_case(c);
    for (uint32_t i = 0; i < SYMBOL_VALUES; i++) {
        uint32_t match = ct_equal(c, (uint8_t)ALPHABET[i]);
        value |= match & i;
        found |= match;
    }
    *symbol = (uint8_t)value;
    /* Public: it is true throughout a good line. */
    return ct_reveal(found) != 0;
}

uint8_t *ng_bech32_write(uint8_t *out, const uint8_t *symbols, size_t count)
{
    ng_copy(out, NG_BECH32_PREFIX, NG_BECH32_PREFIX_SIZE);
    out += NG_BECH32_PREFIX_SIZE;
    for (size_t i = 0; i < count; i++)
        *out++ = character_of(symbols[i]);
    uint32_t checksum = remainder_of(symbols, count);
    for (unsigned i = 0; i < NG_BECH32_CHECKSUM_SIZE; i++)
        checksum = remainder_after(checksum, 0);
    checksum ^= GOOD_REMAINDER;
    for (unsigned i = NG_BECH32_CHECKSUM_SIZE; i-- > 0;)
        *out++ = character_of(checksum >> 5 * i & 31);
    return out;
}

/* ---- The line in its text ---- */

typedef struct {
    ntrugen_span rest;
    bool in_comment;
} scanner;

/* The next character that is not white space, a no-break space, a hyphen or the start of a comment; NULL at
 * the end. Public: where those are. */
static const uint8_t *next_character(scanner *s)
{
    while (s->rest.size > 0) {
        if (NG_TEXT_TAKE(&s->rest, "\xC2\xA0"))
            continue;
        const uint8_t *at = s->rest.data;
        s->rest = ng_span_after(s->rest, 1);
        if (ct_reveal(ct_equal(*at, '\n') | ct_equal(*at, '\r')))
            s->in_comment = false;
        else if (ct_reveal(ct_equal(*at, '#')))
            s->in_comment = true;
        else if (!ct_reveal(ct_space(*at) | ct_equal(*at, '-')))
            return at;
    }
    return NULL;
}

/* Copies the characters outside comments, up to capacity, and returns their number. *last, unless last is
 * NULL, becomes the place in the text of the last one. out may be NULL. */
static size_t gather(uint8_t *out, size_t capacity, const uint8_t **last, ntrugen_span text)
{
    scanner s = {ntrugen_text_without_bom(text), false};
    size_t count = 0;
    for (const uint8_t *at; count < capacity && (at = next_character(&s)) != NULL;) {
        if (s.in_comment)
            continue;
        if (out != NULL)
            out[count] = *at;
        if (last != NULL)
            *last = at;
        count++;
    }
    return count;
}

/* A mask: whether all but two characters of the prefix are in their places or next to them. Hex has five of
 * them at most, and random base64 passes with a chance near 2^-28. */
static uint32_t starts_like_prefix(ntrugen_span text)
{
    uint8_t start[1 + NG_BECH32_PREFIX_SIZE + 1] = {0};
    (void)gather(start + 1, sizeof start - 1, NULL, text);
    uint32_t missing = 0;
    for (size_t i = 0; i < NG_BECH32_PREFIX_SIZE; i++) {
        uint32_t found = 0;
        for (size_t j = i; j < i + 3; j++)
            found |= ct_equal(lower_case(start[j]), (uint8_t)NG_BECH32_PREFIX[i]);
        missing += ~found & 1;
    }
    return ct_less(missing, 3);
}

ntrugen_status ng_bech32_recognise(ntrugen_span text)
{
    /* The prefix is counted by its last eight characters, which slide through a word. */
    const uint64_t mark = ng_load64(&NG_BECH32_PREFIX[NG_BECH32_PREFIX_SIZE - 8]);
    uint64_t window = 0;
    uint32_t lines = 0, in_comments = 0;
    scanner s = {text, false};
    for (const uint8_t *at; (at = next_character(&s)) != NULL;) {
        window = window >> 8 | (uint64_t)lower_case(*at) << 56;
        *(s.in_comment ? &in_comments : &lines) += ~ct_nonzero64(window ^ mark) & 1;
    }
    /* Public: these say how many prefixes there are, and the symbols cannot spell one. */
    if (ct_reveal(lines) > 1)
        return NTRUGEN_ERR_SEVERAL_SEEDS;
    if (ct_reveal(lines | starts_like_prefix(text)))
        return NTRUGEN_OK;
    return ct_reveal(in_comments) && gather(NULL, 1, NULL, text) == 0 ? NTRUGEN_ERR_SEED_IN_COMMENT
                                                                      : NTRUGEN_ERR_NOT_A_SEED;
}

/* Each of the next two returns the number of the first such character, from 1, or 0 if there is none. */

static size_t first_outside_alphabet(uint8_t *symbols, const uint8_t *line, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        /* Public: the prefix is no secret. */
        if (i < NG_BECH32_PREFIX_SIZE
                ? !ct_reveal(ct_equal(lower_case(line[i]), (uint8_t)NG_BECH32_PREFIX[i]))
                : !symbol_of(symbols + (i - NG_BECH32_PREFIX_SIZE), line[i]))
            return i + 1;
    }
    return 0;
}

static size_t first_in_rarer_case(const uint8_t *line, size_t size)
{
    uint32_t uppers = 0, lowers = 0, first_upper = 0, first_lower = 0;
    for (size_t i = size; i > 0; i--) {
        uint32_t upper = ct_between(line[i - 1], 'A', 'Z'), lower = ct_between(line[i - 1], 'a', 'z');
        uppers += upper & 1;
        lowers += lower & 1;
        first_upper = ct_select(upper, (uint32_t)i, first_upper);
        first_lower = ct_select(lower, (uint32_t)i, first_lower);
    }
    /* Public: it is zero for a good line, and otherwise the user is told. */
    return ct_reveal(ct_select(ct_less(uppers, lowers), first_upper, first_lower));
}

/* *wrong becomes the number of the character at fault, if that is known. */
static ntrugen_status check_line(ng_bech32 *out, size_t *wrong, const uint8_t *line, size_t size)
{
    *wrong = first_outside_alphabet(out->symbols, line, size);
    if (*wrong != 0)
        return NTRUGEN_ERR_SEED_TYPO;
    *wrong = first_in_rarer_case(line, size);
    if (*wrong != 0)
        return NTRUGEN_ERR_SEED_CASE;
    if (size <= NG_BECH32_PREFIX_SIZE + NG_BECH32_CHECKSUM_SIZE || size == MAX_CHARACTERS)
        return NTRUGEN_ERR_SEED_LENGTH;

    size_t count = size - NG_BECH32_PREFIX_SIZE;
    uint32_t change = remainder_of(out->symbols, count) ^ GOOD_REMAINDER;
    out->count = count - NG_BECH32_CHECKSUM_SIZE;
    /* Public: whether the line is good. */
    if (!ct_reveal(ct_nonzero(change)))
        return NTRUGEN_OK;
    uint32_t distance = distance_of_typo(change, count);
    *wrong = distance != 0 ? size + 1 - distance : 0;
    return NTRUGEN_ERR_SEED_TYPO;
}

ntrugen_status ng_bech32_read(ng_bech32 *out, ntrugen_span text)
{
    uint8_t line[MAX_CHARACTERS];
    size_t wrong;
    *out = (ng_bech32){.count = 0};
    ntrugen_status status = check_line(out, &wrong, line, gather(line, sizeof line, NULL, text));
    (void)gather(NULL, wrong, &out->fault, text);
    return status;
}
