if(NOT NTRUGEN_WITH_SIGNER)
  return()
endif()

add_library(sign_fixture STATIC fixture.c)
target_link_libraries(sign_fixture PUBLIC ntrugen_static m)
target_compile_definitions(sign_fixture PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

set(tests codec distribution errors forms many messages modq nist round_trip sampler vectors)
foreach(name ${tests} constant_time stack)
  add_executable(sign_${name} ${name}.c)
  target_link_libraries(sign_${name} PRIVATE sign_fixture)
endforeach()
# builds.bats and ../interop/nist.bats compile these themselves. They are here for the linter.
add_library(sign_programs OBJECT EXCLUDE_FROM_ALL stuck.c ../interop/nist.c)
target_link_libraries(sign_programs PRIVATE sign_fixture)
target_include_directories(sign_programs PRIVATE ${PROJECT_SOURCE_DIR}/include/ntrugen/nist/falcon-512)
target_link_libraries(sign_nist PRIVATE ntrugen_nist)
# It compiles the sampler's own source, which passes wide vectors.
target_compile_options(sign_sampler PRIVATE -Wno-psabi)

foreach(name ${tests})
  add_test(NAME sign_${name} COMMAND sign_${name})
endforeach()
# Sanitizers lay the stack out in their own way.
if(NOT NTRUGEN_SANITIZE AND NOT NTRUGEN_CT_MSAN)
  add_test(NAME sign_stack COMMAND sign_stack)
endif()
add_test(NAME sign_version COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/version.cmake)
