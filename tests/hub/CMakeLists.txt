# Qt Network comes with hub. Naming it here would keep the test from sharing a precompiled header.
traitmark_tests(LINK hub SOURCES hub_test.cpp)
add_dependencies(hub_test traitmark)
