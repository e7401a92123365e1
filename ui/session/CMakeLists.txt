traitmark_library(ui_session PCH widgets
  SOURCES offline_setup.cpp page.cpp scoring.cpp session.cpp session_edits.cpp
  PUBLIC library scoring store ui_shared workflow
  PRIVATE hub)
set_property(TARGET ui_session PROPERTY AUTOMOC ON)
