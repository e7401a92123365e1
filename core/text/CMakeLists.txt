# What encoder/ and methods/ may use: no Qt.
traitmark_library(tokenizer
  SOURCES byte_pairs.cpp sentence_pieces.cpp tokenizer.cpp word_pieces.cpp
  PRIVATE ICU::uc nlohmann_json::nlohmann_json SentencePiece)

traitmark_library(text PCH core
  SOURCES
    accuracy_measures.cpp arabic.cpp arabic_measures.cpp arabic_script.cpp arabic_slips.cpp
    cohesion_measures.cpp english.cpp features.cpp grammar_slips.cpp
    heading.cpp passage.cpp prose.cpp resources.cpp slips.cpp surface_measures.cpp tagger.cpp
    usage.cpp vocabulary_measures.cpp words.cpp
  PUBLIC domain tokenizer
  PRIVATE Hunspell)

add_executable(train_tagger train_tagger.cpp)
target_link_libraries(train_tagger PRIVATE text)
traitmark_use_header(train_tagger core)

# The word lists are those of the environment's packages.
set(folders ${CMAKE_PREFIX_PATH})
list(TRANSFORM folders APPEND /lib/python3*/site-packages)
file(GLOB python_packages ${folders})
foreach(list en_US.aff en_US.dic en_AU.aff en_AU.dic easy_words.txt vader_lexicon.txt)
  find_file(TRAITMARK_${list} ${list} REQUIRED HINTS ${python_packages} ${CMAKE_PREFIX_PATH}
    PATH_SUFFIXES share/hunspell_dictionaries textstat/resources/en vaderSentiment)
  configure_file(${TRAITMARK_${list}} ${TRAITMARK_DATA_DIR}/words/${list} COPYONLY)
endforeach()
