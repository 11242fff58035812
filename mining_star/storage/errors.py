"""Why a stored file cannot be used, and how the player hears of it."""

from typing import NamedTuple


class BadFileError(Exception):
    kind = "damaged"  # the text notice.replay_<kind> explains it on screen


class TooLargeError(BadFileError):
    kind = "too_large"


class NewerError(BadFileError):
    kind = "newer"


class Notice(NamedTuple):
    """Something to tell the player: a key in the text files, and the values that it names."""

    key: str
    values: dict[str, object]


def reason(error: OSError) -> str:
    return error.strerror or str(error)
