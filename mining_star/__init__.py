"""Mining Star: mine minerals, dodge turrets, buy your way home."""

__version__ = "1.0.0"
