traitmark_library(formats PCH core
  SOURCES
    bulk_download.cpp delimited.cpp document.cpp docx.cpp essay_files.cpp essay_reader.cpp files.cpp
    html.cpp markdown.cpp marks_reader.cpp numbers.cpp odt.cpp package.cpp pdf.cpp pdf_lines.cpp
    pdf_right_to_left.cpp rtf.cpp rubric_grid.cpp rubric_reader.cpp rubric_tables.cpp sheet.cpp
    table.cpp table_writer.cpp unwrapping.cpp xlsx_reader.cpp xlsx_writer.cpp zip.cpp
  PUBLIC domain
  PRIVATE text ICU::i18n ICU::uc LibArchive::LibArchive Poppler Qt6::Gui)
