"""Kills a process that saves without pause, so many times, and checks the folder after each."""

import os
import signal
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from mining_star.storage.folder import Folder
from mining_star.storage.profile import Profile
from tests.helpers import flown


def save_for_ever(path, replay, report):
    profile = Profile(Folder(path))
    number = profile.runs.saved.setup.seed if profile.runs.saved else 0
    profile.learn("move")
    profile.award("scrapper")
    while True:
        number += 1
        profile.runs.save(replace(replay, setup=replace(replay.setup, seed=number)))
        profile.change(music_volume=10 + number % 50)
        profile.count_feats({"long_chain": number})
        profile.folder.flush()
        os.write(report, b"%d\n" % number)


def main(path, times):
    replay, dice, mid_write = flown(1_000).replay(), Random(1), 0
    for kills in range(1, times + 1):  # noqa: B007
        reader, writer = os.pipe()
        child = os.fork()
        if not child:
            signal.alarm(30)  # so that it ends by itself if it sticks, or is left an orphan
            save_for_ever(path, replay, writer)
        os.close(writer)
        with os.fdopen(reader, "rb") as reports:
            first = reports.readline()
            time.sleep(dice.uniform(0, 0.02))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            confirmed = int((first + reports.read()).split()[-1])
        mid_write += any(path.glob("*.tmp"))

        profile = Profile(Folder(path))
        profile.folder.close()
        assert not profile.folder.notices, profile.folder.notices
        assert profile.runs.saved.setup.seed in (confirmed, confirmed + 1)
        assert profile.runs.saved.commands == replay.commands
        assert profile.settings.music_volume - 10 in (confirmed % 50, (confirmed + 1) % 50)
        assert profile.records.lessons == ("move",)
        assert profile.records.achievements == ("scrapper",)
        assert profile.records.progress.best_at("long_chain") in (confirmed, confirmed + 1)
    print(kills, mid_write)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
