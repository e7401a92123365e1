traitmark_library(ui_handback PCH widgets
  SOURCES
    deliveries.cpp gradebook_dialog.cpp handback_page.cpp match_model.cpp paper.cpp
    points_dialog.cpp reports.cpp term_view.cpp
  PUBLIC handback ui_session
  PRIVATE ui_essays)
set_property(TARGET ui_handback PROPERTY AUTOMOC ON)
