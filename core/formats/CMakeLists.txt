traitmark_library(formats PCH core
  SOURCES
    delimited.cpp files.cpp numbers.cpp package.cpp sheet.cpp table.cpp table_writer.cpp
    xlsx_reader.cpp xlsx_writer.cpp zip.cpp
  PUBLIC domain
  PRIVATE LibArchive::LibArchive ICU::i18n ICU::uc)
