traitmark_library(methods PCH torch
  SOURCES adaptation.cpp calibration.cpp episodes.cpp exemplars.cpp instructed_encoder.cpp
    maple.cpp measure.cpp mlpas.cpp model.cpp model_card.cpp model_file.cpp parameters.cpp
    recipe.cpp standardising.cpp trained_encoder.cpp trainer.cpp tuned_layers.cpp
  PUBLIC domain_base encoder
  PRIVATE nlohmann_json::nlohmann_json statistics)
