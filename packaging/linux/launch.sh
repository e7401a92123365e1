#!/bin/sh
# Starts Traitmark from its bundle, wherever that is.
root=$(dirname "$(dirname "$(readlink -f "$0")")")
export TRAITMARK_FONTS="$root/fonts/fonts.conf"
# Plug-ins that were built for the system's Qt do not fit ours.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH
exec "$root/libexec/traitmark" "$@"
