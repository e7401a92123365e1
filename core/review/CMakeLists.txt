add_library(review INTERFACE)
