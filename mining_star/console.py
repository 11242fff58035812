"""The terminal, which a game started by a double click does not have."""

import sys


def has_console() -> bool:
    """False in a windowed Windows build, and in any frozen app opened from the desktop."""
    if sys.stderr is None:
        return False
    return sys.stderr.isatty() or not getattr(sys, "frozen", False)


def complain(message: str) -> None:
    if sys.stderr is not None:
        print(f"mining-star: {' '.join(message.splitlines())}", file=sys.stderr)
