name: traitmark-checks
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=22
  - clang-tools=22
  - ruff
  - mypy
  - shellcheck
