/* The entry points for reading a key in any format: they check the call, share out the work buffer, and wipe.
 */
#include "formats/reader.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/seal.h"

static size_t largest_work_size(void)
{
    size_t largest = 0;
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++)
        if (ntrugen_work_size(scheme) > largest)
            largest = ntrugen_work_size(scheme);
    return largest;
}

size_t ntrugen_decode_work_size(void)
{
    return largest_work_size() + sizeof(ng_read_buffers);
}

static NG_NOINLINE ntrugen_status read_file(ng_reader *r)
{
    ntrugen_status status = ng_read_pem(r);
    return status == NTRUGEN_ERR_NOT_A_KEY ? ng_read_bare(r) : status;
}

static ntrugen_status check_arguments(const void *data, size_t size, const void *work, size_t work_size)
{
    if ((data == NULL && size != 0) || work == NULL)
        return NTRUGEN_ERR_ARGUMENT;
    if (work_size < ntrugen_decode_work_size())
        return NTRUGEN_ERR_WORK_SIZE;
    if (size == 0 || size > NTRUGEN_INPUT_MAX)
        return size == 0 ? NTRUGEN_ERR_EMPTY : NTRUGEN_ERR_INPUT_SIZE;
    return ng_overlap(data, size, work, work_size) ? NTRUGEN_ERR_ARGUMENT : NTRUGEN_OK;
}

ntrugen_status ntrugen_decode_file(ntrugen_key *key, ntrugen_file_info *info, const void *data, size_t size,
                                   const ntrugen_file_options *options, void *work, size_t work_size)
{
    NG_SECRET_SCOPE(0);
    ng_reader r = {.file = {data, size}, .key = key, .work = work};
    if (options != NULL)
        r.options = *options;
    if (key != NULL)
        *key = (ntrugen_key){0};
    ntrugen_status status = key == NULL ? NTRUGEN_ERR_ARGUMENT : check_arguments(data, size, work, work_size);
    if (status == NTRUGEN_OK) {
        r.work_size = largest_work_size();
        r.buffers = (ng_read_buffers *)((uint8_t *)work + r.work_size);
        status = ng_key_hand_over(key, read_file(&r));
        ntrugen_wipe(r.buffers, sizeof *r.buffers);
    }
    if (info != NULL)
        *info = r.info;
    return status;
}

ntrugen_status ntrugen_decode(ntrugen_key *key, ntrugen_key_info *info, const void *data, size_t size,
                              const ntrugen_decode_options *options, void *work, size_t work_size)
{
    ntrugen_file_info found;
    ntrugen_file_options how = {.decode = options != NULL ? *options : (ntrugen_decode_options){0}};
    ntrugen_status status = ntrugen_decode_file(key, &found, data, size, &how, work, work_size);
    if (info != NULL)
        *info = found.key;
    return status;
}
