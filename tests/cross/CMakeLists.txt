# scripts/check/targets runs this, on a CPU with the bit and on one without.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64 AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NTRUGEN_WITH_FALCON
   AND NTRUGEN_WITH_SIGNER)
  add_executable(cross_dit aarch64/dit.c)
  target_link_libraries(cross_dit PRIVATE ntrugen_static m)
  target_link_options(cross_dit PRIVATE -Wl,--wrap=getauxval)
endif()
