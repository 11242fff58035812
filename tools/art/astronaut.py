"""The astronaut on the field, as three sheets that share their poses: tank, body and pickaxe."""

from dataclasses import dataclass

from .canvas import Canvas, grid, grids, sheet
from .colours import CLEAR
from .suits import AERIALS, SUITS, Stance, Suit, dyed

SIZE = 40

NOZZLE = grid(".at. atts")
IDLE_FLAMES = grids("""
    GwwG  GwwG  GwwG
    RCCR  RCCR  .CG.
    .GR.  RGGR  .R..
    .R..  .GR.  ....
    ....  ..R.  ....
""")
JET_FLAMES = grids("""
    ......SIwwS  ......SIwwS  ......SIwwS
    ....RGCwwwG  .....GCwwwG  ....RGCwwwG
    ...RGCwwwCR  ...RRGwwwCR  ...RGCwwCGR
    ..RGCCwwCG.  ...RGCwCCG.  ..RGGCwCGR.
    ..RGCCCGGR.  ..RGGCCGR..  .RRGCCGGR..
    .RGGCGGRR..  ..RGGGRR...  ..RGGGGR...
    .RGGGRR....  ..RRR.R....  .RGGRRR....
    .RRRR......  ...........  RRRR.......
    RR.........  .G.........  ....R......
""")
TANKS = [
    grid(".ma.. .aat. amats amats GGAAb amats aaats .tts."),
    grid("..mt.. ..at.. .lllg. lCllgp lCllgp wwwmma lllggp lllggp lllggp wwwmma .gggp."),
    grid("""
        ..GA..GA.
        ..at..at.
        .SSBkSSSB
        SISBkSISB
        SIBNkSIBN
        CGGAkCGGA
        SSBNkSSBN
        SBBNkSBBN
        SBBNkSBBN
        SBBNkSBBN
        CGGAkCGGA
        SBBNkSBBN
        BBNNkBBNN
        .NN...NN.
    """),
]

# Both are square with the hand in the middle, so that they can be turned about it.
SLANTED_PICK = grid("""
    ..............wwww.....
    ............wwmmmmww.T.
    ...............aammmTb.
    .................ammm..
    .................Tammm.
    ................Tb.amm.
    ...............Tb...amt
    ..............Tb....amt
    .............Tb.....amt
    ............Tb.......at
    ...........Tb........t.
    ..........Tb.........t.
    .........Tb............
""")
UPRIGHT_PICK = grid("""
    .........wwwwww........
    .......wwmmmmmmmm......
    ......wmmaaaaaammm.....
    .....wma...Tb...aat....
    .....m.....Tb.....t....
    ...........Tb..........
    ...........Tb..........
    ...........Tb..........
    ...........Tb..........
    ...........Tb..........
    ...........Tb..........
    ...........Tb..........
    ...........Tb..........
    ...........Tb..........
""")
PICK_SPAN = 23
PICK_COLOURS = "wmatTb"
PICK_TIERS = ("RTbbbu", "maooTb", "wISBGA")
GLOVE = grid(".R. RCR RRr .r.").outlined()


@dataclass(frozen=True)
class Pose:
    """``hand`` is measured from the torso's middle, ``pick`` in eighth turns clockwise from up."""

    stance: Stance
    flame: Canvas
    hand: tuple[int, int]
    pick: int
    bob: int = 0
    lean: int = 0
    nod: int = 0
    hurt: bool = False


POSES = [
    Pose(Stance.DANGLING, IDLE_FLAMES[0], (6, 2), 1),
    Pose(Stance.DANGLING, IDLE_FLAMES[1], (6, 3), 1, bob=-1),
    Pose(Stance.PADDLING, IDLE_FLAMES[0], (6, 2), 1, bob=-1),
    Pose(Stance.PADDLING, IDLE_FLAMES[2], (6, 1), 1),
    Pose(Stance.TRAILING, JET_FLAMES[0], (6, 2), 1, lean=2, nod=1),
    Pose(Stance.TRAILING, JET_FLAMES[1], (6, 2), 1, lean=2, nod=1, bob=-1),
    Pose(Stance.TRAILING, JET_FLAMES[2], (6, 3), 1, lean=2, nod=1, bob=-1),
    Pose(Stance.TRAILING, JET_FLAMES[1], (6, 3), 1, lean=2, nod=1),
    Pose(Stance.BRACED, IDLE_FLAMES[0], (-6, -3), 7, lean=-1),
    Pose(Stance.PADDLING, IDLE_FLAMES[1], (8, -7), 0, bob=-1),
    Pose(Stance.BRACED, JET_FLAMES[1], (6, 0), 2, lean=2, nod=1),
    Pose(Stance.BRACED, IDLE_FLAMES[1], (5, 0), 3, lean=1, nod=1, bob=1),
    Pose(Stance.FLUNG, IDLE_FLAMES[2], (8, -3), 1, lean=-2, hurt=True),
    Pose(Stance.FLUNG, IDLE_FLAMES[0], (7, -2), 1, lean=-1, bob=-1, hurt=True),
]


def _middle(pose: Pose) -> tuple[int, int]:
    return 20 + int(pose.lean / 2), 23 + pose.bob


def _hand(pose: Pose) -> tuple[int, int]:
    x, y = _middle(pose)
    return x + pose.hand[0], y + pose.hand[1]


def _figure(pose: Pose, suit: Suit) -> Canvas:
    x, y = _middle(pose)
    figure = Canvas(SIZE, SIZE)
    figure.stamp(suit.legs[pose.stance], SIZE // 2 + suit.legs_at[0], y + suit.legs_at[1])
    figure.stamp(suit.torso, x + suit.torso_at[0], y + suit.torso_at[1])
    figure.outline()
    left, top = suit.helmet_at
    helmet = suit.helmets[pose.hurt].outlined()
    figure.stamp(helmet, SIZE // 2 + pose.lean + left - 1, y + pose.nod + top - 1)
    for part, (left, top) in suit.gear:
        figure.stamp(part.outlined(), x + left - 1, y + top - 1)
    return figure


def _body(pose: Pose, suit: Suit, second: bool) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    x, y = _middle(pose)
    frame.stamp(pose.flame, x - 5 - pose.flame.width, y + 5)
    frame.stamp(NOZZLE.outlined(), x - 10, y + 2)
    figure = _figure(pose, suit)
    if second:
        left, top = suit.aerials_at
        frame.stamp(AERIALS.outlined(), SIZE // 2 + pose.lean + left - 1, y + pose.nod + top - 1)
    frame.stamp(dyed(figure, suit) if second else figure, 0, 0)
    hand_x, hand_y = _hand(pose)
    shoulder = x + 3 if pose.hand[0] > 0 else x - 3
    arm = frame.pen.stroke(suit.arm_radius, shoulder, y + 1, hand_x, hand_y)
    if second:
        frame.solid(arm, "ggll", outline="p")
    else:
        frame.solid(arm, "amww", outline=suit.arm_outline)
    frame.place(dyed(GLOVE, suit) if second else GLOVE, hand_x, hand_y)
    return frame


def _tank(pose: Pose, tank: Canvas) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    x, y = _middle(pose)
    frame.stamp(tank.outlined(), x - 6 - tank.width, y + 2 - tank.height)
    return frame


def _pickaxe(pose: Pose, colours: str) -> Canvas:
    pick = Canvas(PICK_SPAN, PICK_SPAN)
    pick.stamp(SLANTED_PICK if pose.pick % 2 else UPRIGHT_PICK, 0, 0)
    pick = pick.turned(pose.pick // 2).recoloured(PICK_COLOURS, colours)
    frame = Canvas(SIZE, SIZE)
    frame.place(pick.outlined(), *_hand(pose))
    glove = Canvas(SIZE, SIZE)
    glove.place(GLOVE, *_hand(pose))
    frame.fill(glove.painted, CLEAR)  # so that the body's own glove shows, in its player's colour
    return frame


def bodies() -> Canvas:
    """Two rows for each suit: the first player's and the second's."""
    return sheet(
        [_body(pose, suit, second) for pose in POSES] for suit in SUITS for second in (False, True)
    )


def tanks() -> Canvas:
    return sheet([_tank(pose, tank) for pose in POSES] for tank in TANKS)


def pickaxes() -> Canvas:
    return sheet([_pickaxe(pose, colours) for pose in POSES] for colours in PICK_TIERS)
