find_program(NTRUGEN_BATS bats)
if(NTRUGEN_BUILD_COMMAND AND NTRUGEN_BATS)
  add_test(NAME recipes COMMAND sh -c "PATH=$0:$PATH exec \"$@\"" ${PROJECT_BINARY_DIR} ${NTRUGEN_BATS}
                                ${CMAKE_CURRENT_SOURCE_DIR}/recipes.bats)
endif()
