"""Mining Star: mine minerals, dodge turrets, buy your way home."""

__version__ = "2.0.0"
