# NIST's signature API. It calls the program's randombytes, so it is an archive of its own, and never shared.
add_library(ntrugen_nist STATIC keypair.c verify.c $<$<BOOL:${NTRUGEN_WITH_SIGNER}>:sign.c>)
add_library(ntrugen::nist ALIAS ntrugen_nist)
target_include_directories(ntrugen_nist PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(ntrugen_nist PRIVATE -ffunction-sections -fdata-sections)
target_link_libraries(ntrugen_nist PUBLIC ntrugen_archive)
set_target_properties(ntrugen_nist PROPERTIES OUTPUT_NAME ntrugen-nist EXPORT_NAME nist
                                              ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
get_target_property(position_independent ntrugen_objects POSITION_INDEPENDENT_CODE)
if(position_independent)
  set_target_properties(ntrugen_nist PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(NTRUGEN_INSTALL)
  install(TARGETS ntrugen_nist EXPORT ntrugen)
  configure_file(ntrugen-nist.pc.in ntrugen-nist.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ntrugen-nist.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
