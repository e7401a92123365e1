name: traitmark
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - ccache
  - mold
  - qt6-main=6.12
  - libgl-devel
  - libtorch=2.14=cpu*
  - onednn=3.13
  - libhwy
  - libsentencepiece=0.2
  - nlohmann_json
  - icu
  - libarchive
  - uchardet
  - poppler
  - hunspell
  - hunspell-en
  - vadersentiment
  - textstat
