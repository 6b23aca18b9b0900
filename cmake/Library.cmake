# The library: every source under lib/ and formats/, compiled once for the static and the shared form.
file(GLOB_RECURSE sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS lib/*.c formats/*.c)
if(NOT NTRUGEN_WITH_SIGNER)
  list(FILTER sources EXCLUDE REGEX "^lib/sign/")
endif()

# lib/sign/strict.h asks for the same, but clang's -ffp-contract=fast, if a builder gives it, beats a pragma.
set(signer_sources ${sources})
list(FILTER signer_sources INCLUDE REGEX "^lib/sign/")
set_property(SOURCE ${signer_sources} APPEND PROPERTY COMPILE_OPTIONS -ffp-contract=off -Wno-psabi)

# glibc's test of a CPU feature shifts a 1 into the sign bit.
if(NTRUGEN_SANITIZE MATCHES undefined)
  set_property(SOURCE lib/base/wipe.c lib/kernels/backend.c APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=shift-base)
endif()

add_library(ntrugen_objects OBJECT ${sources})
target_include_directories(ntrugen_objects PRIVATE include .)
# Optimising across files could move secrets into the frame of an entry point, which is not wiped.
target_compile_options(ntrugen_objects PRIVATE -ffunction-sections -fdata-sections -fno-lto)
set_target_properties(ntrugen_objects PROPERTIES C_VISIBILITY_PRESET hidden INTERPROCEDURAL_OPTIMIZATION OFF)
# Where there are shared libraries, the static one may be linked into one, unless the builder says otherwise.
if(NTRUGEN_BUILD_SHARED OR (hosted AND NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE))
  set_target_properties(ntrugen_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
if(NTRUGEN_BUILD_SHARED AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  # The library's calls to its own public functions stay direct.
  target_compile_options(ntrugen_objects PRIVATE -fno-semantic-interposition)
endif()
if(NTRUGEN_CT_MSAN)
  # tests/leaks/secret_work.c says why.
  target_compile_options(ntrugen_objects PRIVATE -finstrument-functions-after-inlining)
endif()

function(ntrugen_add_library target kind public_name objects)
  add_library(${target} ${kind} $<TARGET_OBJECTS:${objects}>)
  add_library(ntrugen::${public_name} ALIAS ${target})
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ntrugen EXPORT_NAME ${public_name})
endfunction()

# scripts/check/single-file runs the tests on an object that it has compiled itself.
if(NTRUGEN_TESTED_OBJECT)
  add_library(ntrugen_tested OBJECT IMPORTED)
  set_target_properties(ntrugen_tested PROPERTIES IMPORTED_OBJECTS ${NTRUGEN_TESTED_OBJECT})
  ntrugen_add_library(ntrugen_archive STATIC ntrugen ntrugen_tested)
  set_target_properties(ntrugen_archive PROPERTIES LINKER_LANGUAGE C)
else()
  ntrugen_add_library(ntrugen_archive STATIC ntrugen ntrugen_objects)
endif()
if(NTRUGEN_BUILD_SHARED)
  set(shared_objects ntrugen_objects)
  # A DLL's exports are marked in its objects, and a program that linked those would export them too.
  if(WIN32)
    set(shared_objects ntrugen_dll_objects)
    add_library(${shared_objects} OBJECT ${sources})
    target_include_directories(${shared_objects} PRIVATE include .)
    target_compile_options(${shared_objects} PRIVATE -DNTRUGEN_BUILDING_DLL -fno-lto)
  endif()
  ntrugen_add_library(ntrugen_shared SHARED shared ${shared_objects})
  set_target_properties(ntrugen_shared PROPERTIES VERSION ${PROJECT_VERSION}
                                                  SOVERSION ${PROJECT_VERSION_MAJOR})
endif()

# For the command and the tests: the static library, with its internal headers.
add_library(ntrugen_static INTERFACE)
target_link_libraries(ntrugen_static INTERFACE ntrugen_archive)
target_include_directories(ntrugen_static INTERFACE ${PROJECT_SOURCE_DIR})
