"""Saving a clip: it is seen being filmed, and then plays as it will for a friend."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from pygame import Surface

from mining_star.clips.maker import SIZE, TICKS_A_FRAME, ClipMaker
from mining_star.devices.desktop import show_folder
from mining_star.model.playback import MismatchError, OverloadError
from mining_star.scenes.menus.summary import run_title
from mining_star.scenes.requests import Go, SaveClip
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.storage.errors import reason
from mining_star.storage.sharing import SHARED, save_clip
from mining_star.ui.budget import for_at_most
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, LINE_HEIGHT, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.painter import clock_time
from mining_star.ui.palette import CORAL, CREAM, GOLD, LIME, Colour
from mining_star.ui.sheets import Style

PANEL = inside(FIELD, width=1080, top=12, bottom=60)
SCREEN = inside(PANEL, width=SIZE[0], top=108, height=SIZE[1])
STATUS = inside(PANEL, left=32, right=32, top=612, height=3 * LINE_HEIGHT)
ABOVE_THE_BAR = inside(STATUS, top=0, height=48)
BAR = inside(STATUS, width=SIZE[0], top=56, height=24)
BUTTONS = inside(PANEL, width=SIZE[0], bottom=40, height=BUTTON_HEIGHT)
CANCEL = inside(BUTTONS, width=400)
SHARE = 0.010  # seconds of each frame


class ClipScene(MenuScene):
    """The clip's picture over a progress bar or, at the end, over what became of it."""

    name = "clip"

    def __init__(self, game: Game, request: SaveClip) -> None:
        super().__init__(game)
        self._replay = request.replay
        caption = run_title(game.texts, self._replay.setup)
        self.maker = ClipMaker(self._replay, request.start, caption, game.texts, game.settings)
        self._steps: Iterator[None] | None = self.maker.steps()
        self._saving: Future[Path] | None = None
        self._outcome: tuple[str, Colour] | None = None
        self._picture = self.maker.frame
        self._loop: Iterator[Surface] | None = None
        self.menu = Menu(game.audio, [Button("clip.cancel", self.back)], [CANCEL])

    @property
    def is_busy(self) -> bool:
        return self._outcome is None

    def tick(self) -> None:
        if self._loop and self.game.time % TICKS_A_FRAME == 0:
            self._picture = next(self._loop)

    def work(self) -> None:
        if self._steps:
            self._go_on_making(self._steps)
        elif self._saving and wait([self._saving], SHARE).done:
            saving, self._saving = self._saving, None
            self._say_how_it_went(saving)

    def _go_on_making(self, steps: Iterator[None]) -> None:
        try:
            for _ in for_at_most(SHARE):
                next(steps)
        except StopIteration:
            from mining_star.clips.gif import looping  # Pillow is known to be there by now

            self._loop = looping(self.maker.file)
            self._save()
        except MismatchError as error:
            why = "overloads" if isinstance(error, OverloadError) else "differs"
            time = clock_time(self.maker.playback.world.tick)
            self._end(self.game.texts(f"notice.replay_{why}", time=time), CORAL)
        except ImportError:
            self._end(self.game.texts("clip.no_pillow"), CORAL)

    def _save(self) -> None:
        """On a thread of its own, since a slow disk can take a second over so large a file."""
        maker, folder = self.maker, self.game.profile.folder.path
        thread = ThreadPoolExecutor(1)
        self._saving = thread.submit(save_clip, maker.file, self._replay, maker.first_tick, folder)
        thread.shutdown(wait=False)
        self._steps = self._outcome = None

    def _say_how_it_went(self, saving: Future[Path]) -> None:
        texts = self.game.texts
        try:
            path = saving.result()
        except OSError as error:
            words = texts("clip.not_saved", reason=reason(error))
            self._end(words, CORAL, Button("summary.try_again", self._save))
            return
        size = f"{len(self.maker.file) / 1e6:.1f}"
        words = texts("clip.saved", file=f"{SHARED}/{path.name}", size=size)
        self._end(words, LIME, Button("clip.folder", lambda: self._show_folder(path)))
        self.menu.focus_on("menu.back")
        self._show_folder(path)

    def _show_folder(self, file: Path) -> None:
        # The real path, because Python from the Microsoft Store has its files somewhere else.
        folder = file.parent.resolve()
        if not show_folder(folder):
            self.game.toasts.add("notice.clip_is_in", folder=str(folder)[-120:])

    def _end(self, words: str, colour: Colour, *others: Button) -> None:
        self._steps, self._outcome = None, (words, colour)
        buttons = [*others, Button("menu.back", self.going(Go.BACK))]
        boxes = row(BUTTONS, len(buttons)) if others else [CANCEL]
        self.menu = Menu(self.game.audio, buttons, boxes, flat=False)

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "clip.save")
        paint.panel(Style.SLOT, SCREEN.inflate(16, 16))
        paint.canvas.blit(self._picture, SCREEN)
        if self._outcome:
            words, colour = self._outcome
            paint.write(words, STATUS, colour, align="centre")
        else:
            key = "clip.finding" if self.maker.task == "finding" else "clip.filming"
            paint.say(key, ABOVE_THE_BAR, CREAM, align="centre")
            paint.bar(BAR, self.maker.progress, GOLD)
        self.menu.draw(paint)
        paint.footer("clip.hint")
