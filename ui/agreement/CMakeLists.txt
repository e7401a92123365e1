traitmark_library(ui_agreement PCH widgets
  SOURCES agreement_page.cpp
  PUBLIC ui_session
  PRIVATE ui_charts)
set_property(TARGET ui_agreement PROPERTY AUTOMOC ON)
