"""What Voyage's turrets fire. A pattern's name gives a turret its shape."""

from mining_star.model.rules.parts import Pattern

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

# The spin is a whole number of spacings, so that one bullet is on the aim unless the gap is.
GAPPED_RING = Pattern("ring", ways=25, spacing=12, spin=96, pace=0.8)
DOUBLE_RING = Pattern("ring", ways=25, spacing=12, spin=96, pace=0.8, volleys=2, gap=12)
