"""What Voyage's turrets fire. A pattern's name gives a turret its shape."""

from dataclasses import replace

from mining_star.model.rules.parts import Hunt, Pattern

THREE_WAY = Pattern("fan", ways=3, spacing=15)
FOUR_WAY = Pattern("fan", ways=4, spacing=10)
FIVE_WAY = Pattern("fan", ways=5, spacing=15)
WIDE_FAN = Pattern("wide_fan", ways=7, spacing=20)
BURST = Pattern("burst", ways=3, spacing=15, volleys=3, gap=10)
RING = Pattern("ring", ways=21, spacing=17)

NEEDLE = Pattern("needle", ways=1, spacing=5, pace=1.7)
CRAWLER = Pattern("crawler", ways=3, spacing=9)
SPINNER = Pattern("spinner", ways=3, spacing=120, volleys=7, gap=4, turn=13)
CANNON = Pattern("cannon", ways=7, spacing=4, pace=0.75)
HUNTER = Pattern(
    "hunter",
    ways=5,
    spacing=13,
    pace=1.15,
    hunt=Hunt(speed=5, distance=290, room=130, rest=40, margin=80),
)
CORKSCREW = Pattern("corkscrew", ways=1, spacing=5, volleys=6, gap=4, turn=7, weaves=True)

# The queen is her own shot, and the leviathan's guns are its fins and spines.
ESCORT = Pattern("hunter", ways=3, spacing=18, hunt=Hunt(4, 360, room=160, rest=40, margin=80))
DIVER = Hunt(speed=6, distance=400, room=200, rest=70, margin=160, sting=152)
STING = Pattern("hunter", 1, 5, pace=1.2, bites=3, hunt=DIVER)
FURIOUS_STING = Pattern("hunter", 1, 5, pace=1.5, bites=3, hunt=replace(DIVER, speed=8, rest=45))
FIN = Pattern("corkscrew", ways=3, spacing=16)
SPINE = Pattern("needle", ways=3, spacing=16, pace=1.3)

# The spin is a whole number of spacings, so that one bullet is on the aim unless the gap is.
GAPPED_RING = Pattern("ring", ways=25, spacing=12, spin=96, pace=0.8)
DOUBLE_RING = Pattern("ring", ways=25, spacing=12, spin=96, pace=0.8, volleys=2, gap=12)
