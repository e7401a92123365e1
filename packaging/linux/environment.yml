name: traitmark-packaging
channels:
  - conda-forge
  - nodefaults
dependencies:
  # The usual libtorch links Intel's MKL, which is not free software, and so may not be handed out
  # as part of a program under the GPL. This one links OpenBLAS, built to obey OpenMP as MKL does.
  - libtorch=2.13=cpu_generic*
  - libblas=*=*openblas
  - libopenblas=*=openmp*
  - _openmp_mutex=*=*llvm
  - binutils
  - patchelf
  - python>=3.12
  - xz
