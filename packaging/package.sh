#!/usr/bin/env bash
# packaging/package.sh [LEVEL]  makes the Linux bundle and its .deb, in build-package/.
# LEVEL is that of xz, from 0, the fastest, to 9; by default 1.
set -euo pipefail
umask 022
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/setup.sh
level=${1:-1}
[[ $level == [0-9] ]] || {
  echo "Usage: packaging/package.sh [LEVEL], where LEVEL is from 0 to 9." >&2
  exit 2
}

export TRAITMARK_PACKAGING=$traitmark_home/packaging
ensure_build_environment
ensure_environment packaging/linux/environment.yml "$TRAITMARK_PACKAGING"
export PATH=$TRAITMARK_ENV/bin:$TRAITMARK_PACKAGING/bin:$PATH

version=$(sed -n 's/^project(Traitmark VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
out=$PWD/build-package
name=traitmark-$version-linux-$(uname -m)
bundle=$out/stage/$name

make_bundle() {
  cmake --preset package --fresh --log-level ERROR
  cmake --build "$out" --target traitmark --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
  cmake --install "$out" --prefix "$bundle" >/dev/null
  "$TRAITMARK_PACKAGING/bin/python" -B packaging/linux/bundle.py "$bundle" \
    "$TRAITMARK_PACKAGING" "$TRAITMARK_ENV"
  chmod -R u=rwX,go=rX,a-s "$bundle"
  echo "Scoring the sample class with the bundle ..." >&2
  env -i HOME="$out/stage/home" LANG=C.UTF-8 "$bundle/bin/traitmark" score --model lite \
    "$bundle/share/traitmark/sample" >/dev/null
  tar -C "$out/stage" --owner 0 --group 0 --sort name -c "$name" |
    xz -T0 "-$level" >"$out/$name.tar.xz"
  du -h --si --apparent-size "$out/$name.tar.xz"
}

# The .deb holds the bundle in /usr/lib/traitmark, but for what the desktop looks for elsewhere.
make_deb() {
  local tree=$out/stage/deb architecture glibc
  local home=$tree/usr/lib/traitmark docs=$tree/usr/share/doc/traitmark
  mkdir -p "$tree"/{DEBIAN,usr/bin,usr/lib} "$docs"
  cp -a "$bundle" "$home"
  rm "$home/add-to-menu"
  mv "$home"/share/{applications,icons,man,metainfo,mime} "$tree/usr/share"
  gzip -9n "$tree"/usr/share/man/man1/*
  ln -s ../lib/traitmark/bin/traitmark "$tree/usr/bin"
  ln -s ../../../lib/traitmark/share/traitmark/{licences,manual} "$docs"
  cp packaging/linux/copyright "$docs"
  gzip -9n <CHANGELOG.md >"$docs/changelog.gz"

  architecture=$(dpkg --print-architecture)
  glibc=$(find "$home"/lib{,exec} -type f ! -name qt.conf -exec objdump -p {} + |
    grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1)
  sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@GLIBC@/$glibc/" \
    -e "s/@SIZE@/$(du -sk "$tree/usr" | cut -f1)/" packaging/linux/control >"$tree/DEBIAN/control"
  (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
  local deb=$out/traitmark_${version}_$architecture.deb
  dpkg-deb --root-owner-group -Zxz "-z$level" --build "$tree" "$deb" >/dev/null
  du -h --si --apparent-size "$deb"
}

rm -rf "$out/stage"
make_bundle
if type -P dpkg-deb >/dev/null; then
  make_deb
else
  echo "No .deb was made, since dpkg-deb is not installed." >&2
fi
