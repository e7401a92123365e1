traitmark_library(scoring PCH core
  SOURCES class_scores.cpp encoding_cache.cpp preparer.cpp scorer.cpp ties.cpp
  PUBLIC domain methods review
  PRIVATE hub text tokenizer)
