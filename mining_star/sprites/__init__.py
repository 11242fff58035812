"""How things look. Sprites read the world and never change it.

``blend`` is how far a frame lies between the previous tick (0) and the latest (1).
"""
