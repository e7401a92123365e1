add_executable(traitmark
  agreement_command.cpp
  backbone_command.cpp
  command.cpp
  console.cpp
  evaluate_command.cpp
  export_command.cpp
  handback_command.cpp
  import_command.cpp
  main.cpp
  models_command.cpp
  points_options.cpp
  project_options.cpp
  score_command.cpp
  scores_output.cpp
  text_command.cpp
  train_command.cpp
  training_options.cpp
  window.cpp
)
target_link_libraries(traitmark PRIVATE
  analysis domain formats handback hub review rounds scoring store text training ui ui_handback
  ui_language workflow)
if(MSVC)
  target_sources(traitmark PRIVATE traitmark.manifest)
endif()
traitmark_use_header(traitmark core)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS TRAITMARK_VERSION="${PROJECT_VERSION}")
