#!/bin/sh
# Put Mining Star in this user's application menu. Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/256x256/apps"
{
    grep -v -e '^Exec=' -e '^#' "$here/mining-star.desktop"
    printf 'Exec=sh -c ./mining-star\nPath=%s\n' "$here"
} > "$data/applications/mining-star.desktop"
cp "$here/mining-star.png" "$data/icons/hicolor/256x256/apps/"
echo "Mining Star is in the application menu."
