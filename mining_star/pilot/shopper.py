"""What a pilot buys and, between two sectors, chooses."""

from random import Random

from mining_star.model.command import Act, Command
from mining_star.model.rules.names import ItemName
from mining_star.model.voyage.gadgets import GADGET_CLASSES
from mining_star.pilot.sight import Sight
from mining_star.pilot.skills import Habits, Skill


class Shopper:
    """Goes down its wish list, and takes one of the gadgets that each sector's shop has."""

    def __init__(self, skill: Skill, seed: int, habits: Habits) -> None:
        self._seed, self._habits, self._low_hearts = seed, habits, skill.low_hearts
        self._wishes = list(skill.wish_list)

    def wanted(self, sight: Sight) -> list[ItemName]:
        """The way on, and the next thing that it saves for."""
        if not self._habits.spends:
            return []
        fare: list[ItemName] = ["fare"] if self._habits.pays_the_fare else []
        gear = [item for item in self._wishes if item in sight.prices]
        gadgets = [item for item in sight.prices if item in GADGET_CLASSES]
        if gadgets and not any(item in sight.gadgets for item in gadgets):
            gear.append(min(gadgets, key=self._rank))
        return ["ticket", *fare, *gear[:1]]

    def at_the_counter(self, sight: Sight) -> Command:
        if sight.bag_worth:
            return Command(act=Act.SELL)
        wanted: list[ItemName] = ["potion"]
        if self._habits.spends:
            ticket, *others = self.wanted(sight)
            wanted = [ticket, "potion", *others, "jammer"]
        if sight.rules.hardships.potions and sight.hearts > self._low_hearts:
            wanted.remove("potion")  # they are rationed
        for item in wanted:
            if item in self._wishes and sight.gold >= sight.prices[item]:
                self._wishes.remove(item)  # it is about to be had, or is owned already
            if item in sight.for_sale:
                return Command(act=Act.BUY, offer=[o.item for o in sight.rules.offers].index(item))
        return Command(act=Act.CLOSE_SHOP)

    def choose(self, sight: Sight) -> Command:
        best = min(sight.choices, key=self._rank)
        return Command(act=Act.CHOOSE, offer=sight.choices.index(best))

    def _rank(self, name: str) -> float:
        likes = self._habits.likes
        if name in likes:
            return likes.index(name) - len(likes)
        return Random(f"{self._seed}/taste/{name}").random()
