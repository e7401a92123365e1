traitmark_library(scoring PCH core
  SOURCES class_scores.cpp encoding_cache.cpp preparer.cpp proposals.cpp reader.cpp scorer.cpp
    ties.cpp untrained.cpp
  PUBLIC domain library methods review
  PRIVATE formats hub text tokenizer)
