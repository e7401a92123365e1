add_library(workflow INTERFACE)
