# Defines the target QCustomPlot: an installed build for Qt 6, or else one made from source.
set(QCUSTOMPLOT_SOURCE_DIR "" CACHE PATH "A folder that holds qcustomplot.h and qcustomplot.cpp")
find_library(QCUSTOMPLOT_LIBRARY QCustomPlotQt6)
find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h)

if(QCUSTOMPLOT_LIBRARY AND NOT QCUSTOMPLOT_SOURCE_DIR)
  add_library(QCustomPlot INTERFACE)
  target_link_libraries(QCustomPlot INTERFACE ${QCUSTOMPLOT_LIBRARY})
  target_include_directories(QCustomPlot SYSTEM INTERFACE ${QCUSTOMPLOT_INCLUDE_DIR})
  target_link_libraries(QCustomPlot INTERFACE Qt6::PrintSupport)
  # It may have been built with an older Qt, whose inline code has the same names as ours but other
  # private layouts. A program that exported its own copies would crash it.
  if(LINUX)
    file(CONFIGURE OUTPUT qt_inlines.map
      CONTENT "{ local: _ZN?Q*; _ZN??Q*; _ZNK?Q*; _ZNK??Q*; };\n")
    target_link_options(QCustomPlot INTERFACE
      LINKER:--version-script=${PROJECT_BINARY_DIR}/qt_inlines.map)
  endif()
  return()
endif()

if(NOT QCUSTOMPLOT_SOURCE_DIR)
  include(FetchContent)
  FetchContent_Declare(qcustomplot
    URL https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz)
  FetchContent_MakeAvailable(qcustomplot)
  set(QCUSTOMPLOT_SOURCE_DIR ${qcustomplot_SOURCE_DIR})
endif()
add_library(QCustomPlot STATIC
  ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.h)
set_target_properties(QCustomPlot PROPERTIES AUTOMOC ON COMPILE_WARNING_AS_ERROR OFF)
target_include_directories(QCustomPlot SYSTEM PUBLIC ${QCUSTOMPLOT_SOURCE_DIR})
target_link_libraries(QCustomPlot PUBLIC Qt6::PrintSupport)
