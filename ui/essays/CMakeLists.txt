traitmark_library(ui_essays PCH widgets
  SOURCES
    distribution.cpp essay_actions.cpp essay_panel.cpp essay_table_model.cpp essays_page.cpp
    explanation.cpp naming.cpp next_step.cpp row_menu.cpp score_bar.cpp score_delegate.cpp
    score_text.cpp
  PUBLIC ui_session
  PRIVATE review ui_charts)
set_property(TARGET ui_essays PROPERTY AUTOMOC ON)
