# What encoder/ and methods/ may use: no Qt.
traitmark_library(tokenizer
  SOURCES byte_pairs.cpp sentence_pieces.cpp tokenizer.cpp word_pieces.cpp
  PRIVATE ICU::uc nlohmann_json::nlohmann_json SentencePiece)

traitmark_library(text PCH core
  SOURCES heading.cpp prose.cpp
  PUBLIC domain tokenizer)
