option(TRAITMARK_FUZZ "Build the fuzzers, and the code that they reach with ASan and UBSan" OFF)

# Without the option the fuzzers are never built, but the lint checks still find their flags.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
if(TRAITMARK_FUZZ)
  file(GLOB clang_folders /usr/lib/llvm-*/lib/clang/*/lib/linux /usr/lib*/clang/*/lib/*)
  find_library(TRAITMARK_LIBFUZZER REQUIRED PATHS ${clang_folders}
    NAMES clang_rt.fuzzer-${CMAKE_SYSTEM_PROCESSOR} clang_rt.fuzzer)
endif()

traitmark_library(fuzzing PCH core SOURCES fuzzing.cpp PUBLIC domain ${TRAITMARK_LIBFUZZER})
set_property(TARGET fuzzing PROPERTY EXCLUDE_FROM_ALL ON)
target_link_options(fuzzing INTERFACE ${sanitizers} LINKER:--wrap=__sanitizer_cov_trace_pc)

# Instruments the sources of a core library that match the patterns, and adds the words of their
# string literals to `words`. The rest of the core is compiled as usual, which saves minutes.
function(instrument library)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/core/${library}/)
  file(GLOB sources ${ARGN})
  set(flags ${sanitizers} -fsanitize-coverage=trace-pc,trace-cmp -O1 -g1 -fno-omit-frame-pointer
    -DQT_FORCE_ASSERTS -D_GLIBCXX_ASSERTIONS -Wno-error)
  set_source_files_properties(${sources} TARGET_DIRECTORY ${library}
    PROPERTIES COMPILE_OPTIONS "${flags}" SKIP_PRECOMPILE_HEADERS ON)
  foreach(source ${sources})
    file(READ ${source} code)
    string(REGEX MATCHALL "\"[A-Za-z0-9_:#%. -]+\"" literals "${code}")
    string(REPLACE " " "\";\"" literals "${literals}")
    list(APPEND words ${literals})
  endforeach()
  set(words ${words} PARENT_SCOPE)
endfunction()

if(TRAITMARK_FUZZ)
  instrument(formats *.cpp)
  instrument(store project.cpp assignments.cpp essays.cpp final_score.cpp ratings.cpp rubrics.cpp)
  instrument(rounds packet.cpp round.cpp)
  instrument(encoder safetensors.cpp)
  instrument(methods maple.cpp mlpas.cpp model*.cpp parameters.cpp recipe.cpp
    standardising.cpp)
  list(REMOVE_DUPLICATES words)
  list(REMOVE_ITEM words "\"\"")
  list(JOIN words "\n" words)
  file(WRITE ${PROJECT_BINARY_DIR}/fuzz.dict "${words}\n")
endif()

# fuzzer(NAME MUTATOR LIBRARY...)
function(fuzzer name mutator)
  add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.cpp ${mutator}_mutator.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE ${ARGN} fuzzing traitmark_options)
  target_compile_definitions(${name}_fuzzer PRIVATE
    RELEASED_FIXTURES="${PROJECT_SOURCE_DIR}/tests/released/format-1")
endfunction()

fuzzer(document zip formats)
fuzzer(table zip formats)
fuzzer(packet sqlite rounds Qt6::Sql)
fuzzer(safetensors safetensors encoder torch nlohmann_json::nlohmann_json)
fuzzer(model safetensors library methods)
