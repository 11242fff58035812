"""The bag of minerals and the purse."""

from mining_star.model.rules import Mineral


class Inventory:
    def __init__(self, slots: int) -> None:
        self.slots = slots
        self.bag: list[Mineral] = []
        self.gold = 0
        self.earned = 0  # all the gold of the run, spent or not

    @property
    def full(self) -> bool:
        return len(self.bag) >= self.slots

    @property
    def worth(self) -> int:
        return sum(mineral.price for mineral in self.bag)

    def sell_all(self) -> int:
        worth = self.worth
        self.bag.clear()
        self.gold += worth
        self.earned += worth
        return worth
