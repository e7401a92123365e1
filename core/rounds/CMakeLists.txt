add_library(rounds INTERFACE)
