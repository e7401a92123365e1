find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# Traitmark's strings, and beside them Qt's own for its standard dialogs.
set(folder ${TRAITMARK_DATA_DIR}/translations)
file(MAKE_DIRECTORY ${folder})
set(catalogues)
foreach(language ar es)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/traitmark_${language}.ts)
  set(catalogue ${folder}/traitmark_${language}.qm)
  add_custom_command(OUTPUT ${catalogue} DEPENDS ${source}
    COMMAND Qt6::lrelease -silent -nounfinished ${source} -qm ${catalogue})
  list(APPEND catalogues ${catalogue})
  file(COPY ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm
    DESTINATION ${folder})
endforeach()
add_custom_target(translations DEPENDS ${catalogues})
