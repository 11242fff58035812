"""The skies of Voyage's sectors, and the Earth that grows behind the last of them."""

from .sky_blockade import blockade
from .sky_earth import earth_near
from .sky_hive import hive
from .sky_ice import ice
from .sky_maelstrom import maelstrom
from .sky_solar import solar
from .sky_wrecks import wrecks

__all__ = ["blockade", "earth_near", "hive", "ice", "maelstrom", "solar", "wrecks"]
