traitmark_library(ui_mark PCH widgets
  SOURCES
    fit_text.cpp mark_page.cpp
  PUBLIC ui_session
  PRIVATE ui_essays ui_marking)
set_property(TARGET ui_mark PROPERTY AUTOMOC ON)
