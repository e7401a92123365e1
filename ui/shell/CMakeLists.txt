traitmark_library(ui PCH widgets
  SOURCES
    edit_menu.cpp help.cpp main_window.cpp menus.cpp notice_board.cpp page_area.cpp
    pages.cpp project_dialogs.cpp side_bar.cpp status_strip.cpp
  PUBLIC ui_language ui_session
  PRIVATE
    ui_agreement ui_essays ui_handback ui_map ui_mark ui_models ui_review ui_rounds ui_rubric
    ui_start)
set_property(TARGET ui PROPERTY AUTOMOC ON)
