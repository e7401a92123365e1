traitmark_library(training PCH core
  SOURCES corpus.cpp evaluation.cpp folds.cpp forecast.cpp model_import.cpp recipes.cpp
    report.cpp training.cpp
  PUBLIC domain library scoring store
  PRIVATE formats text)
