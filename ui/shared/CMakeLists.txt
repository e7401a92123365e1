traitmark_library(ui_shared PCH widgets
  SOURCES
    appearance.cpp
    banner.cpp check_list.cpp dialogs.cpp digits.cpp direction.cpp dotted.cpp empty_state.cpp
    essay_view.cpp job.cpp labels.cpp level_text.cpp saved_notice.cpp text_field.cpp
    text_table.cpp theme.cpp two_line_delegate.cpp widgets.cpp
  PUBLIC domain Qt6::Widgets)
set_property(TARGET ui_shared PROPERTY AUTOMOC ON)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_shared icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})
qt_add_resources(ui_shared theme PREFIX / FILES theme.qss)
