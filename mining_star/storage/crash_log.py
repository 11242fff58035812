"""The log of unexpected errors."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from mining_star import __version__


def write_crash_log(error: BaseException, folder: Path, libraries: str) -> Path | None:
    """Append to ``crash.log``, or write to the temporary folder if that fails. Returns where."""
    report = (
        f"--- {datetime.now():%Y-%m-%d %H:%M:%S}: Mining Star {__version__}, {libraries}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
        f"{''.join(traceback.format_exception(error))}\n"
    ).encode(errors="backslashreplace")
    try:
        with (folder / "crash.log").open("ab") as log:
            log.write(report)
        return folder / "crash.log"
    except OSError:
        pass
    try:
        with tempfile.NamedTemporaryFile(prefix="mining-star-", suffix=".log", delete=False) as tmp:
            tmp.write(report)
        return Path(tmp.name)
    except OSError:
        return None
