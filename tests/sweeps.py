"""Marks that keep the everyday run short. What is in the sweep runs only with ``--sweeps``."""

import pytest

# Playing the recorded runs to their moments is slow, so one worker does it, once, for all.
visits_recorded_runs = pytest.mark.xdist_group("recorded_runs")


def in_the_sweep(*values):
    """One case of a parametrised test."""
    return pytest.param(*values, marks=pytest.mark.sweep)


def quick_and_swept(quick, every):
    """Cases of a parametrised test, of which the everyday run has only a few."""
    return [case if case in quick else in_the_sweep(case) for case in every]
