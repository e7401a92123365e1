# What the Map page needs too.
traitmark_library(ui_evidence PCH widgets
  SOURCES report_view.cpp scope.cpp
  PUBLIC analysis ui_session)

traitmark_library(ui_agreement PCH widgets
  SOURCES agreement_page.cpp missing_scores.cpp plots.cpp report_pdf.cpp study_charts.cpp
    study_view.cpp
  PUBLIC ui_evidence
  PRIVATE ui_charts)
set_property(TARGET ui_agreement PROPERTY AUTOMOC ON)
