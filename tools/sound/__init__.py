"""The synthesiser, scores and effects behind everything the game plays.

Three ideas tie the music together. The home motif (scale degrees 5 1 2 5 3) is in every piece.
The longing theme, a falling dotted line, is the second subject of the title, play, tense and
ending music, and returns in the reunion. The alien's motif (3 #4 5 8 5 6) belongs to the shop and
the reunion, and visits the play and ending music.

A block rings A, C, D, E or G with the fifth above, so the ice, wrecks, solar, blockade and dash
music keeps to modes that hold those notes and B.

Rush has no file of music. The game plays `mining_star/devices/rush_score.py` from single notes.
"""
