traitmark_library(workflow PCH core
  SOURCES alike.cpp exporting.cpp importing.cpp known_essays.cpp prompt_import.cpp
    review_queue.cpp scoring.cpp students.cpp
  PUBLIC scoring store
  PRIVATE formats)
