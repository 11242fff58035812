"""How a guardian's body moves: in a smooth curve through some places, round and round."""

from mining_star.model.rules.block_shapes import Place
from mining_star.model.units import HEIGHT, WIDTH


def along_path(places: tuple[Place, ...], legs: float) -> Place:
    """After so many legs from the first place. Between only two, it eases to a halt at each."""
    leg, part = divmod(legs, 1)
    near = [places[(int(leg) + step) % len(places)] for step in (-1, 0, 1, 2)]
    x, y = _spline([one.x for one in near], part), _spline([one.y for one in near], part)
    return Place(min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT))


def _spline(values: list[float], part: float) -> float:
    """Catmull and Rom's, from the second value to the third."""
    before, start, end, after = values
    bend, twist = 2 * before - 5 * start + 4 * end - after, 3 * (start - end) + after - before
    return start + part * (end - before + part * (bend + part * twist)) / 2
