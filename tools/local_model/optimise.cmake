# A model spends its time in ggml and the sampler. Optimising only those makes the build much shorter.
if(NOT MSVC)
  set(CMAKE_CXX_FLAGS_RELEASE "-DNDEBUG")
  cmake_language(DEFER CALL target_compile_options ggml-base PRIVATE -O3)
  cmake_language(DEFER CALL target_compile_options ggml-cpu PRIVATE -O3)
  cmake_language(DEFER CALL target_compile_options llama PRIVATE -O1)
endif()
