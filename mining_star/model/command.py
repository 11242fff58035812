"""All that a player, a pilot or a replay can tell the world."""

from enum import IntEnum
from typing import NamedTuple

FULL = 2  # a stick is rounded to -FULL..FULL on each axis; a key is all the way


class Act(IntEnum):
    """Only flying takes a tick. The values are the bytes in a replay."""

    FLY = 0
    OPEN_SHOP = 50
    CLOSE_SHOP = 51
    SELL = 52
    SHIELD_ON = 53  # the no-damage assist
    SHIELD_OFF = 54
    NOTE_SLOW = 55  # marks the run as played at a slower speed
    CONTINUE = 56  # a lost voyage, from where its sector, guardian or dash began
    BUY = 64
    CHOOSE = 96  # one of the gadgets or sectors that a voyage offers


class Command(NamedTuple):
    """One tick's steering and mining, or one action that takes no time."""

    x: int = 0
    y: int = 0
    mine: bool = False
    act: Act = Act.FLY
    offer: int = 0  # what to buy or choose, counting from 0


_NUMBERED = (Act.BUY, Act.CHOOSE)
_AXIS = range(-FULL, FULL + 1)
_FLIGHTS = [Command(x, y, mine) for mine in (False, True) for y in _AXIS for x in _AXIS]

COMMAND_OF_BYTE: dict[int, Command] = {
    **dict(enumerate(_FLIGHTS)),
    **{act.value: Command(act=act) for act in Act if act not in (Act.FLY, *_NUMBERED)},
    **{act + offer: Command(act=act, offer=offer) for act in _NUMBERED for offer in range(16)},
}
BYTE_OF_COMMAND = {command: byte for byte, command in COMMAND_OF_BYTE.items()}

SECOND_SEAT = 128  # is added to the byte of a command that the second player gives
ORDER_OF_BYTE: dict[int, tuple[Command, int]] = {
    byte + seat * SECOND_SEAT: (command, seat)
    for seat in (0, 1)
    for byte, command in COMMAND_OF_BYTE.items()
}
