/* Arithmetic is modulo p = 2^130 - 5, so a carry out of the top limb comes back in times 5. */
#include "lib/cipher/poly1305.h"

#include "lib/base/bytes.h"
#include "lib/base/ct.h"
#include "lib/base/mul.h"

#define LIMB_BITS 26
#define LIMB_MASK ((UINT32_C(1) << LIMB_BITS) - 1)

NG_INLINE void split(uint32_t limbs[5], uint64_t low, uint64_t high)
{
    limbs[0] = (uint32_t)low & LIMB_MASK;
    limbs[1] = (uint32_t)(low >> 26) & LIMB_MASK;
    limbs[2] = (uint32_t)(low >> 52 | high << 12) & LIMB_MASK;
    limbs[3] = (uint32_t)(high >> 14) & LIMB_MASK;
    limbs[4] = (uint32_t)(high >> 40);
}

void ng_poly1305_init(ng_poly1305 *mac, const uint8_t key[32])
{
    split(mac->r, ng_load64(key) & UINT64_C(0x0FFFFFFC0FFFFFFF),
          ng_load64(key + 8) & UINT64_C(0x0FFFFFFC0FFFFFFC));
    ng_zero(mac->sum, sizeof mac->sum);
    ng_copy(mac->s, key + 16, sizeof mac->s);
}

/* sum = (sum + block + 2^128) r */
static void absorb_block(ng_poly1305 *mac, const uint8_t block[16])
{
    uint32_t a[5];
    split(a, ng_load64(block), ng_load64(block + 8));
    a[4] |= UINT32_C(1) << 24;
    for (unsigned i = 0; i < 5; i++)
        a[i] += mac->sum[i]; /* below 2^28 */

    uint64_t column = 0; /* five products below 2^28 * 5 * 2^26, and a carry: below 2^59 */
    for (unsigned i = 0; i < 5; i++) {
        for (unsigned j = 0; j < 5; j++)
            column += ng_umul32(a[j], j <= i ? mac->r[i - j] : 5 * mac->r[5 + i - j]);
        mac->sum[i] = (uint32_t)column & LIMB_MASK;
        column >>= LIMB_BITS;
    }
    column = ng_mul_low(column, 5) + mac->sum[0];
    mac->sum[0] = (uint32_t)column & LIMB_MASK;
    mac->sum[1] += (uint32_t)(column >> LIMB_BITS); /* by less than 2^10 */
}

void ng_poly1305_absorb_padded(ng_poly1305 *mac, const uint8_t *data, size_t size)
{
    for (; size >= 16; size -= 16, data += 16)
        absorb_block(mac, data);
    if (size > 0) {
        uint8_t last[16] = {0};
        ng_copy(last, data, size);
        absorb_block(mac, last);
    }
}

void ng_poly1305_finish(const ng_poly1305 *mac, uint8_t tag[16])
{
    /* The sum is below 2 p. It is p or more if adding 5 reaches 2^130; and modulo 2^128, to take p is to
     * add 5. */
    uint32_t carry = 5;
    for (unsigned i = 0; i < 5; i++)
        carry = (carry + mac->sum[i]) >> LIMB_BITS;
    uint64_t word = 5 & ct_barrier(0 - carry);

    /* Limb i starts 6 i bits before word i, so limb i + 1 starts 26 - 6 i bits into it. */
    word += mac->sum[0];
    for (size_t i = 0; i < 4; i++, word >>= 32) {
        word += ((uint64_t)mac->sum[i + 1] << (LIMB_BITS - 6 * i)) + ng_load32(mac->s + 4 * i);
        ng_store32(tag + 4 * i, (uint32_t)word);
    }
}
