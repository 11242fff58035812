"""Flying about the field."""

from mining_star.devices.controls import Press
from mining_star.model.rules import HEIGHT, SECOND, WIDTH
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import Scene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.alien import reason_to_visit
from mining_star.sprites.astronaut import GhostSprite, place_of
from mining_star.storage.bindings import Action
from mining_star.ui.palette import CORAL, CREAM, LIME, SKY
from mining_star.ui.sheets import Icon, Style

UNDER_HUD = (228, 232)
NEAR_LESSON = 600  # with the astronaut lower than this, a lesson must not hide any danger
DYING_TICKS = SECOND  # the field stays on show, and keys that were being mashed die down


class PlayScene(Scene):
    """The field itself: the only scene in which the player's world moves."""

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self._session, self._world = session, session.world
        self._ghost_sprite = GhostSprite(self.paint) if session.ghost else None
        self._dying = 0

    @property
    def speed(self) -> float:
        return self.game.settings.game_speed / 100

    def enter(self) -> None:
        self.game.audio.music(self._session.stage.tune)

    def interrupt(self) -> None:
        if not self._world.outcome:
            self.go(Go.PAUSE)

    def press(self, press: Press) -> None:
        if self._world.outcome or press.repeat:
            return
        if Action.PAUSE in press.actions or press.control == "esc":
            self.game.audio.play("menu_select")
            self.go(Go.PAUSE)
        elif Action.INVENTORY in press.actions:
            self.game.audio.play("menu_select")
            self.go(Go.INVENTORY)
        elif Action.MINE in press.actions and self._world.shop.in_reach:
            self.go(Go.SHOP)

    def tick(self) -> None:
        self._session.stage.tick()
        if not self._world.outcome:
            self._session.fly(self.game.command())
            return
        self._dying += 1
        if self._dying >= DYING_TICKS:
            self.go(Go.END_OF_RUN)

    def draw(self, blend: float) -> None:
        self._session.stage.draw(blend, lambda: self._draw_overlay(blend))
        if self._world.astronaut.y < NEAR_LESSON:
            self._draw_lesson()

    def _draw_overlay(self, blend: float) -> None:
        paint, session, world = self.paint, self._session, self._world
        if world.outcome:
            return
        field = world.rules.field
        if world.shop.in_reach:
            x, y = place_of(world, blend)
            paint.label(
                paint.texts("field.shop"), min(x - 192, field.alien_x - 260), y, Style.BUBBLE
            )
        elif reason := reason_to_visit(world):
            call = paint.texts(f"field.call_{reason}")
            paint.label(call, field.alien_x, field.alien_y + 128, Style.BUBBLE)
        if world.astronaut.y >= NEAR_LESSON:
            self._draw_lesson()
        if session.practice:
            paint.label(paint.texts("field.practice"), *UNDER_HUD, colour=SKY)
        self._draw_ghost(blend)

    def _draw_lesson(self) -> None:
        paint, lesson = self.paint, self._session.lessons.current
        if lesson and not self._world.outcome:
            automatic = lesson == "mine" and self.game.settings.auto_mine
            paint.label(
                paint.texts("lesson.auto_mine" if automatic else f"lesson.{lesson}"),
                WIDTH / 2,
                HEIGHT,
                Style.FOCUS,
                CREAM,
            )

    def _draw_ghost(self, blend: float) -> None:
        paint, ghost = self.paint, self._session.ghost
        if not ghost or not self._ghost_sprite:
            return
        if ghost.is_flying(self._world.tick):
            self._ghost_sprite.draw(ghost.world, blend)
        lead = ghost.lead_of(self._world)
        if lead is not None:
            key, colour = ("field.ahead", LIME) if lead >= 0 else ("field.behind", CORAL)
            plate = paint.label(
                paint.texts(key, gold=paint.gold(abs(lead))), *UNDER_HUD, colour=colour
            )
            paint.icon(Icon.GHOST, plate.left - 24, plate.centery)
