traitmark_tests(PCH torch LINK encoder hub SOURCES encoder_test.cpp gradient_test.cpp)

# As on a laptop with neither VNNI nor bf16.
add_test(NAME encoder_test_avx2 COMMAND encoder_test)
set_property(TEST encoder_test_avx2 PROPERTY ENVIRONMENT ONEDNN_MAX_CPU_ISA=AVX2)
# Both download the same backbones.
set_property(TEST encoder_test encoder_test_avx2 PROPERTY RESOURCE_LOCK hub)
