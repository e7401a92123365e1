traitmark_library(ui_review PCH widgets
  SOURCES
    review_page.cpp
  PUBLIC ui_session
  PRIVATE ui_essays)
set_property(TARGET ui_review PROPERTY AUTOMOC ON)
