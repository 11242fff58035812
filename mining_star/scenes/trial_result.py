"""The end of a try at a trial: its time, its medal, and the ways to go on."""

from functools import partial

from mining_star.devices.controls import Press
from mining_star.model.rules.trial_times import TrialMedal, medal_for, medal_times
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go, NewRun, Watch, once_more
from mining_star.scenes.scene import MenuScene
from mining_star.scenes.sharing import clip_button, copy_button
from mining_star.scenes.trial_choices import author_buttons, menu_in_lines
from mining_star.session.game import Game
from mining_star.session.trial_book import TrialBook
from mining_star.session.trial_session import TrialSession
from mining_star.sprites.medal import draw_medal
from mining_star.sprites.trial_medals import draw_medal_table
from mining_star.storage.bindings import Action
from mining_star.text.font import LARGE, MEDIUM
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, LINE_HEIGHT, inside
from mining_star.ui.menu import Button
from mining_star.ui.palette import CORAL, CREAM, GOLD, LIME, MIST, SKY, WHITE, Colour
from mining_star.ui.sheets import Style
from mining_star.ui.trial_words import (
    seconds_between,
    trial_hint,
    trial_name,
    trial_time,
    write_name,
)

PANEL = inside(FIELD, width=1440, top=128, height=660)
HEADING = inside(PANEL, left=40, right=40, top=20, height=64)
NAME = inside(PANEL, left=40, right=40, top=88, height=48)
LEFT = inside(PANEL, left=56, width=560)
MEDAL = inside(LEFT, left=0, width=128, top=156, height=144)
TIME = inside(LEFT, left=148, top=156, height=68)
VERDICT = inside(LEFT, left=148, top=224, height=2 * LINE_HEIGHT + 8)
TABLE = inside(LEFT, top=316, height=208)
NEXT_STEP = inside(PANEL, left=56, right=56, bottom=36, height=2 * LINE_HEIGHT + 8)
FIRST_BUTTON = inside(PANEL, right=48, width=720, top=160, height=56)
MEDAL_AFTER = SECOND // 4
GLINTS = ((-44, -8), (44, 12), (-28, 52))  # round a medal that is new


class TrialResultScene(MenuScene):
    """Restart works from its first tick. Keys that select wait, as on any last screen."""

    name = "trial_result"

    def __init__(self, game: Game, session: TrialSession) -> None:
        super().__init__(game)
        self._session, self._world, self._listed = session, session.world, session.listed
        self._book, self._shown_for = TrialBook(game.profile), 0
        self._time = session.world.tick if session.world.outcome == "escaped" else None
        self._medal = self._medal_for(self._time)
        replay, following = session.run.replay(), self._book.after(self._listed)
        first = [Button("summary.try_again", self._restart)]
        if following:
            onward = Button("trial.next", self.going(NewRun(following.setup)))
            first.insert(0 if self._medal else 1, onward)
        own_run = [Button("summary.watch", self.going(Watch(replay)))]
        if self._time:  # or it would be no proof
            own_run.append(Button("summary.share", partial(game.share, replay)))
        copy = [copy_button(game, self.share_line)] if self._time else []
        lines = [
            *([button] for button in first),
            author_buttons(self, self._listed),
            own_run,
            [clip_button(self, replay), *copy],
            [Button("trial.all", self.back)],
        ]
        self.menu = menu_in_lines(self, lines, FIRST_BUTTON)

    def _medal_for(self, ticks: int | None) -> TrialMedal | None:
        author = self._listed.author
        return medal_for(ticks, author.ticks) if ticks and author else None

    def enter(self) -> None:
        self.game.controls.mashing.guard_against_surprise()

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.RESTART):
            self._restart()
        else:
            super().press(press)

    def back(self) -> None:
        self.go(Go.TRIALS)

    def _restart(self) -> None:
        self.go(once_more(self.game, self._session))

    def share_line(self) -> str:
        texts = self.game.texts
        line = texts(
            "trial.share",
            name=trial_name(texts, self._listed.setup),
            time=trial_time(texts, self._world.tick),
            medal=texts(f"medal.{self._medal}" if self._medal else "rush.no_medal"),
        )
        if self._session.practice:
            return texts("trial.in_practice", result=line)
        return texts("trial.with_assists", result=line) if self._world.assisted else line

    def tick(self) -> None:
        self._shown_for += 1
        if self._shown_for == MEDAL_AFTER and self._medal:
            self.game.audio.play("medal")

    def draw(self, blend: float) -> None:
        paint, author = self.paint, self._listed.author
        self._session.stage.draw_veiled()
        paint.panel(Style.PANEL, PANEL)
        paint.say(self._heading_key(), HEADING, GOLD if self._time else CORAL, LARGE, "centre")
        write_name(paint, trial_name(paint.texts, self._listed.setup), NAME, MIST, MEDIUM, "centre")
        self._draw_medal()
        time = trial_time(paint.texts, self._world.tick)
        paint.write(time, TIME, WHITE if self._time else MIST, LARGE)
        words, colour = self._verdict()
        paint.write(words, VERDICT, colour)
        if author:
            draw_medal_table(paint, author.ticks, self._time, TABLE)
        paint.write(self._next_step(), NEXT_STEP, SKY, align="centre")
        self.menu.draw(paint)
        paint.label(paint.texts("trial.result_keys"), *FIELD.midbottom, width=FIELD.width)

    def _draw_medal(self) -> None:
        paint, (x, y) = self.paint, MEDAL.center
        medal = self._medal if self._shown_for >= MEDAL_AFTER else None
        drop = 32 * 0.75 ** (self._shown_for - MEDAL_AFTER) if medal else 0
        draw_medal(paint, medal, x, y - drop, is_large=True)
        before = self._session.best_before
        if medal and self._is_a_best and medal != self._medal_for(before):
            for number, (dx, dy) in enumerate(GLINTS):
                frame = (self._shown_for // 8 + number) % sheets.SPARKLE.across
                paint.picture(paint.art.frame(sheets.SPARKLE, frame), x + dx, y + dy)

    @property
    def _is_a_best(self) -> bool:
        before = self._session.best_before
        return self._time is not None and (before is None or self._time < before)

    def _heading_key(self) -> str:
        if self._time:
            return "summary.cleared"
        if self._world.field.has_lost_a_mark:
            return "trial.star_lost"
        return f"cause.{self._world.cause or 'timeout'}"

    def _verdict(self) -> tuple[str, Colour]:
        texts, before, time = self.game.texts, self._session.best_before, self._time
        if self._session.practice:
            return texts("summary.practice"), MIST
        if not time:
            return texts("trial.stars_left", count=self._world.field.marks_left), CREAM
        if not before:
            words = texts("trial.first_clear")
        elif time == before:
            words = texts("trial.same_as_best")
        else:
            key = "trial.new_best" if time < before else "trial.behind_best"
            words = texts(key, seconds=seconds_between(time, before))
        if self._world.assisted:
            words = texts("trial.with_assists", result=words)
        return words, LIME if self._is_a_best else CREAM

    def _next_step(self) -> str:
        """The one thing that is most worth saying."""
        texts, session, time = self.game.texts, self._session, self._time
        author, rival = self._listed.author, session.rival
        if self._book.open_chapters > session.chapters_before:
            return texts("trial.chapter_opens", number=self._book.open_chapters)
        if not time:
            is_stuck = self._book.may_see_author(self._listed) and not session.best_before
            return texts("trial.stuck") if is_stuck else trial_hint(texts, self._listed.setup)
        if not author or session.practice:
            return ""
        if self._listed.origin == "own" and author.ticks == time and not rival:
            return texts("trial.proven")
        to_beat = rival if rival and rival != author else author
        if time < to_beat.ticks and (to_beat is rival or self._listed.origin == "friend"):
            return texts("trial.send_back", seconds=seconds_between(time, to_beat.ticks))
        for medal, ticks in medal_times(author.ticks).items():
            if time > ticks:
                gap = seconds_between(time, ticks)
                return texts("trial.next_medal", medal=texts(f"medal.{medal}"), seconds=gap)
        return texts("trial.top_medal")
