# These tests name schemes of every family.
if(NOT (NTRUGEN_WITH_FALCON AND NTRUGEN_WITH_HAWK AND NTRUGEN_WITH_BAT))
  return()
endif()

add_library(formats_fixture STATIC fixture.c)
target_link_libraries(formats_fixture PUBLIC ntrugen_static)

foreach(name bytes calls cipher digits packing peer_keys round_trip samples sealed seed strictness text twins)
  add_executable(formats_${name} ${name}.c)
  target_link_libraries(formats_${name} PRIVATE formats_fixture)
  add_test(NAME formats_${name} COMMAND formats_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

add_executable(known_answers known_answers.c sha256.c)
target_link_libraries(known_answers PRIVATE formats_fixture)
target_compile_definitions(known_answers PRIVATE VECTORS="${PROJECT_SOURCE_DIR}/tests/vectors")
foreach(backend portable avx2 avx512 neon)
  add_test(NAME known_answers_${backend} COMMAND known_answers ${backend})
  set_tests_properties(known_answers_${backend} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

# scripts/check/constant-time runs it.
add_executable(formats_constant_time constant_time.c)
target_link_libraries(formats_constant_time PRIVATE formats_fixture)
