"""Every way round a fault or a gap in pygame, pygame-ce or SDL, each with its reason.

``startup`` runs before pygame is imported, ``faults`` replaces pygame calls that misbehave, and
``sdl`` reaches the parts of SDL that pygame does not wrap.
"""
