# Keys as a program meets them, through the public headers. These tests name schemes of every family.
if(NOT (NTRUGEN_WITH_FALCON AND NTRUGEN_WITH_HAWK AND NTRUGEN_WITH_BAT))
  return()
endif()

set(tests stale foreign pair)
if(NTRUGEN_WITH_RECOVERY)
  list(APPEND tests recovery)
  add_executable(keys_recovery_vectors recovery_vectors.c ../formats/sha256.c)
  target_link_libraries(keys_recovery_vectors PRIVATE ntrugen_static)
  foreach(backend portable avx2 avx512 neon)
    add_test(NAME keys.recovery_vectors.${backend} COMMAND keys_recovery_vectors ${backend}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(keys.recovery_vectors.${backend} PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
endif()

foreach(test ${tests})
  add_executable(keys_${test} ${test}.c)
  target_link_libraries(keys_${test} PRIVATE ntrugen_static)
  add_test(NAME keys.${test} COMMAND keys_${test} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
