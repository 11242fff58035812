"""The parts of ``record_trials.py``."""
