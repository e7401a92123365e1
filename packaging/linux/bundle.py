"""bundle.py PREFIX ENVIRONMENT...: makes an installed Traitmark self-contained.

It adds the libraries that the program and its Qt plug-ins link, each from the first conda
environment that has it. Only glibc, and the desktop's own settings, come from the system.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from licences import write_licences

HERE = Path(__file__).parent

# What Qt loads by name. The window draws without OpenGL, and prints only to PDF files.
PLUGINS = [
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "sqldrivers/libqsqlite.so",
    "tls/libqopensslbackend.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
]

GLIBC = re.compile(r"(ld-linux.*|lib(c|dl|m|mvec|pthread|resolv|rt|util))\.so\.\d")

# Conda writes an environment's path into its libraries. By what follows that path, this is where
# the system has the same thing. The rest is not used, and goes where only root can write.
SYSTEM_PREFIXES = {
    b"/etc/": b"",
    b"/var/": b"",
    b"/share/X11": b"/usr",
    b"/share/fontconfig": b"/usr",
    b"/share/icons": b"/usr",
    b"/share/xkeyboard-config": b"/usr",
    b"/share/zoneinfo": b"/usr",
}
OTHER_PREFIX = b"/usr/lib/traitmark"


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Bundle:
    def __init__(self, root: Path, environments: list[Path]) -> None:
        self.root = root
        self.environments = environments
        self.binaries: list[Path] = []
        # The environments' files that went in, for their licences.
        self.sources: set[Path] = set()

    def find(self, name: str) -> Path:
        for environment in self.environments:
            if (environment / name).exists():
                return (environment / name).resolve()
        sys.exit(f"None of the environments has {name}.")

    def take(self, name: str) -> Path:
        """Copies a file of the environments to the same place in the bundle."""
        source, target = self.find(name), self.root / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        self.sources.add(source)
        return target

    def add_binary(self, binary: Path) -> None:
        """Counts a binary in, and takes all that it links."""
        self.binaries.append(binary)
        for library in run("patchelf", "--print-needed", binary).split():
            target = self.root / "lib" / library
            if GLIBC.fullmatch(library) or target.is_symlink() or target.exists():
                continue
            # One library may have several names, as OpenBLAS has, and must be loaded only once.
            source = self.find(f"lib/{library}")
            target.parent.mkdir(exist_ok=True)
            if source.name != library:
                target.symlink_to(source.name)
            if source not in self.sources:
                self.add_binary(self.take(f"lib/{source.name}"))

    def detach(self, binary: Path) -> None:
        """Leaves a binary with no symbols for debuggers, and no path of this machine."""
        run("strip", "--strip-unneeded", binary)
        # Unlike RUNPATH, RPATH is not overruled by a user's LD_LIBRARY_PATH.
        libraries = os.path.relpath(self.root / "lib", binary.parent)
        run("patchelf", "--force-rpath", "--set-rpath", f"$ORIGIN/{libraries}", binary)
        data = binary.read_bytes()
        for environment in self.environments:
            data = without_prefix(data, bytes(environment))
        binary.write_bytes(data)


def without_prefix(data: bytes, prefix: bytes) -> bytes:
    """Replaces `prefix` in C strings, and pads them so that nothing else moves."""

    def mended(string: re.Match[bytes]) -> bytes:
        text = b""
        for rest in string[0].split(prefix)[1:]:
            known = (new for start, new in SYSTEM_PREFIXES.items() if rest.startswith(start))
            text += next(known, OTHER_PREFIX) + rest
        return text.ljust(len(string[0]), b"\0")

    if len(prefix) < len(OTHER_PREFIX):
        sys.exit(f"The path {prefix.decode()} is too short to be replaced.")
    return re.sub(re.escape(prefix) + rb"[^\0]*", mended, data)


def add_fonts(bundle: Bundle) -> None:
    bundle.take("fonts/DejaVuSans.ttf")
    shutil.copy(HERE / "fonts.conf", bundle.root / "fonts")
    # The launcher names that file in a variable that only our fontconfig reads. A PDF viewer that
    # Traitmark starts would inherit the usual one, and with it caches too new for its own.
    library = bundle.root / "lib/libfontconfig.so.1"
    library.write_bytes(library.read_bytes().replace(b"FONTCONFIG_FILE\0", b"TRAITMARK_FONTS\0"))


def check_links(bundle: Bundle, binary: Path) -> None:
    """Fails unless every library and symbol that it needs is in the bundle or in glibc."""
    for line in run("ldd", "-r", binary).splitlines():
        name = Path(line.split()[0]).name
        ours = f"=> {bundle.root}/" in line
        if not (ours or name.startswith("linux-vdso") or GLIBC.fullmatch(name)):
            sys.exit(f"{binary.name} is not self-contained: {line.strip()}")


def main() -> None:
    root, *environments = map(Path, sys.argv[1:])
    bundle = Bundle(root, environments)

    (root / "libexec").mkdir()
    program = (root / "bin/traitmark").rename(root / "libexec/traitmark")
    loaded = [program, *(bundle.take(f"lib/qt6/plugins/{plugin}") for plugin in PLUGINS)]
    for binary in loaded:
        bundle.add_binary(binary)
    for binary in bundle.binaries:
        bundle.detach(binary)
    for binary in loaded:
        check_links(bundle, binary)

    add_fonts(bundle)
    shutil.copy(HERE / "qt.conf", root / "libexec")
    shutil.copy(HERE / "launch.sh", root / "bin/traitmark")
    shutil.copy(HERE / "add-to-menu.sh", root / "add-to-menu")
    write_licences(root / "share/traitmark", environments, bundle.sources)


if __name__ == "__main__":
    main()
