traitmark_library(rounds PCH core
  SOURCES oversight.cpp packet.cpp planning.cpp ratings_layout.cpp ratings_table.cpp round.cpp
  PUBLIC formats store
  PRIVATE text)
