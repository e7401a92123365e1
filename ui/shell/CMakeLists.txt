traitmark_library(ui PCH widgets
  SOURCES main_window.cpp pages.cpp side_bar.cpp status_strip.cpp
  PUBLIC ui_session
  PRIVATE ui_agreement ui_handback ui_map ui_rounds)
set_property(TARGET ui PROPERTY AUTOMOC ON)
