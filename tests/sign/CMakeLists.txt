if(NOT NTRUGEN_WITH_SIGNER)
  return()
endif()

add_library(sign_fixture STATIC fixture.c)
target_link_libraries(sign_fixture PUBLIC ntrugen_static m)

foreach(name codec constant_time distribution errors messages modq round_trip sampler stack vectors)
  add_executable(sign_${name} ${name}.c)
  target_link_libraries(sign_${name} PRIVATE sign_fixture)
endforeach()

foreach(name codec distribution errors messages modq round_trip sampler)
  add_test(NAME sign_${name} COMMAND sign_${name})
endforeach()
# Sanitizers lay the stack out in their own way.
if(NOT NTRUGEN_SANITIZE AND NOT NTRUGEN_CT_MSAN)
  add_test(NAME sign_stack COMMAND sign_stack)
endif()
add_test(NAME sign_vectors COMMAND sign_vectors ${PROJECT_SOURCE_DIR}/../shared/peer-keys/falcon)
set_tests_properties(sign_vectors PROPERTIES SKIP_RETURN_CODE 77)
