"""What happened during a step, for whatever draws, sounds or keeps score."""

from enum import StrEnum, auto
from typing import NamedTuple, Self


class Kind(StrEnum):
    """What can happen, with what an event's name and amount then mean."""

    STAR_APPEARED = auto()  # name: the mineral
    STRUCK = auto()  # name: the mineral
    MINED = auto()  # name: the mineral; amount: its price
    BAG_FULL = auto()
    ASTEROID_WARNING = auto()
    TURRET_ARRIVED = auto()  # name: the pattern; amount: its ways
    TURRET_WIDENED = auto()  # name: the pattern; amount: its ways
    TURRET_CHARGING = auto()
    TURRET_FIRED = auto()  # name: the pattern; amount: its ways
    TURRET_LEFT = auto()
    HIT = auto()  # name: the cause
    BREATHED = auto()  # amount: the oxygen left
    OXYGEN_LOW = auto()  # amount: the oxygen left
    OXYGEN_EMPTY = auto()
    CHOKED = auto()
    SHOP_OPENED = auto()  # name: "greeting", or "rescue" if the oxygen was gone
    SHOP_CLOSED = auto()
    SOLD = auto()  # amount: the sum
    BOUGHT = auto()  # name: the item; amount: its price
    REFUSED = auto()  # name: the reason; amount: the gold missing
    DIED = auto()  # name: the cause
    ESCAPED = auto()
    # Only with two players:
    DOWNED = auto()  # name: the cause; amount: the seat, from 0
    FREED = auto()  # amount: the seat
    # In Voyage and Rush:
    BLOCKED = auto()  # at the bullet; name: the mineral; amount: the chain
    BULLET_STOPPED = auto()  # by a star, without being a block
    CHAIN_BROKEN = auto()  # name: "miss", unless by a hit or by time; amount: its length
    STAR_FADED = auto()
    # Only in Voyage:
    GUARDIAN_WOKE = auto()  # name: the guardian
    GUARDIAN_ARMED = auto()  # amount: the phase, from 1
    ATTACK_WARNING = auto()  # name: the guardian's attack
    ATTACK_BEGAN = auto()  # name: the same
    ARMOUR_BROKEN = auto()
    CORE_OPENED = auto()  # amount: the phase
    CORE_BROKEN = auto()  # amount: the phase to come
    GUARDIAN_BEATEN = auto()
    SECTOR_CLEARED = auto()
    SECTOR_BEGAN = auto()  # name: the sector; amount: its place in the order, from 1
    CRACKED = auto()  # a star, from afar; name: the mineral
    SHATTERED = auto()  # name: the mineral; amount: how far its pieces fly
    HULK_TAPPED = auto()
    FLARE_WARNING = auto()
    FLARE_BROKE = auto()
    SALVO_WARNING = auto()
    TRAIN_LEAVING = auto()
    MIRROR_LIT = auto()
    MIRROR_DARK = auto()
    RAM_ARMED = auto()
    RAM_DROPPED = auto()
    GADGET_TAKEN = auto()  # name: the gadget
    GADGET_ACTED = auto()  # name: the gadget; amount: how far that reached, if it did
    SPILLED = auto()  # from the bag; name: the mineral; amount: its price
    DASH_BEGAN = auto()
    PUSHED = auto()
    LANDED = auto()
    TOLL_PAID = auto()  # amount: the sum
    TRAP_SPRUNG = auto()  # name: the pattern; amount: its ways
    CONTINUED = auto()  # name: "sector", "guardian" or "dash"; amount: the continues so far
    HUNTER_LADEN = auto()
    GLAZED = auto()  # a star, with honey; amount: what that adds to its price
    SWALLOWED = auto()  # a star, by the whirlpool; name: the mineral
    DIVE_BEGAN = auto()
    COIL_CLOSED = auto()
    # Only in Rush:
    WAVE_BEGAN = auto()  # name: the phrase; amount: its number, from 1
    MISSED = auto()  # a shot at their star
    LASTED = auto()
    # Only in a trial:
    CLEARED = auto()  # amount: the ticks that it took


class EventFields(NamedTuple):
    """The tuple that an event is. Bots unpack it, so it never grows."""

    kind: Kind
    x: float
    y: float
    name: str = ""
    amount: int = 0


class Event(EventFields):
    """Something that happened at a place on the field."""

    seat: int | None = None  # of the player whom it is about, if it is about one

    def about(self, seat: int) -> Self:
        self.seat = seat
        return self
