# What `cmake --install` gives: the program and its data, without the libraries that it links.
# package.sh adds those.
install(TARGETS traitmark)

# The build tree's data folder is partly made of links into the checkout.
install(CODE "set(data \"${TRAITMARK_DATA_DIR}\")")
install(CODE [[
  cmake_policy(SET CMP0009 NEW)
  file(GLOB_RECURSE names FOLLOW_SYMLINKS RELATIVE "${data}" "${data}/*")
  list(FILTER names EXCLUDE REGEX "\\.sh$")
  foreach(name IN LISTS names)
    cmake_path(GET name PARENT_PATH folder)
    file(INSTALL "${data}/${name}" DESTINATION "${CMAKE_INSTALL_PREFIX}/share/traitmark/${folder}"
      MESSAGE_NEVER)
  endforeach()
]])

if(LINUX)
  install(FILES linux/traitmark.desktop DESTINATION share/applications)
  install(FILES linux/org.traitmark.Traitmark.metainfo.xml DESTINATION share/metainfo)
  install(FILES linux/traitmark.xml DESTINATION share/mime/packages)
  install(FILES linux/traitmark.1 DESTINATION share/man/man1)
  install(FILES ../resources/icons/traitmark.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()
