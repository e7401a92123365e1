#!/bin/sh
# add-to-menu [--remove]  puts this copy of Traitmark into your applications menu, and has it open
# projects and packets. It needs no administrator. Run it again after moving the folder.
set -eu
root=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/traitmark.desktop
files="$entry icons/hicolor/scalable/apps/traitmark.svg mime/packages/traitmark.xml"

case ${1:-} in
--remove)
  for file in $files; do rm -f "$data/$file"; done
  echo "Traitmark is no longer in your applications menu."
  ;;
"")
  for file in $files; do install -D -m 644 "$root/share/$file" "$data/$file"; done
  # Desktop entries have their own quoting, and this is its whole rule.
  quoted=$(printf %s "$root" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
  sed -i '/^Exec=/d' "$data/$entry"
  printf 'Exec="%s/bin/traitmark" %%f\n' "$quoted" >>"$data/$entry"
  echo "Traitmark is in your applications menu."
  ;;
*)
  echo "Usage: add-to-menu [--remove]" >&2
  exit 2
  ;;
esac

if command -v update-mime-database >/dev/null && [ -d "$data/mime/packages" ]; then
  update-mime-database "$data/mime"
fi
if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
  update-desktop-database "$data/applications"
fi
