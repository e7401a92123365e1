# Puts a folder into the data folder: as a link where those need no privilege, so that it stays
# up to date.
function(traitmark_ship name folder)
  if(WIN32)
    file(COPY ${folder}/ DESTINATION ${TRAITMARK_DATA_DIR}/${name})
  else()
    file(CREATE_LINK ${folder} ${TRAITMARK_DATA_DIR}/${name} SYMBOLIC)
  endif()
endfunction()

file(MAKE_DIRECTORY ${TRAITMARK_DATA_DIR})
foreach(folder models recipes rubrics sample sample-class)
  traitmark_ship(${folder} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
endforeach()

# Poppler needs these tables to read PDFs that were made with East Asian fonts.
find_path(POPPLER_DATA_DIR cidToUnicode PATH_SUFFIXES share/poppler ../share/poppler REQUIRED)
traitmark_ship(poppler ${POPPLER_DATA_DIR})

# The manual keeps the checkout's layout, so that the links between its pages hold.
foreach(page README.md LICENSE resources/models/README.md)
  configure_file(${PROJECT_SOURCE_DIR}/${page} ${TRAITMARK_DATA_DIR}/manual/${page} COPYONLY)
endforeach()
traitmark_ship(manual/docs ${PROJECT_SOURCE_DIR}/docs)
