file(MAKE_DIRECTORY ${TRAITMARK_DATA_DIR})
foreach(folder models recipes rubrics sample sample-class)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${TRAITMARK_DATA_DIR}/${folder}
    SYMBOLIC COPY_ON_ERROR)
endforeach()
