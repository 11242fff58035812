"""The end of a run, good or bad: its figures, and the ways to go on."""

from functools import partial

from mining_star.model.rules.modes import Board, daily_date, is_daily
from mining_star.model.run import Replay
from mining_star.model.setup import Setup
from mining_star.scenes.requests import Go, NewRun, Watch, once_more
from mining_star.scenes.scene import MenuScene
from mining_star.scenes.sharing import clip_button, copy_button
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.storage.daily import daily_today
from mining_star.text.catalogue import Texts
from mining_star.text.font import MEDIUM
from mining_star.ui.layout import FIELD, column, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.painter import clock_time
from mining_star.ui.palette import LIME, MIST, WHITE
from mining_star.ui.sheets import Icon
from mining_star.ui.trial_words import trial_name
from mining_star.ui.typesetter import printable

PANEL = inside(FIELD, right=40, width=640, top=40, height=792)
FIRST_LINE = inside(PANEL, left=48, right=48, top=92, height=56)
FIRST_BUTTON = inside(PANEL, left=48, right=48, top=464, height=52)
BOASTS = "summary.share_escaped", "summary.share_lost"
VOYAGE_BOASTS = "summary.share_voyage_home", "summary.share_voyage_lost"


def board_key(board: Board) -> str:
    return f"board.{board[0]}_{board[1]}"


def run_name(texts: Texts, board: Board, players: int, rank: int) -> str:
    name = texts(board_key(board))
    name = texts("records.at_rank", table=name, rank=rank) if rank else name
    return texts("records.for_two", table=name) if players > 1 else name


def run_title(texts: Texts, setup: Setup) -> str:
    """All that a friend needs to know to play the same run."""
    if setup.trial:
        return printable(trial_name(texts, setup))
    board = run_name(texts, setup.board, setup.players, setup.rank)
    if is_daily(setup.mode):
        return texts("summary.day", board=board, day=texts.date(daily_date(setup.seed)))
    return texts("summary.seed", board=board, seed=str(setup.seed))


def saved_name(texts: Texts, run: Replay) -> str:
    """Which run it is, and how long it has been played."""
    setup = run.setup
    parts = [run_name(texts, setup.board, setup.players, setup.rank), clock_time(run.ticks)]
    if is_daily(setup.mode):
        parts.insert(1, texts.date(daily_date(setup.seed)))
    if run.result:  # a voyage that waits for a continue
        parts[-1] = texts("ending_of.dead")
    return " \u00b7 ".join(parts)


class SummaryScene(MenuScene):
    """What game over, the ending and a Rush's result share."""

    first_button = FIRST_BUTTON

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self.session, self.replay = session, session.run.replay()
        self._setup = session.run.setup

    def build_menu(
        self, again_key: str, beside_it: Button | None = None, above_it: Button | None = None
    ) -> None:
        game = self.game
        again = Button(again_key, self.play_again)
        first, second = [again, beside_it] if beside_it else [again], self.second_line()
        if above_it:
            first, second = [above_it], [*first, *second]
        lines = [
            first,
            second,
            [clip_button(self, self.replay), copy_button(game, self.share_line)],
            [
                Button("summary.watch", self.going(Watch(self.replay))),
                Button("summary.share", partial(game.share, self.replay)),
            ],
            [Button("menu.title", self.going(Go.TITLE))],
        ]
        lines = [buttons for buttons in lines if buttons]
        self.menu = Menu(game.audio, [], [], flat=False)
        for buttons, line in zip(lines, column(self.first_button, len(lines)), strict=True):
            for button, box in zip(buttons, row(line, len(buttons), gap=8), strict=True):
                self.menu.add(button, box)

    def second_line(self) -> list[Button]:
        setup = self._setup
        if is_daily(setup.mode):
            return []
        if setup.rules.voyage and self.session.practice:
            return [Button("records.logbook", self.going(Go.LOGBOOK))]
        race = NewRun(setup.again(setup.seed), keeps_seed=True)
        return [Button("summary.race", self.going(race))]

    def play_again(self) -> None:
        self.go(once_more(self.game, self.session))

    def enter(self) -> None:
        self.game.controls.mashing.guard_against_surprise()

    def back(self) -> None:
        self.go(Go.TITLE)

    def boast(self) -> str:
        """What the line to copy says of the run."""
        world = self.session.world
        won, lost = VOYAGE_BOASTS if world.voyage else BOASTS
        return self.game.texts(
            won if world.outcome == "escaped" else lost,
            sector=len(world.voyage.route) if world.voyage else 0,
            chain=world.best_chain,
            run=run_title(self.game.texts, self._setup),
            time=clock_time(world.tick),
            gold=self.paint.gold(world.purse.earned),
            hits=world.hits,
        )

    def share_line(self) -> str:
        texts, setup, line = self.game.texts, self._setup, self.boast()
        notes = self._help_had()
        if self.session.practice:
            notes = [texts("field.practice")]
        elif is_daily(setup.mode):
            tries = max(1, self.game.profile.records.daily_of(setup.mode).tries_at(setup.seed))
            notes.insert(0, texts("summary.try", number=tries))
        return texts("form.noted", text=line, note=texts.listed(notes)) if notes else line

    def _help_had(self) -> list[str]:
        world, texts = self.session.world, self.game.texts
        notes = [texts("summary.assisted")] if world.assisted else []
        return notes + (
            [texts("summary.continues", count=world.continues)] if world.continues else []
        )

    def which_run(self) -> str:
        texts, setup = self.game.texts, self._setup
        if not is_daily(setup.mode):
            return run_title(texts, setup)
        board = run_name(texts, setup.board, setup.players, setup.rank)
        streak = self.game.profile.records.daily_of(setup.mode).streak_on(daily_today())
        day = texts.date(daily_date(setup.seed))
        return texts("summary.daily", board=board, day=day, streak=streak)

    def draw_summary(self, heading_key: str) -> None:
        paint, world = self.paint, self.session.world
        paint.window(PANEL, heading_key)
        lines = column(FIRST_LINE, 6, gap=4)
        wider = 48 if is_daily(self._setup.mode) else 0
        paint.write(self.which_run(), lines[0].inflate(wider, 8), MIST, align="centre")
        totals = (
            (Icon.CLOCK, "figure.time", clock_time(world.tick)),
            (Icon.COIN, "figure.gold", paint.gold(world.purse.earned)),
            self._third_total(),
            (Icon.HEART, "figure.hits", str(world.hits)),
        )
        for (icon, key, value), line in zip(totals, lines[1:], strict=False):
            paint.icon(icon, line.x + 18, line.centery)
            paint.row(paint.texts(key), value, inside(line, left=56), WHITE, size=MEDIUM)
        paint.write(self.standing(), lines[-1].move(0, 8), LIME, align="centre")
        self.menu.draw(paint)

    def _third_total(self) -> tuple[Icon, str, str]:
        world = self.session.world
        if world.rules.blocks:
            return Icon.CHAIN, "figure.blocks", f"{world.blocks} ({world.best_chain})"
        return Icon.BAG, "figure.minerals", str(world.mined.total())

    def standing(self) -> str:
        texts, entry = self.game.texts, self.session.entry
        if not entry:
            return texts("summary.practice")
        table = self.game.profile.records.table(*entry.table)
        notes = self._help_had()
        if entry in table and entry.result.gold_earned and not entry.is_continued:
            place = table.index(entry) + 1
            notes.insert(0, texts("summary.best" if place == 1 else "summary.place", place=place))
        return " \u00b7 ".join(notes)
