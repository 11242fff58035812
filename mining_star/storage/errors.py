"""Why a stored file cannot be used, and how the player hears of it."""

from typing import NamedTuple


class BadFileError(Exception):
    """A file is not what it should be."""

    kind = "damaged"  # the text notice.replay_<kind> explains it on screen


class TooLargeError(BadFileError):
    """A file is beyond a stated limit."""

    kind = "too_large"


class TooHeavyError(BadFileError):
    """A replay's rules would take far longer to play than any of the game's own."""

    kind = "too_heavy"


class NewerError(BadFileError):
    """A file is from a later version of the game."""

    kind = "newer"


class Notice(NamedTuple):
    """Something to tell the player: a key in the text files, and the values that it names."""

    key: str
    values: dict[str, object]


def reason(error: OSError) -> str:
    return error.strerror or str(error)
