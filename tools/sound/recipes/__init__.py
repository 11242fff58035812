"""How each effect is made. A recipe takes a transposition in semitones and returns mono samples.

The tuneful ones keep to the key of the music they play over: G in the shop, D elsewhere.
"""
