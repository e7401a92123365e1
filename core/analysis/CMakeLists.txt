# The numbers, which training may use too: no Qt.
traitmark_library(statistics
  SOURCES agreement.cpp bootstrap.cpp moments.cpp qwk.cpp raters.cpp reliability.cpp
    word_count_baseline.cpp
  PUBLIC domain_base)

traitmark_library(tsne
  SOURCES neighbours.cpp repulsion.cpp tsne.cpp tsne_kernels.cpp
  PUBLIC domain_base
  PRIVATE hwy::hwy)

traitmark_library(analysis PCH core
  SOURCES evidence.cpp project_evidence.cpp report.cpp report_json.cpp report_table.cpp roster.cpp
    study.cpp table_evidence.cpp verdict.cpp
  PUBLIC domain formats statistics store)

traitmark_library(essay_map PCH core
  SOURCES essay_map.cpp map_colouring.cpp map_maker.cpp
  PUBLIC analysis tsne workflow)
