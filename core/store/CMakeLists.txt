traitmark_library(store PCH core
  SOURCES
    assignments.cpp backups.cpp essay_list.cpp essay_row.cpp essays.cpp final_score.cpp project.cpp
    project_thread.cpp ratings.cpp rubrics.cpp schema.cpp scores.cpp
  PUBLIC domain
  PRIVATE Qt6::Sql)
