file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
if(NOT hosted)
  list(FILTER lists INCLUDE REGEX "/cross/CMakeLists.txt$") # The others need a C library.
endif()
foreach(list ${lists})
  get_filename_component(directory ${list} DIRECTORY)
  add_subdirectory(${directory})
endforeach()
