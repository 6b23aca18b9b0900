# What cmake --install puts in place.
include(CMakePackageConfigHelpers)

set(libraries ntrugen_archive)
if(NTRUGEN_BUILD_SHARED)
  list(APPEND libraries ntrugen_shared)
endif()
install(TARGETS ${libraries} EXPORT ntrugen INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ntrugen TYPE INCLUDE)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/ntrugen)
install(EXPORT ntrugen NAMESPACE ntrugen:: FILE ntrugenConfig.cmake DESTINATION ${package_directory})
write_basic_package_version_file(ntrugenConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ntrugenConfigVersion.cmake DESTINATION ${package_directory})

# Paths are relative to the file itself, so that it stays right under --prefix and in a package.
file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/ntrugen.pc.in ntrugen.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ntrugen.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(man_sections 3 5)
if(NTRUGEN_BUILD_COMMAND)
  list(APPEND man_sections 1)
  install(TARGETS ntrugen)
  install(FILES completions/ntrugen.bash RENAME ntrugen
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES completions/ntrugen.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  install(FILES completions/_ntrugen DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()
foreach(section ${man_sections})
  file(GLOB pages CONFIGURE_DEPENDS man/*.${section})
  install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endforeach()
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
