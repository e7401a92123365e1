name: traitmark
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=16
  - cmake=4.4
  - ninja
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
  - poppler
  - hunspell
  # The features count with these word lists, so another version would move scores.
  - hunspell-en=2024.03.01
  - vadersentiment=3.3.2
  - textstat=0.7.13
