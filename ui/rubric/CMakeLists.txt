traitmark_library(ui_rubric PCH widgets
  SOURCES
    level_model.cpp rubric_page.cpp scale_dialog.cpp task_editor.cpp trait_editor.cpp
  PUBLIC ui_session
  PRIVATE formats ui_language)
set_property(TARGET ui_rubric PROPERTY AUTOMOC ON)
