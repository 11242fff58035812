"""The shape of the star map. The seed says which sector each number is."""

# There are two ways on from each stop, and each of the eight routes passes three different sectors.
BRANCHES = ((0, 1), (3, 2, 4), (1, 4, 3, 0))
