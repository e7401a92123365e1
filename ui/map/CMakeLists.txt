traitmark_library(ui_map PCH widgets
  SOURCES dot_cloud.cpp map_chart.cpp map_page.cpp map_view.cpp
  PUBLIC essay_map ui_evidence
  PRIVATE ui_charts)
set_property(TARGET ui_map PROPERTY AUTOMOC ON)
