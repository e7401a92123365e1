traitmark_library(ui_charts PCH widgets
  SOURCES chart.cpp recorder.cpp
  PUBLIC QCustomPlot ui_shared
  PRIVATE formats)
