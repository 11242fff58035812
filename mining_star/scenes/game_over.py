"""Game over: how near it was, what went wrong, and one key to try again."""

from math import sin
from typing import NamedTuple

from pygame import Rect

from mining_star.devices.controls import Press
from mining_star.model.units import SECOND
from mining_star.progress.advice import advise
from mining_star.scenes.menus.invitation import (
    INVITATION_HEIGHT,
    add_invitation,
    draw_invitation,
    is_invited,
)
from mining_star.scenes.menus.kind_offer import LOSSES_BEFORE_OFFER, KindOffer, is_struggling
from mining_star.scenes.menus.summary import SummaryScene
from mining_star.scenes.menus.voyage_log import LOG_HEIGHT, draw_voyage_log
from mining_star.scenes.requests import Go, NewRun, Watch
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.sky import sky_of
from mining_star.storage.bindings import Action
from mining_star.text.font import LARGE
from mining_star.ui import sheets
from mining_star.ui.chart import Chart
from mining_star.ui.hud import goal_icon
from mining_star.ui.layout import FIELD, LINE_HEIGHT, inside
from mining_star.ui.menu import Button
from mining_star.ui.palette import CORAL, CREAM, GOLD, MIST
from mining_star.ui.sheets import Icon, Style

ADRIFT = {1: [(196, 200)], 2: [(156, 124), (236, 264)]}  # for so many players


class Layout(NamedTuple):
    """Where the parts of the left side go."""

    cause: Rect
    advice: Rect
    report: Rect
    chart_top: int  # within the report
    button_height: int
    adrift: dict[int, list[tuple[int, int]]] = ADRIFT

    @property
    def nearness(self) -> Rect:
        return inside(self.report, left=32, right=32, top=self.chart_top - 84, height=LINE_HEIGHT)

    @property
    def bar(self) -> Rect:
        return inside(self.report, left=32, right=80, top=self.chart_top - 40, height=24)

    @property
    def chart(self) -> Rect:
        bottom = self.report.bottom - self.button.top + self.button_height // 6
        return inside(self.report, left=20, right=32, top=self.chart_top, bottom=bottom)

    @property
    def button(self) -> Rect:
        height = self.button_height
        return inside(self.report, width=480, bottom=height - 32, height=height)


USUAL = Layout(
    cause=inside(FIELD, left=380, width=516, top=48, height=136),
    advice=inside(FIELD, left=380, width=516, top=188, height=168),
    report=inside(FIELD, left=40, width=856, top=372, bottom=68),
    chart_top=108,
    button_height=60,
)
ABOVE_THE_LOG = Layout(
    cause=inside(FIELD, left=48, width=848, top=8, height=64),
    advice=inside(FIELD, left=48, width=848, top=68, height=96),
    report=inside(FIELD, left=40, width=856, top=164, height=312),
    chart_top=100,
    button_height=52,
)
ABOVE_THE_INVITATION = Layout(
    cause=inside(FIELD, left=380, width=516, top=4, height=128),
    advice=inside(FIELD, left=380, width=516, top=128, height=160),
    report=inside(FIELD, left=40, width=856, top=288, height=312),
    chart_top=100,
    button_height=52,
    adrift={1: [(196, 152)], 2: [(140, 124), (232, 176)]},
)
INVITATION = inside(FIELD, left=40, width=856, bottom=68, height=INVITATION_HEIGHT)
LOG = inside(FIELD, left=40, width=856, top=484, height=LOG_HEIGHT)
LOOK_BACK = 10 * SECOND
CONTINUES = {
    "sector": "summary.continue_sector",
    "guardian": "summary.continue_guardian",
    "dash": "summary.continue_dash",
}


class GameOverScene(SummaryScene):
    """The summary of a lost run, beside its chart and a piece of advice."""

    name = "game_over"

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session)
        self._invites = is_invited(game, session)
        usual = ABOVE_THE_INVITATION if self._invites else USUAL
        self._layout = ABOVE_THE_LOG if session.world.voyage else usual
        self._chart = Chart(session.world, self._layout.chart)
        self._advice = advise(session.world)
        easier = None
        if (
            session.entry
            and session.entry.is_early_loss
            and game.profile.records.early_losses >= LOSSES_BEFORE_OFFER
        ):
            easier = Button("summary.try_relaxed", self._try_relaxed)
        if session.can_continue:
            self._offer_a_continue()
        else:
            self.build_menu("summary.try_again", easier)
        self._offer = KindOffer(self, session, LOG) if is_struggling(game, session) else None
        self.menu.add(Button("summary.last_seconds", self._look_back), self._layout.button)
        if self._invites:
            add_invitation(self, session.run.setup.players, INVITATION)

    def _offer_a_continue(self) -> None:
        """It has the focus, unless a new voyage would begin at the very same place."""
        world = self.session.world
        assert world.voyage
        go_on = Button(CONTINUES[world.stage], self.going(Go.ONE_MORE_TRY))
        self.build_menu("summary.new_voyage", above_it=go_on)
        if world.stage == "sector" and len(world.voyage.route) == 1:
            self.menu.focus_on("summary.new_voyage")

    def enter(self) -> None:
        super().enter()
        self.game.audio.music(None)

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.INVENTORY):
            self._look_back()
        else:
            super().press(press)

    def _look_back(self) -> None:
        self.go(
            Watch(self.replay, start=self.replay.position_at(len(self.replay.commands), -LOOK_BACK))
        )

    def _try_relaxed(self) -> None:
        self.game.change(difficulty="relaxed")
        self.go(NewRun(self.game.new_setup((self.replay.setup.mode, "relaxed"))))

    def draw(self, blend: float) -> None:
        paint, time, advice = self.paint, self.game.time + blend, self._advice
        voyage = self.session.world.voyage
        self.game.sky.draw(time, earth=False, look=sky_of(self.session.world))
        if self._offer:
            self._offer.draw()
        elif voyage:
            draw_voyage_log(paint, self.session, self.game.profile.records, LOG)
        else:
            pose = int(time) // 24 % sheets.ADRIFT.across
            for seat, (x, y) in enumerate(self._layout.adrift[len(self.session.world.players)]):
                frame = paint.art.frame(sheets.ADRIFT, pose, seat)
                paint.picture(frame, x + 16 * sin(time / 130), y + 12 * sin(time / 70 + seat))
        paint.say(
            f"cause.{self.session.world.cause or 'timeout'}", self._layout.cause, CORAL, LARGE
        )
        values = {"lost": advice.lost, "total": advice.total, "gold": paint.gold(advice.gold)}
        paint.write(
            paint.texts(self.session.stage.key(f"advice.{advice.topic}"), **values),
            self._layout.advice,
            MIST,
        )
        paint.panel(Style.PANEL, self._layout.report)
        self._draw_nearness()
        self._chart.draw(paint)
        if self._invites:
            draw_invitation(paint, INVITATION, time)
        self.draw_summary("summary.game_over")
        is_on_it = self.menu.focus.key in CONTINUES.values()
        paint.footer("summary.continue_is" if is_on_it else "hint.summary")

    def _draw_nearness(self) -> None:
        """To the ticket or, where there is none, to the player's best score."""
        paint, world = self.paint, self.session.world
        line, bar = self._layout.nearness, self._layout.bar
        where = (
            {"leg": len(world.voyage.route), "legs": len(world.voyage.plan.legs)}
            if world.voyage
            else {}
        )
        if dash := world.dash:
            paint.say("nearness.dash", line, CREAM, percent=int(100 * dash.progress))
            paint.bar(bar, dash.progress, GOLD)
            return
        if (guardian := world.guardian) and world.rules.guardian:
            phases = len(world.rules.guardian.phases)
            words = paint.texts(
                "nearness.guardian", phase=guardian.phase + 1, phases=phases, **where
            )
            paint.write(words, line, CREAM)
            paint.bar(bar, (guardian.phase + (guardian.state == "open") / 2) / phases, GOLD)
            paint.icon(Icon.TURRET, bar.right + 28, bar.centery)
            return
        if goal := world.rules.fare:
            had, icon = world.purse.gold + world.bags_worth, goal_icon(world)
            key = "nearness.short" if had < goal else "nearness.enough"
        else:
            setup = self.replay.setup
            table = self.game.profile.records.table(
                setup.board, world.assisted, None, setup.players
            )
            had, icon = world.purse.earned, Icon.COIN
            goal = max([1, had, *(entry.result.gold_earned for entry in table)])
            key = "nearness.below_best" if had < goal else "nearness.best"
        values = {"had": paint.gold(had), "missing": paint.gold(goal - had)}
        paint.write(
            paint.texts(self.session.stage.key(key), percent=100 * had // goal, **values, **where),
            line,
            CREAM,
        )
        paint.bar(bar, had / goal, GOLD)
        paint.icon(icon, bar.right + 28, bar.centery)
