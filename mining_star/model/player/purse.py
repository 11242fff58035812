"""The run's gold."""

from collections import Counter

from mining_star.model.rules.names import ItemName


class Purse:
    """The gold in hand, and an account of what came in and what was bought."""

    def __init__(self) -> None:
        self.gold = 0
        self.earned = 0  # all the gold of the run, spent or not
        self.bought: Counter[ItemName] = Counter()

    def earn(self, amount: int) -> None:
        self.gold += amount
        self.earned += amount

    def pay(self, price: int, item: ItemName) -> None:
        self.gold -= price
        self.bought[item] += 1
