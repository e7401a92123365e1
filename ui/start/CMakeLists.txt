traitmark_library(ui_start PCH widgets
  SOURCES
    add_dialog.cpp importer.cpp projects.cpp start_page.cpp
  PUBLIC ui_session
  PRIVATE formats rounds ui_essays ui_language ui_rounds)
set_property(TARGET ui_start PROPERTY AUTOMOC ON)
