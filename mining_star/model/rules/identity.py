"""A short name for a table of rules, by which two runs are known to be of the same trial."""

from dataclasses import fields, is_dataclass
from hashlib import sha256

from mining_star.model.rules.shapes import Rules


def identity(rules: Rules) -> str:
    """Sixteen hexadecimal digits. Any figure changes them, and a new rule that is off does not."""
    return sha256(ascii(_plain(rules)).encode()).hexdigest()[:16]


def _plain(value: object) -> object:
    if is_dataclass(value):
        return sorted(
            (field.name, _plain(getattr(value, field.name)))
            for field in fields(value)
            if getattr(value, field.name) != field.default
        )
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return float(value) if isinstance(value, int) else value
