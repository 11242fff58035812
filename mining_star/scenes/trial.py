"""A trial's field: studied for as long as the player likes, and then flown against the clock."""

from mining_star.devices.controls import HEADINGS, STEERING, Press
from mining_star.model.units import HEIGHT, SECOND, WIDTH
from mining_star.scenes.requests import Go, once_more
from mining_star.scenes.scene import Scene
from mining_star.session.game import Game
from mining_star.session.trial_session import TrialSession
from mining_star.sprites.aim_line import draw_fans
from mining_star.sprites.astronaut import GhostSprite, place_of
from mining_star.sprites.prompts import draw_finder
from mining_star.sprites.trial_medals import draw_medal_line
from mining_star.storage.bindings import Action
from mining_star.ui import sheets
from mining_star.ui.layout import LINE_HEIGHT, inside
from mining_star.ui.palette import CREAM, GOLD, SKY, WHITE
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.trial_hud import BAND
from mining_star.ui.trial_words import trial_hint, trial_name, trial_time, write_name

BRIEFING = inside(BAND, left=432)
MEDAL_PLATE = inside(BAND, right=0, width=624, top=0, height=60)
MEDALS = inside(MEDAL_PLATE, left=12, right=12, top=12, height=36)
NAME = inside(BRIEFING, left=24, right=MEDAL_PLATE.width, top=12, height=36)
HINT = inside(BRIEFING, left=24, right=16, top=56, height=LINE_HEIGHT + 8)
PROMPT, PROMPT_WIDTH = (WIDTH / 2, HEIGHT), 1_400
NOTES, GHOST = (0, 0), (WIDTH, 0)  # each finds room below the band
FINDING_TICKS = 3 * SECOND // 4  # in which arrows close in on the astronaut
FINISH_TICKS = 3 * SECOND // 4  # for which the field stays on show


class TrialScene(Scene):
    """The world waits for a new press, so a key that is held over a restart starts nothing."""

    name = "trial"
    shows_field = True
    fades_in = False  # so that a restart is on the screen in the next frame
    start_key = "trial.start"

    def __init__(self, game: Game, session: TrialSession) -> None:
        super().__init__(game)
        self._session, self._world = session, session.world
        self._ghost_sprite = GhostSprite(self.paint) if session.ghost else None
        self._is_waiting = True
        self._waited = self._over_for = 0  # ticks

    @property
    def speed(self) -> float:
        return 1 if self._is_waiting else self.game.settings.game_speed / 100

    def enter(self) -> None:
        self.game.controls.seats.set_out(len(self._world.players))
        self.game.audio.music(self._session.stage.tune)
        self._is_waiting, self._waited = True, 0

    def interrupt(self) -> None:
        if not (self._world.outcome or self._is_waiting):
            self.pause()

    def pause(self) -> None:
        self.go(Go.PAUSE)

    def restart(self) -> None:
        self.go(once_more(self.game, self._session))

    def finish(self) -> None:
        self.go(Go.END_OF_RUN)

    def ask_for_a_player(self) -> None:
        self.go(Go.SEATS)

    def press(self, press: Press) -> None:
        if press.repeat:
            return
        if Action.RESTART in press.actions:
            self.restart()
        elif self._world.outcome:
            return
        elif Action.PAUSE in press.actions or press.control == "esc":
            self.game.audio.play("menu_select")
            self.pause()
        elif press.actions & {*STEERING, Action.MINE} or press.menu in HEADINGS:
            self._is_waiting = False

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        if clicked:
            self._is_waiting = False

    def tick(self) -> None:
        session = self._session
        if None in self.game.controls.seats.sources and not self._world.outcome:
            self.ask_for_a_player()
            return
        session.stage.tick()
        if self._world.outcome:
            self._over_for += 1
            if self._over_for >= FINISH_TICKS:
                self.finish()
        elif self._is_waiting:
            self._waited += 1
        elif not session.stage.is_stopped:
            session.fly(self.game.command(self._world))

    def draw(self, blend: float) -> None:
        blend = 1.0 if self._is_waiting else blend
        self._session.stage.draw(blend, lambda: self._draw_overlay(blend))
        if self._is_waiting and self._waited < FINDING_TICKS:
            for astronaut in self._world.astronauts:
                draw_finder(self.paint, *place_of(astronaut, 1), 1 - self._waited / FINDING_TICKS)

    def _draw_overlay(self, blend: float) -> None:
        paint, session, world = self.paint, self._session, self._world
        if world.is_studying:
            draw_fans(paint, world, self.game.time + blend)
            self._draw_briefing()
        if author := session.listed.author:
            if not world.is_studying:
                paint.panel(Style.PLATE, MEDAL_PLATE)
            draw_medal_line(paint, author.ticks, world.tick, MEDALS)
        if self._is_waiting and not world.outcome:
            words = paint.texts(self.start_key if world.is_studying else "trial.go_on")
            session.stage.room.label("start", words, PROMPT, Style.FOCUS, CREAM, width=PROMPT_WIDTH)
        if session.ghost and self._ghost_sprite and session.ghost.is_beside(world):
            self._ghost_sprite.draw(session.ghost.world, blend)

    def _draw_briefing(self) -> None:
        paint, texts, session = self.paint, self.paint.texts, self._session
        setup, room = session.run.setup, session.stage.room
        assert setup.trial
        paint.panel(Style.PLATE, BRIEFING)
        name_box = NAME if session.listed.author else NAME.union(MEDALS)
        write_name(paint, trial_name(texts, setup), name_box, GOLD)
        paint.write(trial_hint(texts, setup), HINT, WHITE)
        if session.raced:
            words = texts(self._ghost_key(), time=trial_time(texts, session.raced.ticks))
            icon = paint.art.frame(sheets.ICONS, Icon.GHOST)
            room.label("ghost", words, GHOST, colour=SKY, icon=icon)
        for name in setup.trial.gadgets:
            words = texts("trial.lent", gadget=texts(f"item.{name}"), does=texts(f"promise.{name}"))
            room.label(name, words, NOTES, colour=SKY, icon=paint.art.frame(sheets.GADGETS, name))
        if setup.trial.twist != "none":
            room.label("twist", texts(f"trial_twist.{setup.trial.twist}"), NOTES, colour=SKY)

    def _ghost_key(self) -> str:
        session = self._session
        if not session.rival:
            return "trial.your_best"
        is_authors = session.rival == session.listed.author
        return "trial.authors_time" if is_authors else "trial.time_to_beat"
