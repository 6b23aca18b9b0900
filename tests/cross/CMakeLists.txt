# scripts/check/targets runs this, on a CPU with the bit and on one without.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64 AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NTRUGEN_WITH_FALCON
   AND NTRUGEN_WITH_SIGNER)
  add_executable(cross_dit aarch64/dit.c)
  target_link_libraries(cross_dit PRIVATE ntrugen_static m)
  target_link_options(cross_dit PRIVATE -Wl,--wrap=getauxval)
endif()

if(NOT hosted OR CMAKE_CROSSCOMPILING_EMULATOR STREQUAL qemu-aarch64)
  add_subdirectory(bare)
endif()

# scripts/check/instructions shows with this that it can fail, on every target.
add_library(planted_instructions OBJECT ../leaks/planted_instructions.c)
