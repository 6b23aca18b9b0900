# The target "package" makes a .deb, and "package_source" a source archive.
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ntrugen authors")
set(CPACK_PACKAGE_DESCRIPTION "A command and a C library that make, check and convert NTRU key pairs.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianLayout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

# The archive takes only what is named here, so a key that was made at the top of a checkout stays out of it.
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME ntrugen-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES /__pycache__/ /bench/.*/target/ /tests/.*/target/)
set(CPACK_SOURCE_INSTALLED_DIRECTORIES ${PROJECT_BINARY_DIR}/top-files /)
foreach(directory .ci bench cmake cmd completions docs examples formats include lib man nist scripts tests)
  list(APPEND CPACK_SOURCE_INSTALLED_DIRECTORIES ${PROJECT_SOURCE_DIR}/${directory} /${directory})
endforeach()
file(GLOB top_files RELATIVE ${PROJECT_SOURCE_DIR} .clang-* .gitattributes .shellcheckrc CHANGELOG.md CMakeLists.txt LICENSE README.md
     SECURITY.md pyproject.toml)
foreach(file ${top_files})
  configure_file(${file} top-files/${file} COPYONLY)
endforeach()

include(CPack)
