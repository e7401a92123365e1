add_library(scoring INTERFACE)
