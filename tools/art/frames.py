"""Nine-slice frames for panels, cards and keys, and the tails of speech bubbles."""

from .canvas import Canvas, grid, grids, strip

PANEL = grid("""
    .kkkkkkkkkk.
    kmmtaaaamatk
    kmGsssssaGsk
    ktsskkkktssk
    kasknnnnktsk
    kasknnnnktsk
    kasknnnnktsk
    kasknnnnktsk
    kmatkkkkmatk
    kaGsttttaGsk
    ktssssssssdk
    .kkkkkkkkkk.
""")
KEY_CAP, PAD_BUTTON = grids("""
    .kkkkkkkkkk.  ...kkkkkk...
    kwwwwwwwwwmk  .kkwwwwwwkk.
    kwmmmmmmmmak  .kwmmmmmmmk.
    kwmmmmmmmmak  kwmmmmmmmmak
    kwmmmmmmmmak  kwmmmmmmmmak
    kwmmmmmmmmak  kwmmmmmmmmak
    kwmmmmmmmmak  kwmmmmmmmmak
    kwmmmmmmmmak  kwmmmmmmmmak
    kmmmmmmmmmak  kammmmmmmmtk
    kaaaaaaaaatk  .kammmmmmtk.
    kttttttttttk  .kkttttttkk.
    .kkkkkkkkkk.  ...kkkkkk...
""")
# w is the lit border, t the shaded border, G a corner accent and n the centre.
CARD, BUBBLE = grids("""
    .kkkkkkkkkk.  ..kkkkkkkk..
    kGGwwwwwwGGk  .kwwwwwwwwk.
    kGnnnnnnnnGk  kwwwwwwwwwwk
    kwnnnnnnnntk  kwwwwwwwwwwk
    kwnnnnnnnntk  kwwwwwwwwwwk
    kwnnnnnnnntk  kwwwwwwwwwwk
    kwnnnnnnnntk  kwwwwwwwwwwk
    kwnnnnnnnntk  kwwwwwwwwwwk
    kwnnnnnnnntk  kwwwwwwwwwwk
    kGnnnnnnnnGk  kmwwwwwwwwmk
    kGGttttttGGk  .kmmmmmmmmk.
    .kkkkkkkkkk.  ..kkkkkkkk..
""")
SLOT, PLATE = grids("""
    .dddddddddd.  ..dddddddd..
    dkkkkkkkkkks  .svvvvvvvvs.
    dkvvvvvvvvvs  dvvvvvvvvvvd
    dkvvvvvvvvvs  dvvvvvvvvvvd
    dkvvvvvvvvvs  dvvvvvvvvvvd
    dkvvvvvvvvvs  dvvvvvvvvvvd
    dkvvvvvvvvvs  dvvvvvvvvvvd
    dkvvvvvvvvvs  dvvvvvvvvvvd
    dkvvvvvvvvvs  dvvvvvvvvvvd
    dkvvvvvvvvvs  dvvvvvvvvvvd
    dkvvvvvvvvvt  .svvvvvvvvs.
    .ssssssssst.  ..dddddddd..
""")
TAILS = grids("""
    mwwwwwm  .....kw
    kwwwwmk  ...kkww
    .kwwwk.  .kkwwww
    .kwwmk.  kwwwwww
    ..kwk..  .kkmmww
    ..kmk..  ...kkmw
    ...k...  .....kw
""")


def frames() -> Canvas:
    plain, focused, dim, affordable = (
        CARD.recoloured("wtGn", colours) for colours in ("sstd", "GACs", "dndv", "ggld")
    )
    return strip([PANEL, plain, focused, dim, SLOT, BUBBLE, KEY_CAP, PAD_BUTTON, PLATE, affordable])


def bubble_tails() -> Canvas:
    return strip([*TAILS, TAILS[0].turned(2)])
