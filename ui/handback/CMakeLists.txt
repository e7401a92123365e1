traitmark_library(ui_handback PCH widgets
  SOURCES handback_page.cpp
  PUBLIC ui_session
  PRIVATE ui_charts)
set_property(TARGET ui_handback PROPERTY AUTOMOC ON)
