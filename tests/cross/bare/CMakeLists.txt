# Programs without a C library, for microcontrollers and for the trace of aarch64.
add_library(bare_runtime OBJECT runtime.c)
target_link_libraries(bare_runtime PUBLIC ntrugen_static gcc)
# Or the compiler would turn memset's loop into a call of memset.
target_compile_options(bare_runtime PRIVATE -ffreestanding)
# Nothing sets up RISC-V's global pointer, so the linker must not relax toward it.
target_link_options(bare_runtime PUBLIC -nostdlib -static LINKER:--entry=bare_start,--gc-sections,--no-relax)

add_executable(bare_keys keys.c)
target_link_libraries(bare_keys bare_runtime)

if(NOT hosted)
  foreach(test leftovers wipe_depth)
    add_executable(${test} ../../leaks/${test}.c ../../leaks/calls.c)
    target_link_libraries(${test} bare_runtime)
  endforeach()
endif()
