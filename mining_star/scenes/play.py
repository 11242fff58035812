"""Flying about the field."""

from math import dist, sin

from mining_star.devices.controls import Press
from mining_star.devices.seats import MOUSE
from mining_star.model.geometry import apart
from mining_star.model.units import HEIGHT, SECOND, WIDTH
from mining_star.scenes.requests import Go, once_more
from mining_star.scenes.scene import Scene
from mining_star.session.alien_talk import remark
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.alien import call_of
from mining_star.sprites.astronaut import GhostSprite, place_of
from mining_star.sprites.prompts import draw_arrow_at, draw_call, draw_finder, draw_speech
from mining_star.storage.bindings import Action
from mining_star.ui import sheets
from mining_star.ui.hud import FARE_BAR
from mining_star.ui.palette import CORAL, CREAM, LIME, SKY
from mining_star.ui.rush_hud import ASIDE
from mining_star.ui.sheets import Icon, Style

UNDER_THE_HUD, GHOST_WIDTH = (228, 236), 320
BEAT_TICKS = 3 * SECOND // 4  # for which the world waits while the player finds the astronaut
LESSON, LESSON_WIDTH = (WIDTH / 2, HEIGHT), 840
RUSH_LESSON = (440, 236)
NARROW_LESSON_WIDTH = 400  # to find room within Rush's rail, or beside a phrase's plate
ROUND_THE_SHOP = 60  # beyond its reach, a click is still on it
DYING_TICKS = SECOND  # for which the field stays on show
FINISH_TICKS = 5 * SECOND // 2  # the same, after a Rush that was lasted


class PlayScene(Scene):
    """The field itself: the only scene in which the player's world moves."""

    name = "play"
    shows_field = True

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self._session, self._world = session, session.world
        self._ghost_sprite = GhostSprite(self.paint) if session.ghost else None
        self._aside = ASIDE if session.world.rush else UNDER_THE_HUD
        self._dying = 0
        self._beat = 0  # ticks left

    @property
    def speed(self) -> float:
        return 1 if self._beat else self.game.settings.game_speed / 100

    def enter(self) -> None:
        self.game.controls.seats.set_out(len(self._world.players))
        self.game.audio.music(self._session.stage.tune)

    def interrupt(self) -> None:
        if not self._world.outcome:
            self.go(Go.PAUSE)

    def press(self, press: Press) -> None:
        if self._world.rush and Action.RESTART in press.actions and not press.repeat:
            self.go(once_more(self.game, self._session))
            return
        if self._world.outcome or press.repeat:
            return
        self._beat, self._session.was_away = 0, False
        if Action.PAUSE in press.actions or press.control == "esc":
            self.game.audio.play("menu_select")
            self.go(Go.PAUSE)
        elif Action.INVENTORY in press.actions and not self._world.rush:
            self.game.audio.play("menu_select")
            self.go(Go.INVENTORY)
        elif Action.MINE in press.actions and press.seat in self._seats_by_the_alien():
            self.go(Go.SHOP)

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        if self._world.outcome or not clicked:
            return
        self._beat, self._session.was_away = 0, False
        # Not a click far away, which is a wish to fly there, or the second of two on Leave.
        field, seat = self._world.rules.field, self.game.controls.seats.seat_of(MOUSE)
        is_on_the_shop = (
            dist(place, (field.alien_x, field.alien_y)) <= field.shop_reach + ROUND_THE_SHOP
        )
        if is_on_the_shop and seat in self._seats_by_the_alien():
            self.go(Go.SHOP)

    def _seats_by_the_alien(self) -> list[int]:
        """But for one who is at their partner's ice, whose Mine is for that."""
        return [
            player.seat
            for player in self._world.beside_alien
            if all(
                apart(ice, player.astronaut) > player.astronaut.rules.reach
                for ice in self._world.ice
            )
        ]

    def tick(self) -> None:
        if None in self.game.controls.seats.sources and not self._world.outcome:
            self.go(Go.SEATS)
            return
        if self._session.was_away:
            self._beat, self._session.was_away = BEAT_TICKS, False
        if self._beat:
            self._beat -= 1
            return
        self._session.stage.tick()
        if self._world.is_choosing:
            self.go(Go.ONWARD)
            return
        if not self._world.outcome:
            if not self._session.stage.is_stopped:
                self._session.fly(self.game.command(self._world))
            return
        self._dying += 1
        has_lasted = self._world.rush and self._world.outcome == "escaped"
        if self._dying >= (FINISH_TICKS if has_lasted else DYING_TICKS):
            self.go(Go.END_OF_RUN)

    def draw(self, blend: float) -> None:
        blend = 1.0 if self._beat else blend
        self._session.stage.draw(blend, lambda: self._draw_overlay(blend))
        if self._beat:
            for astronaut in self._world.astronauts:
                draw_finder(self.paint, *place_of(astronaut, blend), self._beat / BEAT_TICKS)

    def _draw_overlay(self, blend: float) -> None:
        paint, session, world = self.paint, self._session, self._world
        if world.outcome:
            return
        field, room = world.rules.field, session.stage.room
        self._draw_lesson()
        if speech := self._speech():
            draw_speech(paint, room, field, speech)
        if world.beside_alien:
            draw_call(paint, room, field, paint.texts("field.shop"))
        elif reason := call_of(world):
            draw_call(paint, room, field, paint.texts(session.stage.key(f"field.call_{reason}")))
        if session.practice:
            room.label("practice", paint.texts("field.practice"), self._aside, colour=SKY)
        if session.story.line == "bar":
            draw_arrow_at(paint, *FARE_BAR.midbottom, (0, 1), 60 + 8 * sin(self.game.time / 8))
        self._draw_ghost(blend)

    def _speech(self) -> str | None:
        line = self._session.story.line
        key = f"story.{line}" if line else remark(self._world)
        return key and self.paint.texts(key, fare=self.paint.gold(self._world.rules.fare or 0))

    def _draw_lesson(self) -> None:
        paint, lesson = self.paint, self._session.lessons.current
        if lesson:
            key = f"lesson.{lesson}"
            if lesson == "mine" and self.game.settings.auto_mine:
                key = "lesson.auto_mine"
            elif lesson == "move" and "move_2" in paint.prompts:
                key = "lesson.move_both"
            room, place = self._session.stage.room, RUSH_LESSON if self._world.rush else LESSON
            width = NARROW_LESSON_WIDTH if self._world.rush or lesson == "chorus" else LESSON_WIDTH
            room.label("lesson", paint.texts(key), place, Style.FOCUS, CREAM, width=width)

    def _draw_ghost(self, blend: float) -> None:
        paint, ghost = self.paint, self._session.ghost
        if not ghost or not self._ghost_sprite:
            return
        if ghost.is_beside(self._world):
            self._ghost_sprite.draw(ghost.world, blend)
        lead = ghost.lead_of(self._world)
        if lead is not None:
            key, colour = ("field.ahead", LIME) if lead >= 0 else ("field.behind", CORAL)
            self._session.stage.room.label(
                "ghost",
                paint.texts(key, gold=paint.gold(abs(lead))),
                self._aside,
                colour=colour,
                least_width=GHOST_WIDTH,
                icon=paint.art.frame(sheets.ICONS, Icon.GHOST),
            )
