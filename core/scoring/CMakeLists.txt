traitmark_library(scoring PCH core
  SOURCES class_scores.cpp encoding_cache.cpp preparer.cpp proposals.cpp scorer.cpp ties.cpp
  PUBLIC domain methods review
  PRIVATE hub text tokenizer)
