# Compiler flags for every target of this project. They do not reach a project that includes it.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The arena hands out the same bytes as different types, hence -fno-strict-aliasing.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -fno-strict-aliasing)
if(NTRUGEN_WERROR)
  add_compile_options(-Werror)
endif()

if(NTRUGEN_SANITIZE)
  add_compile_options(-g -fsanitize=${NTRUGEN_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${NTRUGEN_SANITIZE})
endif()
if(NTRUGEN_CT_VALGRIND)
  # Older versions of valgrind cannot read clang's DWARF 5.
  add_compile_options(-gdwarf-4)
endif()
if(NTRUGEN_CT_MSAN)
  # Passing a secret by value is no leak.
  add_compile_options(-g -fsanitize=memory -fno-sanitize-memory-param-retval)
  add_link_options(-fsanitize=memory)
endif()

# The options, as lib/base/config.h reads them.
foreach(part FALCON HAWK BAT SIGNER RECOVERY)
  add_compile_definitions(NTRUGEN_WITH_${part}=$<BOOL:${NTRUGEN_WITH_${part}}>)
endforeach()
foreach(switch SMALL CHECKED MARGINS CT_VALGRIND CT_MSAN)
  if(NTRUGEN_${switch})
    add_compile_definitions(NTRUGEN_${switch}=1)
  endif()
endforeach()
if(NOT NTRUGEN_WIDE_MULTIPLIER STREQUAL "")
  add_compile_definitions(NTRUGEN_WIDE_MULTIPLIER=$<BOOL:${NTRUGEN_WIDE_MULTIPLIER}>)
endif()
