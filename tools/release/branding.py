"""The icon and the version details that a desktop shows for the game."""

from pathlib import Path

from PIL import Image

from mining_star import __version__
from release import NAME, ROOT

ICON_SIZES = (16, 32, 48, 64, 128, 256, 512, 1024)
COPYRIGHT = "The Mining Star developers, MIT licence"
REPLAY_TYPE = "game.mining-star.replay"
MACOS_DETAILS = {
    "LSApplicationCategoryType": "public.app-category.arcade-games",
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSHighResolutionCapable": True,
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": REPLAY_TYPE,
            "UTTypeDescription": f"{NAME} replay",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": ["msr"]},
        }
    ],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{NAME} replay",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [REPLAY_TYPE],
        }
    ],
}


def write_icon(path: Path) -> Path:
    """Write a .png, .ico or .icns. Every size is given, as Pillow would blur one that it makes."""
    sizes = [size for size in ICON_SIZES if size <= 256 or path.suffix == ".icns"]
    with Image.open(ROOT / "assets/images/icon.png") as file:
        art = file.convert("RGBA")
        *smaller, largest = (art.resize((size, size), Image.Resampling.NEAREST) for size in sizes)
    if path.suffix == ".png":
        largest.save(path)
    else:
        largest.save(path, append_images=smaller, sizes=[(size, size) for size in sizes])
    return path


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # imports only on Windows

    numbers = (*(int(part) for part in __version__.split(".")), 0)
    details = {
        "ProductName": NAME,
        "ProductVersion": __version__,
        "FileDescription": NAME,
        "FileVersion": __version__,
        "OriginalFilename": f"{NAME}.exe",
        "LegalCopyright": COPYRIGHT,
    }
    strings = [info.StringStruct(*detail) for detail in details.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[  # US English, in UTF-16
            info.StringFileInfo([info.StringTable("040904B0", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )
