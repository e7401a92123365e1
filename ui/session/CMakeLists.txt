traitmark_library(ui_session PCH widgets
  SOURCES page.cpp scoring.cpp session.cpp session_edits.cpp
  PUBLIC scoring store ui_shared workflow)
set_property(TARGET ui_session PROPERTY AUTOMOC ON)
