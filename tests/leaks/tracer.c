/* tracer CPU IMAGE MARK [PUBLIC...]
 *
 * Runs a program of tests/cross/bare under the emulator Unicorn, and hashes the address of every block of
 * instructions that it runs and of every load and store. Whenever it calls the function at MARK, this prints
 * a line on standard error about the part that has ended: its number, its blocks, its accesses, and the hash.
 * The functions at the PUBLIC addresses work on public data, and are left out with all that they call. */
#include <elf.h>
#include <inttypes.h>
#include <string.h>
#include <unicorn/unicorn.h>
#include <unistd.h>

#include "lib/base/config.h"
#include "tests/check.h"

#define MEMORY_SIZE (16 << 20) /* from address 0, with the stack at its top */

typedef struct {
    const char *name;
    uc_arch arch;
    uc_mode mode;
    int model;
    bool aligned; /* whether it may trap on an access that is not */
    int stack, link, arguments[3];
    int call, read, write; /* the register that names a system call, and two of its values */
} cpu;

#define CORTEX_M(name, model, aligned)                                                                       \
    {                                                                                                        \
        name, UC_ARCH_ARM, UC_MODE_THUMB, model, aligned, UC_ARM_REG_SP, UC_ARM_REG_LR,                      \
            {UC_ARM_REG_R0, UC_ARM_REG_R1, UC_ARM_REG_R2}, UC_ARM_REG_R7, 3, 4                               \
    }

static const cpu CPUS[] = {
    CORTEX_M("cortex-m0plus", UC_CPU_ARM_CORTEX_M0, true),
    CORTEX_M("cortex-m3", UC_CPU_ARM_CORTEX_M3, false),
    CORTEX_M("cortex-m4", UC_CPU_ARM_CORTEX_M4, false),
    {"rv32im",
     UC_ARCH_RISCV,
     UC_MODE_RISCV32,
     UC_CPU_RISCV32_SIFIVE_E31,
     true,
     UC_RISCV_REG_SP,
     UC_RISCV_REG_RA,
     {UC_RISCV_REG_A0, UC_RISCV_REG_A1, UC_RISCV_REG_A2},
     UC_RISCV_REG_A7,
     63,
     64},
    {"aarch64",
     UC_ARCH_ARM64,
     UC_MODE_ARM,
     UC_CPU_ARM64_A72,
     false,
     UC_ARM64_REG_SP,
     UC_ARM64_REG_LR,
     {UC_ARM64_REG_X0, UC_ARM64_REG_X1, UC_ARM64_REG_X2},
     UC_ARM64_REG_X8,
     63,
     64},
};

static const cpu *machine;
static _Alignas(4096) uint8_t memory[MEMORY_SIZE];
static uint64_t mark, publics[16];
static size_t public_count;
static uint64_t resume; /* where a public function will return to, or 0 outside one */
static struct trace {
    uint64_t part, blocks, accesses, hash;
} trace;

static uint64_t get(uc_engine *engine, int name)
{
    uint64_t value = 0;
    CHECK(uc_reg_read(engine, name, &value) == UC_ERR_OK);
    return value;
}

static void set(uc_engine *engine, int name, uint64_t value)
{
    CHECK(uc_reg_write(engine, name, &value) == UC_ERR_OK);
}

/* Each step is a bijection of the hash, so one event that differs cannot be missed. */
static void record(uint64_t address, uint64_t size)
{
    trace.hash = (trace.hash ^ address ^ size << 32) * UINT64_C(0x9E3779B97F4A7C15);
    trace.hash ^= trace.hash >> 32;
}

static void on_block(uc_engine *engine, uint64_t address, uint32_t size, void *unused)
{
    (void)unused;
    if (resume != 0 && address != resume)
        return;
    resume = 0;
    for (size_t i = 0; i < public_count; i++)
        if (address == publics[i])
            resume = get(engine, machine->link) & ~UINT64_C(1);
    trace.blocks++;
    record(address, size);
    if (address == mark) {
        (void)fprintf(stderr, "%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIx64 "\n", trace.part, trace.blocks,
                      trace.accesses, trace.hash);
        trace = (struct trace){.part = get(engine, machine->arguments[0])};
    }
}

static void on_access(uc_engine *engine, uc_mem_type type, uint64_t address, int size, int64_t value,
                      void *unused)
{
    (void)engine, (void)type, (void)value, (void)unused;
    CHECK(!machine->aligned || (address & (uint64_t)(size - 1)) == 0);
    if (resume != 0)
        return;
    trace.accesses++;
    record(address, (uint64_t)size);
}

/* Serves read and write, and takes any other for exit. A fault comes here too, and so fails. */
static void on_system_call(uc_engine *engine, uint32_t number, void *unused)
{
    (void)unused;
    CHECK(number == (machine->arch == UC_ARCH_RISCV ? 8 : 2));
    int call = (int)get(engine, machine->call);
    if (call != machine->read && call != machine->write)
        exit((int)get(engine, machine->arguments[0]));
    uint64_t at = get(engine, machine->arguments[1]), size = get(engine, machine->arguments[2]);
    CHECK(at < MEMORY_SIZE && size <= MEMORY_SIZE - at);
    ssize_t done = call == machine->read ? read(0, memory + at, size) : write(1, memory + at, size);
    set(engine, machine->arguments[0], (uint64_t)done);
}

#define LOAD_SEGMENTS(bits)                                                                                  \
    const Elf##bits##_Ehdr *header = (const void *)file;                                                     \
    const Elf##bits##_Phdr *segment = (const void *)(file + header->e_phoff);                                \
    for (size_t i = 0; i < header->e_phnum; i++, segment++) {                                                \
        CHECK(segment->p_vaddr + segment->p_memsz < MEMORY_SIZE / 2);                                        \
        if (segment->p_type == PT_LOAD)                                                                      \
            memcpy(memory + segment->p_vaddr, file + segment->p_offset, segment->p_filesz);                  \
    }                                                                                                        \
    return header->e_entry

/* Returns the entry point. */
static uint64_t load(const char *path)
{
    static _Alignas(8) uint8_t file[MEMORY_SIZE];
    FILE *image = fopen(path, "rb");
    CHECK(image && fread(file, 1, sizeof file, image) > sizeof(Elf64_Ehdr) && fclose(image) == 0);
    if (file[EI_CLASS] == ELFCLASS64) {
        LOAD_SEGMENTS(64);
    }
    LOAD_SEGMENTS(32);
}

int main(int argc, char **argv)
{
    CHECK(argc >= 4 && (size_t)argc - 4 <= NG_COUNT(publics));
    for (size_t i = 0; i < NG_COUNT(CPUS); i++)
        if (strcmp(argv[1], CPUS[i].name) == 0)
            machine = &CPUS[i];
    CHECK(machine != NULL);
    uint64_t entry = load(argv[2]);
    mark = strtoull(argv[3], NULL, 0);
    for (int i = 4; i < argc; i++)
        publics[public_count++] = strtoull(argv[i], NULL, 0);

    uc_engine *engine;
    uc_hook hook;
    CHECK(uc_open(machine->arch, machine->mode, &engine) == UC_ERR_OK);
    CHECK(uc_ctl_set_cpu_model(engine, machine->model) == UC_ERR_OK);
    CHECK(uc_mem_map_ptr(engine, 0, MEMORY_SIZE, UC_PROT_ALL, memory) == UC_ERR_OK);
    set(engine, machine->stack, MEMORY_SIZE);
    /* A range that ends before it begins stands for every address. */
    CHECK(uc_hook_add(engine, &hook, UC_HOOK_BLOCK, (void *)on_block, NULL, 1, 0) == UC_ERR_OK);
    CHECK(uc_hook_add(engine, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE, (void *)on_access, NULL, 1, 0) ==
          UC_ERR_OK);
    CHECK(uc_hook_add(engine, &hook, UC_HOOK_INTR, (void *)on_system_call, NULL, 1, 0) == UC_ERR_OK);
    (void)fprintf(stderr, "tracer: %s\n", uc_strerror(uc_emu_start(engine, entry, 0, 0, 0)));
    return 1;
}
