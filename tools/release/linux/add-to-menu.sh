#!/bin/sh
# Put Mining Star in this user's application menu, and let it open .msr replays.
# Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/256x256/apps" "$data/mime/packages" "$data/metainfo"
{
    grep -v -e '^Exec=' -e '^#' "$here/mining-star.desktop"
    printf 'Exec=env ./mining-star %%f\nPath=%s\n' "$here"
} > "$data/applications/mining-star.desktop"
cp "$here/mining-star.png" "$data/icons/hicolor/256x256/apps/"
cp "$here/mining-star.xml" "$data/mime/packages/"
cp "$here"/*.metainfo.xml "$data/metainfo/"
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Mining Star is in the application menu."
