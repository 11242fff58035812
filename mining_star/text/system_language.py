"""Which of the game's languages the system asks for."""

import re
from collections.abc import Sequence

from mining_star.devices.workarounds.locales import preferred_locales
from mining_star.storage.resources import FALLBACK

# The code that stands for each way of writing Chinese. A script counts before a region.
CHINESE = {"hans": "cn", "hant": "tw", "chs": "cn", "cht": "tw", "hk": "tw", "mo": "tw"}


def system_language(spoken: Sequence[str]) -> str:
    """The first language that the user prefers, of those that are spoken."""
    matches = (nearest_language(name, spoken) for name in preferred_locales())
    return next(filter(None, matches), FALLBACK)


def nearest_language(locale: str, spoken: Sequence[str]) -> str | None:
    """That of the same script or region, else the plain language, else that of any region."""
    language, *details = re.split("[-_]", re.split("[.@]", locale)[0].lower())
    if language == "zh":
        details = [name for detail in details for name in (detail, CHINESE.get(detail, detail))]
    codes = {code.lower().replace("-", "_"): code for code in spoken}
    regional = sorted(code for code in codes if code.startswith(f"{language}_"))
    wishes = (*(f"{language}_{detail}" for detail in details), language, *regional)
    return next((codes[wish] for wish in wishes if wish in codes), None)
