"""The end of a Rush, lasted or lost: the score, its medal, and where the chain broke."""

from mining_star.devices.controls import Press
from mining_star.model.rules.modes import is_daily
from mining_star.model.rules.rush_shapes import Medal
from mining_star.model.units import SECOND
from mining_star.progress.rush_advice import advise_on, worst_break
from mining_star.scenes.menus.summary import SummaryScene, run_title
from mining_star.scenes.requests import NewRun, Watch
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.medal import draw_medal, draw_medal_bar, goals_of
from mining_star.storage.bindings import Action
from mining_star.text.font import LARGE
from mining_star.ui.chain_chart import ChainChart
from mining_star.ui.layout import FIELD, LINE_HEIGHT, column, inside
from mining_star.ui.menu import Button
from mining_star.ui.painter import clock_time
from mining_star.ui.palette import CORAL, CREAM, GOLD, LIME, MIST, WHITE
from mining_star.ui.sheets import Icon, Style

SCORE_PANEL = inside(FIELD, left=24, width=932, top=16, height=412)
HEADING = inside(SCORE_PANEL, left=32, right=32, top=20, height=64)
WHICH_RUN = inside(SCORE_PANEL, left=32, right=32, top=80, height=LINE_HEIGHT)
MEDAL = inside(SCORE_PANEL, left=32, width=120, top=128, height=136)
SCORE = inside(SCORE_PANEL, left=160, width=376, top=132, height=64)
NEXT_MEDAL = inside(SCORE_PANEL, left=160, width=376, top=196, height=2 * LINE_HEIGHT)
FIGURES = column(inside(SCORE_PANEL, right=40, width=344, top=132, height=40), 3, gap=4)
MEDAL_BAR = inside(SCORE_PANEL, left=48, right=92, top=304, height=24)
MENU_PANEL = inside(FIELD, right=24, width=608, top=16, height=412)
STANDING = inside(MENU_PANEL, left=24, right=24, top=24, height=2 * LINE_HEIGHT)
CHART_PANEL = inside(FIELD, left=24, right=24, top=436, bottom=60)
CHART = inside(CHART_PANEL, left=24, right=32, top=24, bottom=112)
ADVICE = inside(CHART_PANEL, left=36, right=400, bottom=16, height=3 * LINE_HEIGHT)
SEE_BREAK = inside(CHART_PANEL, right=32, width=352, bottom=36, height=56)
COUNTING = SECOND  # for which the score counts up and the chart is drawn
RUN_UP = 4 * SECOND  # to a break that is watched


class RushResultScene(SummaryScene):
    """Restart works from its first tick. Keys that select wait, as on any last screen."""

    name = "rush_result"
    first_button = inside(MENU_PANEL, left=32, right=32, top=92, height=52)

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session)
        world, setup = session.world, session.run.setup
        assert world.rush
        self._world, self._rush, self._medals = world, world.rush, world.rush.rules.medals
        self._chart = ChainChart(world, world.rush, CHART)
        self._advice = advise_on(world.rush)
        self._best = game.profile.records.best_of(setup)
        self._shown_for = 0  # ticks
        is_lost_early = world.outcome == "dead" and 2 * world.tick < world.rush.rules.length
        can_relax = setup.mode == "rush" and setup.difficulty != "relaxed" and session.entry
        easier = Button("summary.try_relaxed", self._try_relaxed)
        self.build_menu("summary.play_again", easier if is_lost_early and can_relax else None)
        if link := worst_break(world.rush):
            watch = Watch(self.replay, self.replay.position_at(0, max(1, link.tick - RUN_UP)))
            self.menu.add(Button("rush.see_break", self.going(watch)), SEE_BREAK)

    def second_line(self) -> list[Button]:
        setup, buttons = self._setup, super().second_line()
        if self._best and self._best.seed != setup.seed and not is_daily(setup.mode):
            race = NewRun(setup.again(self._best.seed), keeps_seed=True)
            buttons.append(Button("rush.race_best", self.going(race)))
        return buttons

    def standing(self) -> str:
        """Of a run that is not among the best ten, how near it came."""
        best = self._best.result.gold_earned if self._best else 0
        percent = 100 * self._world.purse.earned // best if best else 0
        nearness = self.game.texts("rush.of_best", percent=percent) if percent else ""
        return super().standing() or nearness

    def boast(self) -> str:
        world, texts = self._world, self.game.texts
        medal = self._medals.won_by(world.purse.earned)
        return texts(
            "rush.share_lasted" if world.outcome == "escaped" else "rush.share_lost",
            run=run_title(texts, self._setup),
            gold=self.paint.gold(world.purse.earned),
            medal=texts(f"medal.{medal}" if medal else "rush.no_medal"),
            chain=world.best_chain,
            time=clock_time(world.tick),
        )

    def _try_relaxed(self) -> None:
        self.game.change(rush_difficulty="relaxed")
        self.go(NewRun(self.game.new_setup(("rush", "relaxed"), self._setup.players)))

    def enter(self) -> None:
        super().enter()
        self.game.audio.music(None)

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.RESTART):
            self.play_again()
        else:
            super().press(press)

    @property
    def _counted(self) -> float:
        return min(1, self._shown_for / COUNTING)

    @property
    def _score(self) -> int:
        """As far as it has been counted."""
        return round(self._world.purse.earned * self._counted)

    @property
    def _medal(self) -> Medal | None:
        return self._medals.won_by(self._score)

    def tick(self) -> None:
        self._shown_for += 1
        if self._shown_for == COUNTING and self._medal:
            self.game.audio.play("medal")

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend, earth=False)
        for panel in (SCORE_PANEL, MENU_PANEL, CHART_PANEL):
            paint.panel(Style.PANEL, panel)
        self._draw_score()
        self._draw_figures()
        paint.write(self.standing(), STANDING, LIME, align="centre")
        self._chart.draw(paint, self._counted)
        self._draw_advice()
        self.menu.draw(paint)
        paint.footer("hint.rush_result")

    def _draw_score(self) -> None:
        paint, score = self.paint, self._score
        if self._world.outcome == "escaped":
            paint.say("rush.lasted", HEADING, GOLD, LARGE, "centre")
        else:
            paint.say("rush.lost", HEADING, CORAL, LARGE, "centre", wave=self._rush.wave.number)
        paint.write(self.which_run(), WHICH_RUN, MIST, align="centre")
        draw_medal(paint, self._medal, *MEDAL.center, is_large=True)
        paint.write(paint.gold(score), SCORE, GOLD, LARGE)
        words = paint.texts("rush.top_medal")
        for medal, goal in reversed(goals_of(self._medals).items()):
            if score < goal:
                name = paint.texts(f"medal.{medal}")
                words = paint.texts("rush.next_medal", medal=name, gold=paint.gold(goal - score))
        paint.write(words, NEXT_MEDAL, CREAM)
        draw_medal_bar(paint, self._medals, score, MEDAL_BAR)

    def _draw_figures(self) -> None:
        paint, world = self.paint, self._world
        best = paint.gold(self._best.result.gold_earned) if self._best else "\u2013"
        figures = (
            (Icon.TURRET, "rush.blocks", str(world.blocks)),
            (Icon.CHAIN, "rush.best_chain", str(world.best_chain)),
            (Icon.GHOST, "rush.best", best),
        )
        for (icon, key, value), line in zip(figures, FIGURES, strict=True):
            paint.icon(icon, line.x + 18, line.centery)
            paint.row(paint.texts(key), value, inside(line, left=48), WHITE)

    def _draw_advice(self) -> None:
        texts, (topic, phrase, breaks, total) = self.game.texts, self._advice
        words = {"phrase": texts(f"phrase.{phrase}"), "shape": texts(f"phrase_of.{phrase}")}
        advice = texts(f"rush_advice.{topic}", breaks=breaks, total=total, **words)
        self.paint.write(advice, ADVICE, MIST)
