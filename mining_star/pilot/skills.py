"""The ways in which pilots differ, which are the ways in which people do."""

from dataclasses import dataclass

from mining_star.model.rules.names import ItemName


@dataclass(frozen=True)
class Skill:
    """How quick, watchful and greedy a pilot is, and what it likes to buy."""

    reaction: int  # ticks from noticing something to acting on it
    glance: int  # ticks from one look at the field to the next
    sight: float  # how far from the astronaut it watches for danger
    attention: float  # the chance that a glance notices a danger in sight
    misjudge: float  # by how many units it may be wrong about a danger's path
    greed: float  # the chance that it finishes a star although it should turn back
    low_hearts: int  # at this many it goes for a potion
    wish_list: tuple[ItemName, ...]  # the gear it buys, in order


SKILLS = {
    "novice": Skill(
        reaction=24,
        glance=10,
        sight=340,
        attention=0.45,
        misjudge=30,
        greed=0.8,
        low_hearts=2,
        wish_list=("small_tank", "stone_pickaxe", "big_tank"),
    ),
    "average": Skill(
        reaction=15,
        glance=8,
        sight=380,
        attention=0.6,
        misjudge=20,
        greed=0.5,
        low_hearts=2,
        wish_list=("stone_pickaxe", "small_tank"),
    ),
    "expert": Skill(
        reaction=9,
        glance=5,
        sight=440,
        attention=0.85,
        misjudge=8,
        greed=0.2,
        low_hearts=3,
        wish_list=("stone_pickaxe", "small_tank", "steel_pickaxe"),
    ),
}


@dataclass(frozen=True)
class Habits:
    """What a pilot does in Voyage or Rush by choice. The balance reports switch each one off."""

    blocks: bool = True
    chooses_stars: bool = True  # or takes the nearest
    turrets_left: int = 4  # it mines those beyond so many
    pays_the_fare: bool = True
    spends: bool = True  # on more than potions. A second player leaves that to the first.
    # The gadgets and sectors that it likes, best first. Among the rest it goes by the seed.
    likes: tuple[str, ...] = ()
