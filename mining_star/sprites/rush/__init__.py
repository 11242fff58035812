"""How Rush looks in play. Start at ``view.py``."""
