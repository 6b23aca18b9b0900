# The release's programs draw their seeds from glibc's <sys/random.h>.
include(CheckSymbolExists)
check_symbol_exists(getentropy sys/random.h NTRUGEN_HAS_GETENTROPY)
if(NOT (NTRUGEN_HAS_GETENTROPY AND NTRUGEN_WITH_FALCON AND NTRUGEN_WITH_SIGNER))
  return()
endif()

# With today's headers they show that old source compiles, and with their own that old binaries run.
foreach(promise source binary)
  add_executable(released_keygen_${promise} da13b27/examples/keygen.c)
  add_executable(released_programs_${promise} programs.c)
  foreach(target released_keygen_${promise} released_programs_${promise})
    target_link_libraries(${target} PRIVATE ntrugen::ntrugen)
    if(promise STREQUAL binary)
      target_include_directories(${target} BEFORE PRIVATE da13b27/include)
    endif()
    add_test(NAME ${target} COMMAND ${target})
  endforeach()
endforeach()
