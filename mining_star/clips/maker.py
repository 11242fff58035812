"""Making a clip: finding its place in a replay, and filming what a stage draws there."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from typing import Literal

from pygame import Rect, Surface, transform

from mining_star.model.events import Kind
from mining_star.model.playback import Seeker
from mining_star.model.run import Replay
from mining_star.model.units import HEIGHT, SECOND, WIDTH
from mining_star.progress.highlight import CLIP_TICKS, Highlight
from mining_star.session.stage import Stage
from mining_star.storage.settings import Settings
from mining_star.text.catalogue import Texts
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import GOLD, INK, MIST, SLATE

NAME = "Mining Star"
# The caption is drawn on the canvas like all else, and then goes under the field, to hide nothing.
CAPTION = inside(FIELD, top=0, height=60)
PICTURE = Rect(0, 0, WIDTH // 2, HEIGHT // 2)
SIZE = PICTURE.width, PICTURE.height + CAPTION.height // 2
TICKS_A_FRAME = 2
DELAYS = (30, 30, 40)  # milliseconds: 30 frames a second, from a format that counts in hundredths
AFTERMATH = SECOND  # for which the end of a run stays on show
FINDING = 0.3  # of the progress


class ClipMaker:
    """Loop over ``steps``, none of which takes long, and ``file`` is then a GIF.

    It has a canvas of its own, and needs no window. ``steps`` raises ``MismatchError`` for a
    replay that does not play as it was recorded, and ``ImportError`` without Pillow.
    """

    def __init__(
        self, replay: Replay, start: int | None, caption: str, texts: Texts, settings: Settings
    ) -> None:
        """It starts so many commands into the replay or, with none, before its best moment."""
        self._paint, self._start = Painter(Surface((WIDTH, HEIGHT), 0, 32), texts), start
        self._settings = replace(settings, shake=False)  # which would change every pixel
        self.playback = Seeker(replay)
        self.task: Literal["finding", "filming"] = "finding"
        self.progress = 0.0
        self.first_tick = 0
        self.frame = Surface(SIZE, 0, 32)  # the latest
        self.file = b""
        self._write_caption(caption)

    def steps(self) -> Iterator[None]:
        from mining_star.clips.gif import GifWriter  # here, so that the game starts without Pillow

        self._photograph(self._new_stage())  # something to look at in the meantime
        gif = GifWriter(SIZE, CLIP_TICKS // TICKS_A_FRAME)
        yield from self._find()
        self.task, self.first_tick = "filming", self.playback.world.tick
        delays, ticks = cycle(DELAYS), 0
        for stage in self._play():
            if stage and (ticks := ticks + 1) % TICKS_A_FRAME == 0:
                self._photograph(stage)
                yield
                gif.add(self.frame, next(delays))
                self.progress = FINDING + (1 - FINDING) * ticks / CLIP_TICKS
            if ticks == CLIP_TICKS:
                break
            yield
        self.file, self.progress = gif.file(), 1.0

    def _find(self) -> Iterator[None]:
        playback, replay = self.playback, self.playback.replay
        end, start = len(replay.commands), self._start
        if start is None:
            highlight = Highlight()
            while not playback.finished:
                events = playback.step()
                highlight.watch(playback.world, events, playback.position)
                self.progress = FINDING * playback.position / end
                yield
            start = highlight.best()
        start = min(start, replay.position_at(end, AFTERMATH - CLIP_TICKS))
        playback.jump_near(start)
        while playback.position < start:
            playback.step()
            self.progress = max(self.progress, FINDING * playback.position / start)
            yield

    def _play(self) -> Iterator[Stage | None]:
        """Yields the stage after each tick, and nothing after a command that takes no time."""
        playback, stage = self.playback, self._new_stage()
        while not playback.finished:
            before = playback.world.tick
            events = playback.play_on()
            if any(event.kind is Kind.CONTINUED for event in events):
                stage = self._new_stage()
            has_ticked = playback.world.tick != before
            if has_ticked:
                stage.tick()
            stage.show(events)
            yield stage if has_ticked else None
        for _ in range(AFTERMATH):
            stage.tick()
            yield stage

    def _new_stage(self) -> Stage:
        return Stage(self._paint, self.playback.world, lambda: self._settings)

    def _photograph(self, stage: Stage) -> None:
        stage.draw(1.0)
        transform.scale(self._paint.canvas, PICTURE.size, self.frame.subsurface(PICTURE))

    def _write_caption(self, caption: str) -> None:
        paint, words = self._paint, inside(CAPTION, left=24, right=24, top=4)
        paint.canvas.fill(INK, CAPTION)
        paint.canvas.fill(SLATE, inside(CAPTION, top=0, height=4))
        name = paint.write(NAME, words, GOLD)
        paint.write(caption, inside(words, left=name.width + 24), MIST, align="right")
        strip = transform.scale_by(paint.canvas.subsurface(CAPTION), 0.5)
        self.frame.blit(strip, PICTURE.bottomleft)
