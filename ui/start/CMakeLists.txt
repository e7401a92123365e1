traitmark_library(ui_start PCH widgets
  SOURCES
    add_dialog.cpp importer.cpp projects.cpp start_page.cpp
  PUBLIC ui_session
  PRIVATE formats ui_essays)
set_property(TARGET ui_start PROPERTY AUTOMOC ON)
