"""The parts of ``rush_balance.py`` and ``record_rush.py``."""
