"""Measure the game beside its baselines, in one run. Needs Xvfb. See docs/performance.md."""

import argparse
import json
import os
import shutil

os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from bench import bullets, frames, processes, waits

IN_THIS_PROCESS = {
    "bullets": bullets.measure,
    "frame": frames.slow_frames,
}
IN_A_WINDOW = {
    "start": processes.starting,
    "screens": waits.changing_screens,
    "restart": waits.restarting,
    "seek": waits.seeking,
    "memory": processes.memory,
    "continue": waits.continuing,
    "present": processes.presenting,
    "pacing": processes.pacing,
    "idle": processes.idling,
}
GROUPS = IN_THIS_PROCESS | IN_A_WINDOW


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print a list of rows as JSON")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=GROUPS,
        default=list(GROUPS),
        metavar="GROUP",
        help=", ".join(GROUPS),
    )
    flags = parser.parse_args()
    if IN_A_WINDOW.keys() & flags.only:
        for tool in ("Xvfb", "xdotool", "openbox", "wmctrl"):
            if not shutil.which(tool):
                parser.exit(
                    2, f"{tool} is missing; these need none: --only {' '.join(IN_THIS_PROCESS)}\n"
                )
    rows = []
    for name in flags.only:
        for row in GROUPS[name]():
            rows.append(row._asdict())
            if not flags.json:
                verdict = "met   " if row.met else "MISSED"
                print(
                    f"{verdict} {row.value:8.2f} {row.target:>8}  {row.name}  [{row.detail}]",
                    flush=True,
                )
    if flags.json:
        print(json.dumps(rows, indent=1))


if __name__ == "__main__":
    main()
