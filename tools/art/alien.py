"""The shopkeeper's portrait, in five moods."""

from dataclasses import dataclass

from .canvas import Canvas, grid, grids, sheet
from .colours import PURPLE
from .shapes import Pen, edge, overlap, union

SIZE = 72
SKIN = "ggll"

ROUND_EYE, STARRY_EYE, SAD_EYE = grids("""
    ...kkkkk...  ...kkkkk...  ...........
    ..kkkkkkk..  ..kkkGkkk..  .......kk..
    .kkwwkkkkk.  .kkkkGkkkk.  .....kkkkk.
    .kwwwwkkkk.  .kkkGCGkkk.  ...kkkkkkk.
    kkwwwwkkkkk  kkkkCwCkkkk  .kkwwwkkkkk
    kkkwwkkkkkk  kGGCwwwCGGk  kkwwwwkkkkk
    kkkkkkkkkkk  kkkkCwCkkkk  kkkwwkkkkkk
    kdkkkkkwwdk  kdkkGCGkkdk  kdkkkkkwwdk
    kVdkkkkwwVk  kVdkkGkkwVk  kBdkkkkwwBk
    .kVVdddVVk.  .kVVdGdVVk.  .kSBBBBBSk.
    .kkVLLLVkk.  .kkVLLLVkk.  .kkSIIISkk.
    ...kkkkk...  ...kkkkk...  ...kkkkk...
""")
SMILING_EYE, SHUT_EYE, SMALL_EYE = grids("""
    ...........  ...........  ..kkkkk..
    ...kkkkk...  ...........  .kwwkkkk.
    .kkkkkkkkk.  ...........  kkwwkkkkk
    kkkg...gkkk  kk.......kk  kkkkkkkkk
    kk.......kk  .kkk...kkk.  kdkkkkwdk
    ...........  ..kkkkkkk..  .kVLLLVk.
    ...........  ....ggg....  ..kkkkk..
""")
SMILE, CHAT, GRIN, CHEER = grids("""
    ............  ............  kkkkkkkkkkkk  .kkkkkkkkkk.
    .k........k.  ..kkkkkkkk..  kuwwwwwwwwuk  kuwwwwwwwwuk
    ..kk....kk..  ..kuwwwwuk..  .kuuuuuuuuk.  kuuuuuuuuuuk
    ....kkkk....  ..kuuuuuuk..  ..kurRRruk..  kuuuuuuuuuuk
    ............  ...kuRRuk...  ...kkRRkk...  .kuurRRruuk.
    .....gg.....  ....kkkk....  .....kk.....  ..krRRRRrk..
    ............  ............  ............  ...kkkkkk...
""")
FROWN, MURMUR, SQUIGGLE, OH = grids("""
    ........  ........  ........  ...kk...
    ...kk...  ..kkkk..  ......kk  ..kuuk..
    .kk..kk.  .kuuuuk.  .kk..k..  ..kuuk..
    k......k  kurRRruk  k..kk...  ..kRRk..
    ...gg...  .kkkkkk.  ........  ...kk...
""")
OPEN_HAND = grid("""
    ...ll....
    ll.ll.ll.
    ll.ll.lg.
    llgllglg.
    llllllllg
    .llgglllg
    .lllllgg.
    ..gggg...
""").outlined()
RESTING_HAND = grid("""
    ..llllg..
    .lIllllg.
    lllllllgg
    llpllplgg
    llpllplgg
    lgplgpggp
""").outlined()
BLUSH = grid(".RRRR. RCRRRR .RRRR.")
STAR = grid("..G.. ..C.. GCwCG ..C.. ..G..")
DROP = grid("..I.. .IIS. .IwS. IwSSB ISSSB .SBB.").outlined()
QUESTION = grid(".CCGG. CG..GA ....GA ..GGA. ..GA.. ...... ..GA..").outlined()


@dataclass(frozen=True)
class Mood:
    """``droop`` lowers the ears and antennae; hands are measured from the middle of the frame."""

    eyes: tuple[Canvas, Canvas]
    mouths: tuple[Canvas, Canvas]
    hands: tuple[tuple[int, int], tuple[int, int]]
    droop: tuple[int, int] = (0, 0)
    lift: int = 0
    marks: tuple[tuple[Canvas, int, int], ...] = ()


MOODS = (
    Mood((ROUND_EYE, ROUND_EYE), (SMILE, CHAT), ((-17, 68), (17, 68))),
    Mood((SMILING_EYE, SMILING_EYE), (GRIN, CHAT), ((-17, 68), (27, 51)), (-1, -1), lift=1),
    Mood(
        (STARRY_EYE, STARRY_EYE),
        (GRIN, CHEER),
        ((-27, 49), (27, 49)),
        (-2, -2),
        lift=2,
        marks=((STAR, 6, 12), (STAR, 66, 9), (STAR, 36, 5)),
    ),
    Mood((SAD_EYE, SAD_EYE), (FROWN, MURMUR), ((-5, 68), (5, 68)), (7, 7), -1, ((DROP, 54, 26),)),
    Mood(
        (ROUND_EYE, SMALL_EYE),
        (SQUIGGLE, OH),
        ((-17, 68), (13, 55)),
        (-1, 7),
        marks=((QUESTION, 64, 7),),
    ),
)


def _clothes(frame: Canvas) -> None:
    pen = frame.pen.at(SIZE / 2, 0)
    frame.solid(pen.oval(0, 72, 19, 21), PURPLE, depth=7)
    apron = pen.polygon(-8, 58, 8, 58, 11, 74, -11, 74)
    frame.solid(apron, "TGCC", depth=2, outline="d")
    frame.fill(pen.box(-5, 65, 10, 4, 1), "G")
    frame.fill(pen.box(-5, 65, 10, 1), "A")
    frame.fill(pen.doubled().box(5, 60, 2, 2), "b")
    scarf = union(pen.polygon(-10, 54, 10, 54, 0, 63), pen.stroke(2.6, -11, 52, 0, 54, 11, 52))
    frame.solid(scarf, "rrRR", depth=2, outline="u")
    for x, y in ((-6, 56), (-1, 59), (3, 56)):
        frame.fill(pen.box(x, y, 1, 1), "C")


def _head(frame: Canvas, mood: Mood) -> None:
    middle = frame.pen.at(SIZE / 2, 36 - mood.lift)
    for side, droop in zip((-1, 1), mood.droop, strict=True):
        pen = Pen(middle.x * side, middle.y)
        tip = (15 + droop, -28 + max(droop, 0))
        frame.solid(pen.stroke(1.1, 8, -15, 9, -21, 11.5 + droop / 3, -25.5, *tip), SKIN)
        frame.solid(pen.disc(*tip, 3.6), "AAGC" if droop > 0 else "AGGw")
        ear = pen.at(19, 0, droop * 6 - 18)
        frame.solid(overlap(ear.disc(4, -5, 11), ear.disc(5, 7, 12)), SKIN, depth=3)
        frame.fill(ear.oval(7, 0.6, 4.5, 1.8), "g")
        frame.fill(ear.oval(6, 0.6, 3.5, 0.9), "p")
    head = union(middle.oval(0, -2, 20, 17), middle.oval(0, 4, 22.5, 13))
    frame.fill(head, "g", outline="k")
    frame.fill(overlap(head, middle.oval(-2.5, -2.5, 22.5, 17.5)), "l")
    frame.fill(edge(head < 0, 0, 1) & (middle.x > 6), "p")
    frame.fill(middle.at(-9, -13.5, -24).oval(0, 0, 4.5, 1.5), "I")
    for x, y, radius in ((5, -14, 2), (10.5, -12, 1.4), (1, -11, 1)):
        frame.fill(middle.disc(x, y, radius), "g")


def _arms(frame: Canvas, mood: Mood) -> None:
    pen = frame.pen.at(SIZE / 2, 0)
    for side, (x, y) in zip((-1, 1), mood.hands, strict=True):
        frame.solid(pen.stroke(3.6, side * 13, 59, side * 19, 65, x, y + 2), PURPLE)
        hand = OPEN_HAND if y < 60 else RESTING_HAND
        frame.place(hand if side > 0 else hand.mirrored(), SIZE // 2 + x, y)


def _portrait(mood: Mood, talking: bool, blinking: bool) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    _clothes(frame)
    _head(frame, mood)
    eye_line = 36 - mood.lift
    for side, eye in zip((-1, 1), mood.eyes, strict=True):
        shown = SHUT_EYE if blinking and eye is not SMILING_EYE else eye
        if side > 0 and shown is SAD_EYE:
            shown = shown.mirrored()
        frame.place(shown, 25 if side < 0 else 46, eye_line)
        frame.place(BLUSH, 36 + side * 16, eye_line + 8)
    frame.place(mood.mouths[talking], 36, eye_line + 10)
    _arms(frame, mood)
    for mark, x, y in mood.marks:
        frame.place(mark, x, y)
    return frame


def portraits() -> Canvas:
    states = ((False, False), (True, False), (False, True))
    return sheet([_portrait(mood, *state) for state in states] for mood in MOODS)
