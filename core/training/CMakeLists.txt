traitmark_library(training PCH core
  SOURCES corpus.cpp evaluation.cpp folds.cpp report.cpp training.cpp
  PUBLIC domain scoring store
  PRIVATE formats)
