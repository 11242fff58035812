"""The synthesiser, scores and effects behind everything the game plays.

Three ideas tie the music together. The home motif (scale degrees 5 1 2 5 3) is in every piece.
The longing theme, a falling dotted line, is the second subject of all but the shop. The alien's
motif (3 #4 5 8 5 6) belongs to the shop and visits the play and ending music.
"""
