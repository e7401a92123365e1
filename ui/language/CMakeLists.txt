traitmark_library(ui_language PCH widgets
  SOURCES language.cpp language_menu.cpp translator.cpp
  PRIVATE domain ui_session)
add_dependencies(ui_language translations)
