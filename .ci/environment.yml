name: traitmark-checks
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=22
  - clang-tools=22
  - ruff=0.16
  - mypy
  - shellcheck
