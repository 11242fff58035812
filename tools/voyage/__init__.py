"""The parts of ``voyage_balance.py``."""
