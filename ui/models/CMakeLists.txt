traitmark_library(ui_models PCH widgets
  SOURCES
    cross_validation_view.cpp learning_charts.cpp library_view.cpp models_page.cpp recipe_form.cpp
    run_view.cpp train_dialog.cpp trainer.cpp
  PUBLIC training ui_session
  PRIVATE formats ui_charts)
set_property(TARGET ui_models PROPERTY AUTOMOC ON)
