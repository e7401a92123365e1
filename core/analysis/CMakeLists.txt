# What training may use too: no Qt.
traitmark_library(statistics SOURCES qwk.cpp PUBLIC domain_base)

add_library(analysis INTERFACE)
target_link_libraries(analysis INTERFACE statistics)
