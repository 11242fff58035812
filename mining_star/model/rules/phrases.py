"""The phrases of Rush.

Each word is one beat, and names the guns that fire on it by where they stand. ``.`` is a rest,
``+`` joins guns that fire together, and ``|`` only parts the bars for the eye.

To add one, write it here, put it in a group below, add its name to ``PhraseName``, and give it a
title and a hint in each file of ``assets/text``. Then ``tools/record_rush.py`` proves that it can
be played.
"""

from typing import get_args

from mining_star.model.rules.names import PhraseName
from mining_star.model.rules.rush_shapes import Bearing, Beat, Phrase

BEARINGS: dict[str, Bearing] = {bearing: bearing for bearing in get_args(Bearing)}


def phrase(name: PhraseName, words: str) -> Phrase:
    return Phrase(name, tuple(_beat(word) for word in words.split() if word != "|"))


def _beat(word: str) -> Beat:
    return () if word == "." else tuple(BEARINGS[gun] for gun in word.split("+"))


# A rest before every change of side.
GENTLE = (
    phrase("pendulum", "W W W . | E E E ."),
    phrase("rain", "N N N . | S S S ."),
    phrase("compass", "N . E . | S . W ."),
    phrase("knock", "W W . . | N N . . | E E . . | S S . ."),
    phrase("stroll", "W . NW . | N . NE . | E . NE . | N . NW ."),
)
# A small step on every beat, or a larger one now and then.
STEADY = (
    phrase("clock", "N NE E SE | S SW W NW"),
    phrase("rainbow", "W NW N NE | E NE N NW"),
    phrase("march", "W W N N | E E S S"),
    phrase("twins", "W+NW W+NW W+NW . | E+SE E+SE E+SE ."),
)
# A few large steps in a row, and then a breath.
NIMBLE = (
    phrase("waltz", "W N E . | E S W ."),
    phrase("feint", "W W W E | E E E W"),
    phrase("pincer", "N+NE E+SE S+SW W+NW | N+NE S+SW N+NE ."),
)
# A large step on nearly every beat.
BRISK = (
    phrase("seesaw", "W E W E | W E W ."),
    phrase("windmill", "N W S E | N W S E"),
    phrase("stitch", "NW SW NW SW | NE SE NE SE"),
    phrase("cross", "W E N S | W E S N"),
)
# ... and between the diagonals too.
FIERCE = (
    phrase("starburst", "N SE W NE | S NW E SW"),
    phrase("lightning", "NW SE NE SW | N S W E"),
)

SQUALL = phrase("squall", "N N E E | S S W W | N+NE . S+SW . | W+NW . E+SE .")
STORM = phrase("storm", "N NE E SE | S SW W NW | S+SE N+NW W+SW E+NE | W E W E | W E W E")
TEMPEST = phrase("tempest", "N+NE E+SE S+SW W+NW | E W S N | NW+W SW+S SE+E NE+N | SW NE SE NW")
