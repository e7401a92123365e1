traitmark_library(ui_shared PCH widgets
  SOURCES
    banner.cpp dialogs.cpp direction.cpp empty_state.cpp essay_view.cpp job.cpp level_text.cpp
    text_field.cpp text_table.cpp theme.cpp two_line_delegate.cpp widgets.cpp
  PUBLIC domain Qt6::Widgets)
set_property(TARGET ui_shared PROPERTY AUTOMOC ON)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_shared icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})
qt_add_resources(ui_shared theme PREFIX / FILES theme.qss)
