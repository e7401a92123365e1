traitmark_library(ui_marking PCH widgets
  SOURCES marking_widget.cpp trait_card.cpp typed_level.cpp
  PUBLIC ui_shared)
set_property(TARGET ui_marking PROPERTY AUTOMOC ON)
