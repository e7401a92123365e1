traitmark_library(methods PCH torch
  SOURCES adaptation.cpp calibration.cpp episodes.cpp maple.cpp measure.cpp mlpas.cpp model.cpp model_card.cpp parameters.cpp
    model_file.cpp
    recipe.cpp trainer.cpp
  PUBLIC domain_base encoder
  PRIVATE nlohmann_json::nlohmann_json statistics)
