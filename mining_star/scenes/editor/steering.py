"""Turning the mouse, the arrows and the stick into what the hand does on the field."""

from mining_star.devices.controls import HEADINGS, Press
from mining_star.scenes.editor.hand import Hand
from mining_star.scenes.editor.layout import to_field
from mining_star.scenes.editor.pieces import GRID, Piece, Point, snapped
from mining_star.session.game import Game

GLIDE_AFTER, RUSH_AFTER = 14, 44  # ticks for which a direction is held
GLIDE_EVERY = 3


class Steering:
    """A click places or drags. A key picks up, and puts down again."""

    def __init__(self, game: Game, hand: Hand) -> None:
        self._game, self._hand = game, hand
        self.is_dragging = False
        self._held_for: int | None = None  # ticks, since a direction was pressed on the field

    def point(self, place: Point, clicked: bool) -> None:
        hand = self._hand
        hand.move_to(to_field(place))
        if not clicked:
            return
        if hand.grip:  # the keys picked it up
            hand.put_down()
        elif piece := self._grasp():
            hand.pick_up(piece)
            self.is_dragging = True
        elif hand.place() and hand.chosen:
            hand.pick_up(hand.chosen)
            self.is_dragging = True

    def confirm(self) -> None:
        hand = self._hand
        if hand.grip:
            self._game.audio.play("menu_select")
            self.let_go()
        elif piece := self._grasp():
            hand.pick_up(piece)
        else:
            hand.place()
            hand.put_down()

    def push(self, press: Press) -> bool:
        """One step of the grid. Returns whether the cursor had room for it."""
        assert press.menu
        self._held_for = self._held_for or 0
        return self._step(*HEADINGS[press.menu])

    def tick(self) -> None:
        """A direction that is held glides, ever faster."""
        ways = {press.menu for press in self._game.controls.held} & HEADINGS.keys()
        if self._held_for is None or not ways:
            self._held_for = None
            return
        self._held_for += 1
        is_due = self._held_for >= RUSH_AFTER or self._held_for % GLIDE_EVERY == 0
        if self._held_for >= GLIDE_AFTER and is_due:
            self._step(("right" in ways) - ("left" in ways), ("down" in ways) - ("up" in ways))

    def follow_button(self) -> None:
        if self.is_dragging and not self._game.controls.mouse.is_down:
            self.let_go()

    def let_go(self) -> None:
        self.is_dragging, self._held_for = False, None
        self._hand.put_down()

    def _grasp(self) -> Piece | None:
        if piece := self._hand.over:
            self._game.audio.play("menu_select")
            self._hand.put_down()  # so that carrying it is a step of its own to undo
        return piece

    def _step(self, dx: int, dy: int) -> bool:
        x, y = before = self._hand.cursor
        self._hand.move_to(snapped(x + dx * GRID, y + dy * GRID))
        return self._hand.cursor != before
