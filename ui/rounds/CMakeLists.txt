traitmark_library(ui_rounds PCH widgets
  SOURCES
    adjudication_view.cpp import_dialog.cpp plan_dialog.cpp raters_view.cpp rating_window.cpp
    rounds_page.cpp
  PUBLIC rounds ui_session
  PRIVATE ui_marking)
set_property(TARGET ui_rounds PROPERTY AUTOMOC ON)
