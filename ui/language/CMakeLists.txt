traitmark_library(ui_language PCH widgets
  SOURCES language.cpp language_menu.cpp template_text.cpp translator.cpp
  PRIVATE domain ui_session)
add_dependencies(ui_language translations)
