"""Collects the licences of the conda packages that have a file in the bundle."""

import hashlib
import json
import shutil
import sys
from pathlib import Path
from typing import Any

# They are compiled into the program, and so have no file of their own in it.
HEADER_ONLY = {"nlohmann_json"}

INTRODUCTION = """\
# Licences

Traitmark is under the [GNU GPL, version 3 or later](../manual/LICENSE). Its trained models have
[terms of their own](../manual/resources/models/README.md), and two are for non-commercial use.

It comes with the following, each with its licence in the folder of its name. QCustomPlot is
Debian's build, and the rest are conda-forge's, whose recipes say where the source of each is.
They are stripped of debugging symbols, and told to look for their files in other places.

Two need no folder. SQLite is in the public domain. Portions of this software are copyright
The FreeType Project (https://freetype.org), all rights reserved, and used under its licence.

| package | version | licence | home |
| --- | --- | --- | --- |
| QCustomPlot | 2.1 | GPL-3.0-or-later | https://www.qcustomplot.com |
"""

Package = dict[str, Any]


def checksums_in(folder: Path) -> set[str]:
    files = [path for path in folder.rglob("*") if path.is_file() and path.stat().st_size > 0]
    return {hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def packages_used(environment: Path, sources: set[Path], data: set[str]) -> list[Package]:
    """Libraries are known by their paths, and word lists and the like by their contents."""
    used = []
    for record in environment.glob("conda-meta/*.json"):
        package = json.loads(record.read_text())
        if package["name"] in HEADER_ONLY or any(
            environment / file["_path"] in sources or file.get("sha256") in data
            for file in package["paths_data"]["paths"]
            if not file["_path"].upper().endswith(("LICENSE", "COPYING", "COPYING3"))
        ):
            used.append(package)
    return used


def copy_licence(package: Package, folder: Path) -> str:
    """Gives the package's row of the table."""
    name, files = package["name"], Path(package["extracted_package_dir"])
    if not files.is_dir():
        sys.exit(f"The licence of {name} is gone with {files}. Remove its environment, and retry.")
    for texts in (files / "info/licenses", files / "share/licenses"):
        if texts.is_dir():
            shutil.copytree(texts, folder / name, copy_function=shutil.copyfile, dirs_exist_ok=True)
    home = json.loads((files / "info/about.json").read_text()).get("home", "")
    return f"| {name} | {package['version']} | {package['license']} | {home} |\n"


def write_licences(data_folder: Path, environments: list[Path], sources: set[Path]) -> None:
    data = checksums_in(data_folder)
    packages = {
        package["name"]: package
        for environment in reversed(environments)
        for package in packages_used(environment.resolve(), sources, data)
    }
    folder = data_folder / "licences"
    rows = [copy_licence(packages[name], folder) for name in sorted(packages)]
    (folder / "README.md").write_text(INTRODUCTION + "".join(rows))

    # QCustomPlot's notice is the comment that opens its header.
    notice = (environments[-1] / "include/qcustomplot.h").read_text().partition("#ifndef")[0]
    (folder / "QCustomPlot").mkdir()
    (folder / "QCustomPlot/NOTICE").write_text(notice)
