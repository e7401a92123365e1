traitmark_library(ui_map PCH widgets
  SOURCES map_chart.cpp map_page.cpp
  PUBLIC ui_evidence
  PRIVATE ui_charts)
set_property(TARGET ui_map PROPERTY AUTOMOC ON)
