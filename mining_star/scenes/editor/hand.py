"""What the author does on the field, whether by mouse, keys or pad."""

from dataclasses import replace
from typing import NamedTuple

from mining_star.model.rules.trial import USUAL_FIRST, new_gun
from mining_star.model.rules.trial_shapes import TrialPlace, TrialStar
from mining_star.scenes.editor import pieces
from mining_star.scenes.editor.draft import Draft
from mining_star.scenes.editor.pieces import Piece, Point, Thing, Tool
from mining_star.session.game import Game

TURN_APART = 36  # ticks from one new turret's first firing to the next one's


class Grip(NamedTuple):
    """How the chosen piece was picked up."""

    cursor: Point
    place: Point  # of the piece


class Hand:
    """A cursor with a tool. It places, chooses, carries and deletes pieces."""

    def __init__(self, game: Game, draft: Draft) -> None:
        self._game, self._draft = game, draft
        self.cursor: Point = (800, 460)
        self.tool: Tool = "stars"
        self.chosen: Piece | None = None  # whose settings are on show
        self.grip: Grip | None = None

    @property
    def over(self) -> Piece | None:
        return self.chosen if self.grip else pieces.piece_at(self._draft.trial, self.cursor)

    def move_to(self, point: Point) -> None:
        self.cursor = point
        if not (self.grip and self.chosen):
            return
        (from_x, from_y), (x, y) = self.grip
        dx, dy = point[0] - from_x, point[1] - from_y
        if max(abs(dx), abs(dy)) > pieces.GRID // 2:  # a shaky click moves nothing
            x, y = pieces.snapped(x + dx, y + dy)
        self._draft.change(pieces.changed(self._draft.trial, self.chosen, x=x, y=y), "carry")

    def place(self) -> bool:
        """Returns whether the trial had room for one more."""
        trial, tool = self._draft.trial, self.tool
        count = len(pieces.things(trial, tool))
        if count >= pieces.MOST[tool]:
            self._game.audio.play("refuse")
            self._game.toasts.add(f"editor.most_{tool}", count=count)
            return False
        self._draft.end_gesture()
        self._draft.change(pieces.added(trial, tool, self.next_thing()), "carry")
        self.chosen = Piece(tool, count)
        self._game.audio.play("star_appear")
        return True

    def next_thing(self) -> Thing:
        """What the tool would place: one like the latest of its kind."""
        trial, (x, y) = self._draft.trial, pieces.snapped(*self.cursor)
        if self.tool == "stars":
            return TrialStar(x, y, trial.stars[-1].mineral) if trial.stars else TrialStar(x, y)
        if self.tool == "guns":
            like = trial.guns[-1] if trial.guns else new_gun("fan", x, y)
            return replace(like, x=x, y=y, first=USUAL_FIRST + TURN_APART * len(trial.guns))
        return TrialPlace(x, y)

    def pick_up(self, piece: Piece) -> None:
        self.chosen = piece
        self.grip = Grip(self.cursor, pieces.place_of(self._draft.trial, piece))

    def put_down(self) -> None:
        self.grip = None
        self._draft.end_gesture()

    def put_back(self) -> None:
        if self.grip:
            self.move_to(self.grip.cursor)
        self.put_down()

    def delete(self, piece: Piece | None) -> None:
        self.put_down()
        if piece and pieces.may_remove(self._draft.trial, piece):
            self._draft.change(pieces.removed(self._draft.trial, piece))
            self.chosen = None
            self._game.audio.play("star_fade")
        else:
            self._game.audio.play("refuse")

    def undo(self) -> None:
        self._after_travel(self._draft.undo())

    def redo(self) -> None:
        self._after_travel(self._draft.redo())

    def keep_to_what_is_there(self) -> None:
        piece = self.chosen
        if piece and piece.number >= len(pieces.things(self._draft.trial, piece.kind)):
            self.chosen = None

    def _after_travel(self, went: bool) -> None:
        self.put_down()
        self.keep_to_what_is_there()
        self._game.audio.play("menu_back" if went else "refuse")
