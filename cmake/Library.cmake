# The library: every source under lib/ and formats/, compiled once for the static and the shared form.
include(CheckSymbolExists)

file(GLOB_RECURSE sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS lib/*.c formats/*.c)
if(NOT NTRUGEN_WITH_SIGNER)
  list(FILTER sources EXCLUDE REGEX "^lib/sign/")
endif()

# Gives the sources under each directory of this name some more flags.
function(ntrugen_directory_flags name)
  list(FILTER sources INCLUDE REGEX "/${name}/")
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()

# Only a back end's own files may use its instructions: the rest must run on any CPU.
check_symbol_exists(__x86_64__ "" NTRUGEN_TARGET_X86_64)
if(NTRUGEN_TARGET_X86_64)
  set(avx2_flags -mavx2 -mbmi -mbmi2)
  ntrugen_directory_flags(avx2 ${avx2_flags})
  ntrugen_directory_flags(avx512 ${avx2_flags} -mavx512f -mavx512vl -mavx512bw -mavx512dq -mavx512cd
                          -mavx512ifma)
endif()
# The signer's functions that pass vectors are all inlined, so their calling convention does not matter.
ntrugen_directory_flags(sign -ffp-contract=off -fno-math-errno -Wno-psabi)

# glibc's test of a CPU feature shifts a 1 into the sign bit.
if(NTRUGEN_SANITIZE MATCHES undefined)
  set_property(SOURCE lib/base/wipe.c lib/kernels/backend.c APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=shift-base)
endif()

add_library(ntrugen_objects OBJECT ${sources})
target_include_directories(ntrugen_objects PRIVATE include .)
# The library's calls to its own public functions stay direct in the shared form.
target_compile_options(ntrugen_objects PRIVATE -ffunction-sections -fdata-sections
                       -fno-semantic-interposition)
set_target_properties(ntrugen_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
if(NTRUGEN_CT_MSAN)
  # tests/leaks/secret_work.c says why.
  target_compile_options(ntrugen_objects PRIVATE -finstrument-functions-after-inlining)
endif()

function(ntrugen_add_library target kind public_name)
  add_library(${target} ${kind} $<TARGET_OBJECTS:ntrugen_objects>)
  add_library(ntrugen::${public_name} ALIAS ${target})
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ntrugen EXPORT_NAME ${public_name})
endfunction()

ntrugen_add_library(ntrugen_archive STATIC ntrugen)
if(NTRUGEN_BUILD_SHARED)
  ntrugen_add_library(ntrugen_shared SHARED shared)
  set_target_properties(ntrugen_shared PROPERTIES VERSION ${PROJECT_VERSION}
                                                  SOVERSION ${PROJECT_VERSION_MAJOR})
endif()

# For the command and the tests: the static library, with its internal headers.
add_library(ntrugen_static INTERFACE)
target_link_libraries(ntrugen_static INTERFACE ntrugen_archive)
target_include_directories(ntrugen_static INTERFACE ${PROJECT_SOURCE_DIR})
