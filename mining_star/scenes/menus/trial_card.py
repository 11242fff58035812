"""One trial at large, with all that can be done with it. A friend's file opens here."""

from functools import partial

from mining_star.model.run import Replay
from mining_star.scenes.requests import EditTrial, Go, NewRun, ShowTrial, Watch
from mining_star.scenes.scene import MenuScene
from mining_star.scenes.trial_choices import author_buttons, menu_in_lines
from mining_star.session.game import Game
from mining_star.session.trial_book import TrialBook
from mining_star.sprites.trial_medals import draw_medal_table
from mining_star.sprites.trial_picture import TrialPictures
from mining_star.text.font import LARGE
from mining_star.ui.layout import FIELD, LINE_HEIGHT, column, inside
from mining_star.ui.menu import Button
from mining_star.ui.palette import CREAM, GOLD, LIME, MIST, SKY, WHITE
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.trial_words import (
    seconds_between,
    trial_hint,
    trial_name,
    trial_time,
    write_name,
)

PANEL = inside(FIELD, left=16, right=16, top=12, bottom=60)
NAME = inside(PANEL, left=40, right=40, top=20, height=64)
ABOUT = inside(PANEL, left=40, right=40, top=84, height=2 * LINE_HEIGHT)
PICTURE = inside(PANEL, left=32, width=808, top=152, height=456)
TABLE = inside(PICTURE, left=8, width=380, top=464, height=184)
STANDING = column(inside(PICTURE, right=0, width=388, top=464, height=60), 3, gap=0)
FIRST_BUTTON = inside(PANEL, right=32, width=680, top=152, height=60)


class TrialCardScene(MenuScene):
    """With a run that has just come, that run is the first to be raced and watched."""

    name = "trial_card"
    tune = "title"

    def __init__(self, game: Game, request: ShowTrial) -> None:
        super().__init__(game)
        self._request, self._listed = request, request.listed
        self._book, self._pictures = TrialBook(game.profile), TrialPictures(self.paint)
        self._best = self._book.best_run_at(self._listed)
        self._challenge = game.profile.trials.challenge_at(self._listed)
        if request.run not in (None, self._best, self._listed.author):
            self._challenge = request.run
        self._remove = Button("trial_card.remove", self._ask_and_remove)
        self.menu = menu_in_lines(self, self._lines(), FIRST_BUTTON)
        if request.run and request.run == self._challenge:
            self.menu.focus_on("trial_card.race_friend")

    def _lines(self) -> list[list[Button]]:
        listed, trial = self._listed, self._listed.setup.trial
        authors = author_buttons(self, listed)
        if not authors and listed.author and self._request.run == listed.author != self._best:
            authors = [Button("trial.watch_author", self.going(Watch(listed.author)))]
        edits = [Button("trial_card.edit_copy", self.going(EditTrial(trial)))]
        if listed.origin == "own":
            edits.insert(0, Button("trial_card.edit", self.going(EditTrial(trial, listed.file))))
        return [
            [Button("trial_card.play", self.going(NewRun(listed.setup)))],
            self._friends_buttons(self._challenge) if self._challenge else [],
            authors,
            self._own_buttons(self._best) if self._best else [],
            edits,
            [self._remove] if listed.file else [],
            [Button("menu.back", self.back)],
        ]

    def _friends_buttons(self, run: Replay) -> list[Button]:
        return [
            Button("trial_card.race_friend", self.going(NewRun(self._listed.setup, run))),
            Button("trial_card.watch_friend", self.going(Watch(run))),
        ]

    def _own_buttons(self, run: Replay) -> list[Button]:
        return [
            Button("trial_card.watch_best", self.going(Watch(run))),
            Button("summary.share", partial(self.game.share, run)),
        ]

    def _ask_and_remove(self) -> None:
        """The question takes the button's place, and the focus goes to Back."""
        if self._remove.key == "trial_card.remove":
            self._remove.key = "trial_card.really_remove"
            self.menu.focus_on("menu.back")
            return
        self.game.profile.trials.remove(self._listed)
        self.go(Go.BACK)

    def enter(self) -> None:
        super().enter()
        self.game.latest_trial = self._listed.identity

    def draw(self, blend: float) -> None:
        paint, listed = self.paint, self._listed
        self._pictures.prepare([listed.setup])
        self.game.sky.draw(self.game.time + blend)
        paint.panel(Style.PANEL, PANEL)
        write_name(paint, trial_name(paint.texts, listed.setup), NAME, GOLD, LARGE, "centre")
        news = self._news()
        about = news or trial_hint(paint.texts, listed.setup)
        paint.write(about, ABOUT, LIME if news else WHITE, align="centre")
        self._pictures.draw(listed.setup, PICTURE, zoom=2)
        if listed.author:
            draw_medal_table(paint, listed.author.ticks, self._book.best_at(listed), TABLE)
        else:
            paint.say("trial_card.unproven", TABLE, MIST)
        self._draw_standing()
        self.menu.draw(paint)
        paint.footer("hint.menu")

    def _news(self) -> str:
        texts, run, best = self.game.texts, self._request.run, self._book.best_at(self._listed)
        if self._request.is_new:
            return texts("trial_card.new")
        if not run or run != self._challenge:
            return ""
        time = trial_time(texts, run.ticks)
        if best and run.ticks < best:
            news = texts("trial_card.beaten", time=time, seconds=seconds_between(run.ticks, best))
        else:
            news = texts("trial_card.answered", time=time)
        is_assisted = run.result and run.result.assisted
        return texts("trial.with_assists", result=news) if is_assisted else news

    def _draw_standing(self) -> None:
        paint, texts, listed = self.paint, self.paint.texts, self._listed
        tries = self.game.profile.trial_bests.of(listed.identity).tries
        lines = [(Icon.PLAY, texts("trial_card.tries", count=tries), MIST)]
        if self._challenge:
            words = texts("trial.time_to_beat", time=trial_time(texts, self._challenge.ticks))
            lines.insert(0, (Icon.GHOST, words, SKY))
        if best := self._book.best_at(listed):
            words = texts("trial.your_best", time=trial_time(texts, best))
            if self._book.is_assisted_at(listed):
                words = texts("trial.with_assists", result=words)
            lines.insert(0, (Icon.CLOCK, words, CREAM))
        for (icon, words, colour), box in zip(lines, STANDING, strict=False):
            paint.icon(icon, box.x + 18, box.centery)
            paint.write(words, inside(box, left=48, height=2 * LINE_HEIGHT), colour)
