traitmark_library(ui_rounds PCH widgets
  SOURCES rounds_page.cpp
  PUBLIC ui_session
  PRIVATE ui_charts)
set_property(TARGET ui_rounds PROPERTY AUTOMOC ON)
