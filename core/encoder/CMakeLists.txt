# Vector code and matrix products, on plain memory.
traitmark_library(kernels
  SOURCES attention.cpp attention_kernels.cpp packed_linear.cpp product.cpp row_kernels.cpp
  PUBLIC domain_base
  PRIVATE DNNL::dnnl hwy::hwy OpenMP::OpenMP_CXX)
target_compile_options(kernels PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-funroll-loops>)
# Highway compiles each kernel for several instruction sets; these add nothing over their peers.
target_compile_definitions(kernels PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_AVX3_SPR|HWY_AVX10_2)")

traitmark_library(encoder PCH torch
  SOURCES config.cpp encoder.cpp essay_encoder.cpp runtime.cpp safetensors.cpp
    scoring_operators.cpp stock_attention.cpp training_operators.cpp weights.cpp
  PUBLIC kernels
  PRIVATE nlohmann_json::nlohmann_json)
