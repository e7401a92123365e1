#!/usr/bin/env bash
# Makes the manual's screenshots anew, on the sample class. Needs ImageMagick, and the backbone of
# `starter`, which it downloads if it must.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
TRAITMARK_SCREENSHOTS=$(mktemp -d)
trap 'rm -r "$TRAITMARK_SCREENSHOTS"' EXIT
export TRAITMARK_SCREENSHOTS

../../run build screenshots
QT_QPA_PLATFORM=offscreen ../../build/bin/screenshots
for image in "$TRAITMARK_SCREENSHOTS"/*.png; do
  convert "$image" -strip +dither -colors 255 "PNG8:$(basename "$image")"
done
