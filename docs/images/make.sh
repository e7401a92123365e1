#!/usr/bin/env bash
# Makes the manual's screenshots anew, on the sample class. Run ./run test first; needs ImageMagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
TRAITMARK_SCREENSHOTS=$(mktemp -d)
trap 'rm -r "$TRAITMARK_SCREENSHOTS"' EXIT
export TRAITMARK_SCREENSHOTS QT_QPA_PLATFORM=offscreen

../../build/bin/first_scores_test -silent theSampleClassIsScoredAndRemembered
../../build/bin/marking_test -silent tenMarksFitTheClass
for name in essays mark; do
  convert "$TRAITMARK_SCREENSHOTS/$name.png" -strip +dither -colors 255 "PNG8:$name.png"
done
