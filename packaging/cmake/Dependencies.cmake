find_package(Qt6 6.12 REQUIRED COMPONENTS Core Concurrent Network PrintSupport Sql Svg Test Widgets)
find_package(nlohmann_json REQUIRED)
find_package(hwy REQUIRED)
find_package(dnnl REQUIRED)
find_package(OpenMP REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(Torch REQUIRED)
include(QCustomPlot)

# Defines a target for a library that comes without a usable CMake package.
function(traitmark_import name header)
  find_library(${name}_LIBRARY NAMES ${ARGN} REQUIRED)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  add_library(${name} UNKNOWN IMPORTED)
  set_target_properties(${name} PROPERTIES
    IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

traitmark_import(Hunspell hunspell/hunspell.hxx hunspell hunspell-1.7)
traitmark_import(Poppler poppler/cpp/poppler-document.h poppler-cpp)
traitmark_import(SentencePiece sentencepiece_processor.h sentencepiece)

# Qt Test's per-folder path definitions would keep tests from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
