add_library(handback INTERFACE)
