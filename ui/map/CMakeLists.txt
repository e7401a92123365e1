traitmark_library(ui_map PCH widgets
  SOURCES map_page.cpp
  PUBLIC ui_session
  PRIVATE ui_charts)
set_property(TARGET ui_map PROPERTY AUTOMOC ON)
