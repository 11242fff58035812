"""The parts of the four suits, in the first player's colours, and the second player's dye."""

from dataclasses import dataclass
from enum import IntEnum

from .canvas import Canvas, grid, grids
from .shapes import grown

CLOTH, GREEN_CLOTH = "wmat", "lggp"
TRIM, PALE_TRIM = "Rr", "wa"
AERIALS = grid("""
    wwm.......wwm
    wwm.......wwm
    mma.......mma
    ..l.......l..
    ...l.....l...
    ...l.....l...
    ....g...g....
    ....g...g....
""")  # which only the second player wears, so that the two differ in shape too


class Stance(IntEnum):
    """The order in which a suit's legs are typed."""

    DANGLING = 0
    PADDLING = 1
    TRAILING = 2
    BRACED = 3
    FLUNG = 4


@dataclass(frozen=True)
class Suit:
    """Each ``_at`` is a part's top left corner, measured from the torso's middle.

    ``helmets`` are the calm one and the hurt one. ``gear`` is worn over the helmet.
    ``dye`` holds colours that this suit changes in its own way, and what they change to.
    """

    helmets: list[Canvas]
    helmet_at: tuple[int, int]
    aerials_at: tuple[int, int]
    torso: Canvas
    torso_at: tuple[int, int]
    legs: list[Canvas]
    legs_at: tuple[int, int]
    arm_radius: float = 1.2
    arm_outline: str = "t"
    gear: tuple[tuple[Canvas, tuple[int, int]], ...] = ()
    dye: tuple[str, str] = ("", "")


MINER = Suit(
    helmets=grids("""
        ....wwwwww....  ....wwwwww....
        ..wwwwRRwwwm..  ..wwwwRRwwwm..
        .wwwwwRRwwwwm.  .wwwwwRRwwwwm.
        .wwwwmddddddm.  .wwwwmddddddm.
        wwwwmdBSSBNNdm  wwwwmdNNNNNNdm
        wwwmdBSwwBNNNd  wwwmdNwNNNNwNd
        mRRmdBSwBNNNNd  mRRmdNNwNNwNNd
        RCRrdNBBNNNNBd  RCRrdNwNNNNwNd
        RRrrdNNNNNNBSd  RRrrdNNNNNNNNd
        .rrmmdNNNNBBd.  .rrmmdNNNNNNd.
        .ammmmdddddda.  .ammmmdddddda.
        ...aammmmaa...  ...aammmmaa...
    """),
    helmet_at=(-7, -14),
    aerials_at=(-6, -20),
    torso=grid("""
        .mrRRRRr.
        mwwwwwwwm
        mwwsSSswm
        mwwsRlsmm
        ammmmmmma
        .ttttGtt.
    """),
    torso_at=(-5, -2),
    legs=grids("""
        ....wwm.wma.  ....wwm.wma.  ...wwwmwma..  ...wwwm.wwm.  .....wwmwwm.R
        ....wwm.wma.  ....wwm.wma.  .RRwwm.wma..  ..wwma...wma  ......wwmmwRR
        ....wma.RRr.  ...wwma.RRr.  RRrma.RRa...  .RRma....RRr  .......wRR.Rr
        ....RRr.rrrr  ...RRr..rrrr  Rr...RRr....  .RRr.....rrr  .......RRRr..
        ....Rrrr....  ...Rrr......  .....rr.....  .rr.........  ........rr...
    """),
    legs_at=(-8, 4),
)

ANCHOR = Suit(
    helmets=grids("""
        ...wwwRRww...  ...wwwRRww...
        .wwwwwRRwwwm.  .wwwwwRRwwwm.
        wwwwwwrrwwwmm  wwwwwwrrwwwmm
        wwwmddddddddd  wwwmddddddddd
        wwmadSwwISSSB  wwmadNwwNNwwN
        wwmaddddddddd  wwmaddddddddd
        mmmmwwwwwwwmm  mmmmwwwwwwwmm
        ammmwwtwtwtma  ammmwwtwtwtma
        .aammmtmtmta.  .aammmtmtmta.
    """),
    helmet_at=(-5, -12),
    aerials_at=(-5, -19),
    torso=grid("""
        ..........wwRRRr.
        ..........wwRCRRr
        .mmmmmmmmmmmRRRRr
        .mwwwwwwwwwwmrrrr
        .mwwwwwwwwwwwmaa.
        .mwwwwRwwwRwwma..
        .mwwwwRRwRRwmma..
        .amwwwwRRRwwmma..
        ..ammmmmrmmmma...
        ..tttttGGAtttt...
    """),
    torso_at=(-7, -5),
    legs=grids("""
        .....wwwm...wwma...  .....wwwm...wwma...  ....wwwwm..wwma....  ....wwwwm...wwwma..
        .....wwma..RRRRr...  ....wwwma..RRRRr...  .RRRwwma..wwmma....  ...wwwma.....wwmma.
        ....RRRRr..RCRRRr..  ...RRRRr...RCRRRRr.  RCRRRma..RRRRr.....  ..RRRRr......RRRRr.
        ....RCRRRr.RRRRRRr.  ...RCRRRr..RRRRrrr.  RRRRrr..RCRRRr.....  ..RCRRRr.....RCRRRr
        ....RRRRRr.rrrrrrr.  ...RRRRRr..mmaaaat.  maRRrr..RRRRRr.....  .RRRRRRr.....RRRRrr
        ....rrrrrr.mmaaaat.  ...rrrrrr..IS...SB.  Smarrr..marrrrr....  .rrrrrrr.....mmaaat
        ....mmaaat.IS...SB.  ...mmaaat..........  ..Saat..Smaarrr....  .mmaaaat.....IS..SB
        ....IS..SB.........  ...IS..SB..........  ....SB.....SaaB....  .IS...SB...........
    """)
    + grids("""
        ......wwwm.wwwRRRmS
        .......wwwm.wmRCRa.
        .......RRRRr..RRRa.
        .......RCRRRr.RRrtS
        .......RRRRRr.rrr..
        .......rrrrrr......
        .......mmaaat......
        .......IS..SB......
    """),
    legs_at=(-9, 5),
    arm_radius=1.5,
    arm_outline="k",
    gear=((grid(".RRRR. RCCRRr RCRRRr RRRRrr wwmmaa"), (-7, -6)),),
    dye=("RrC", "maw"),
)

WRECKER = Suit(
    helmets=grids("""
        R...R.........  R...R.........
        RR..RR..R.....  RR..RR..R.....
        RRr.RRr.RR....  RRr.RRr.RR....
        .RRrRCRrRR....  .RRrRCRrRR....
        .rRRrRRRrRR...  .rRRrRRRrRR...
        ..rRRrRRrRRr..  ..rRRrRRrRRr..
        ...rrwwwwwwm..  ...rrwwwwwwm..
        ....twwwwwwwm.  ....twwwwwwwm.
        ...ttwcccccccm  ...ttwcGcccGcm
        ...mwmcCCGGAcm  ...mwmccGcGccm
        ...mtmcGGAAAcm  ...mtmcGcccGcm
        ...aaacccccccm  ...aaacccccccm
        ....ttwwwwwwmm  ....ttwwwwwwmm
        .....twwtwtwma  .....twwtwtwma
        ......mwtwtma.  ......mwtwtma.
        ........mmma..  ........mmma..
    """),
    helmet_at=(-8, -18),
    aerials_at=(-3, -20),
    torso=grid("""
        .RRRRRr.
        wwrRRrwm
        GGccGGcc
        GccGGccA
        .wwwwma.
        .bbGbbu.
    """),
    torso_at=(-4, -2),
    legs=grids("""
        .....wm..wm..  .....wm..wm..  ....wwm.wm...  ....wwm..wwm..  ......wm.wwm..R
        .....wm..wm..  .....wm...wm.  ..wwma..wm...  ...wma.....wm.  .......wm.mwwRR
        .....wm..GA..  ....wm....GA.  .RGA...GA....  ..GA.......GA.  ........GA..mRr
        .....GA..Rr..  ....GA...Rr..  RRr...Rr.....  .RR........Rr.  .........Rr....
        .....Rr..Rr..  ...Rr....RRr.  Rr...RRr.....  .Rr........RRr  .........RRRr..
        .....Rr..RRrr  ...Rr.....rr.  r....Rr......  .Rrr..........  ..........rr...
        .....RRrr....  ...RRr.......  .....r.......  ..............  ...............
    """),
    legs_at=(-8, 4),
    arm_radius=0.9,
    dye=("RrC", "maw"),
)

DIVER = Suit(
    helmets=grids("""
        ..RR.................  ..RR.................
        ..Rr.................  ..Rr.................
        ...m.................  ...m.................
        ...m......CGGA.......  ...m......CGGA.......
        ....m......GA........  ....m......GA........
        ....m...CCCCGGGG.....  ....m...CCCCGGGG.....
        .....aCCCCCGGGGGGA...  .....aCCCCCGGGGGGA...
        .....CCCCGGGARRRRAA..  .....CCCCGGGARRRRAA..
        .....CCCGGGRRddddRr..  .....CCCGGGRRddddRr..
        ....GCCGGGARdSSBNdRr.  ....GCCGGGARdNNNNdRr.
        ....GGGGGGRdSwwBNNdr.  ....GGGGGGRdwNNNNwdr.
        ....GARrGGRdSwBNNNdr.  ....GARrGGRdNwNNwNdr.
        ....GRSNrGRdBBNNNBdr.  ....GRSNrGRdwNNNNwdr.
        ....GrNNrGARdNNNBdrr.  ....GrNNrGARdNNNNdrr.
        .....ArrGGGrrddddrr..  .....ArrGGGrrddddrr..
        .....AAGGGGAArrrrbb..  .....AAGGGGAArrrrbb..
        ......bAAAAAAAAAbb...  ......bAAAAAAAAAbb...
        ........bbbbbbbb.....  ........bbbbbbbb.....
        .......CGbGGbGGbA....  .......CGbGGbGGbA....
    """),
    helmet_at=(-12, -20),
    aerials_at=(-5, -21),
    torso=grid("""
        .mwwwwwm.
        mwwwwwwwm
        mwwRwwRwm
        mwwRwwRmm
        ammrmmrma
        .bbbGAbb.
    """),
    torso_at=(-5, -2),
    legs=grids("""
        ....wwm.wma...  ....wwm.wma...  ...wwwmwma..  ...wwwm.wwm..  .....wwmwwm.GA
        ....wwm.RRr...  ....wwm.RRr...  .GRwwm.wma..  ..wwma...wma.  ......wwmmRGGA
        ....RRr.CGGA..  ...RRr..CGGA..  CGGra.RRr...  .RRr.....RRr.  .......RRr.GAb
        ....CGA.AAAAb.  ...CGA..AAAAb.  GAb..CGA....  CGGA.....CGGA  .......CGGA...
        ....AAAb......  ...AAAb.......  Ab...AAb....  AAAb.....AAAb  .......AAAb...
    """),
    legs_at=(-8, 4),
    gear=(
        (
            grid("""
                ..RrRr
                .Rr...
                Rr....
                rr....
                RR....
                rr....
                RR....
                .rR...
            """),
            (-13, -12),
        ),
    ),
    dye=("CGAb", "llgp"),
)

SUITS = (MINER, ANCHOR, WRECKER, DIVER)


def as_second(figure: Canvas) -> Canvas:
    """A large picture of the first player, in the second player's colours."""
    return figure.recoloured(CLOTH + TRIM, GREEN_CLOTH + PALE_TRIM)


def dyed(part: Canvas, suit: Suit) -> Canvas:
    """A part in the second player's colours. The glints on its glass stay white."""
    old, new = suit.dye
    result = part.recoloured(CLOTH + TRIM + old, GREEN_CLOTH + PALE_TRIM + new)
    result.fill(part.where("w") & grown(part.where("NBSI")), "w")
    return result
