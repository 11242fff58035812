"""Mining Star: mine minerals, dodge turrets, buy your way home."""

__version__ = "3.0.0"
