"""The shape of the star map. The seed says which sector each number is."""

from mining_star.model.rules.sectors import SECTORS

BRANCHES = {
    5: ((0, 1), (1, 2, 0), (2, 1, 0, 2)),
    6: ((0, 1), (3, 2, 0), (2, 1, 3, 2)),
    7: ((0, 1), (3, 2, 4), (1, 4, 3, 0)),
}[len(SECTORS)]
