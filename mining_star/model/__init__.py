"""The rules of the game, with no pygame, clock or file in them.

A run is a pure function of its rules, its seed and its commands. To keep that true on every
system, this package uses only ``+ - * /`` and ``sqrt`` on floats, and only ``random()`` from its
generators: ``sin``, ``hypot``, float ``sum`` and ``randrange`` may differ between systems or
Python versions.
"""
