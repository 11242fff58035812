"""The look of the buttons above and below the field, and of how far the draft has come."""

from pygame import Rect

from mining_star.model.rules.trial import new_gun
from mining_star.model.rules.trial_shapes import TrialPlace, TrialStar
from mining_star.model.rules.trial_times import medal_times
from mining_star.scenes.editor import layout, pieces
from mining_star.scenes.editor.draft import Draft
from mining_star.scenes.editor.field_view import layers_of
from mining_star.scenes.editor.hand import Hand
from mining_star.scenes.editor.keys import caps_of
from mining_star.scenes.editor.pieces import Thing, Tool
from mining_star.session.game import Game
from mining_star.sprites.medal import draw_medal
from mining_star.sprites.miniatures import Miniatures
from mining_star.ui import sheets
from mining_star.ui.layout import inside, row
from mining_star.ui.palette import ASH, CORAL, CREAM, GOLD, MIST, SLATE, WHITE
from mining_star.ui.sheets import Style
from mining_star.ui.trial_words import trial_time
from mining_star.ui.typesetter import printable

SAMPLES: dict[Tool, Thing] = {
    "stars": TrialStar(0, 0, "gold"),
    "guns": new_gun("fan", 0, 0),
    "hulks": TrialPlace(0, 0),
}


class Bars:
    """Draws what is round the field. The scene's menu says what each button does."""

    def __init__(self, game: Game, draft: Draft, hand: Hand) -> None:
        self._game, self._paint, self._draft, self._hand = game, game.paint, draft, hand
        self._miniatures = Miniatures(game.paint)
        self._focus = Rect(0, 0, 0, 0)

    def draw(self, focus: Rect, share_key: str) -> None:
        paint, draft, chosen = self._paint, self._draft, self._hand.chosen
        self._focus = focus
        self._button(layout.LEAVE, "leave")
        self._button(layout.NAME, "name", printable(draft.trial.name))
        self._button(layout.UNDO, "undo", is_live=bool(draft.past))
        self._button(layout.REDO, "redo", is_live=bool(draft.future))
        can_share = bool(draft.proof) or not draft.is_safe
        self._button(layout.SHARE, "share", paint.texts(share_key), can_share, is_lit=can_share)
        self._button(layout.WHOLE_FIELD, "field", paint.texts("editor.field"))
        if chosen and pieces.may_remove(draft.trial, chosen):
            self._button(layout.DELETE, "delete")
        for tool, box in zip(SAMPLES, layout.TOOLS, strict=True):
            self._draw_tool(tool, box)
        self._panel(layout.PLAY, is_lit=bool(draft.trial.marks) and not draft.proof)
        words = layout.PLAY.inflate(-28, -8)
        key = paint.write(caps_of(self._game)["play"], words)
        words = inside(words, left=key.width + 4)
        paint.say("editor.play", words, WHITE, align="centre")
        self._draw_status()

    def _panel(self, box: Rect, is_lit: bool = False) -> None:
        style = Style.AFFORDABLE if is_lit else Style.CARD
        self._paint.panel(Style.FOCUS if box == self._focus else style, box)

    def _button(
        self, box: Rect, icon: str, label: str = "", is_live: bool = True, is_lit: bool = False
    ) -> None:
        paint = self._paint
        self._panel(box, is_lit)
        picture = paint.art.frame(sheets.EDITOR_ICONS, icon, shade=None if is_live else SLATE)
        paint.picture(picture, box.x + min(34, box.width // 2), box.centery)
        if label:
            colour = CREAM if box == self._focus else WHITE if is_live else ASH
            paint.write(label, inside(box, left=60, right=12), colour, align="centre")

    def _draw_tool(self, tool: Tool, box: Rect) -> None:
        paint, is_held = self._paint, tool == self._hand.tool
        self._panel(box, is_lit=is_held)
        paint.canvas.set_clip(box.inflate(-8, -12))  # a hulk is large even at half its size
        for layer in layers_of(SAMPLES[tool]):
            self._miniatures.draw(layer, box.x + (56 if tool == "hulks" else 40), box.centery)
        paint.canvas.set_clip(None)
        words = inside(box, left=104 if tool == "hulks" else 72, right=8, top=4, bottom=4)
        paint.say(f"editor.piece_{tool}", words, GOLD if is_held else MIST, align="centre")

    def _draw_status(self) -> None:
        """The next step towards sharing it or, at last, its medals."""
        paint, draft, words = self._paint, self._draft, layout.STATUS.inflate(-24, 0)
        paint.panel(Style.PLATE, layout.STATUS)
        if not draft.is_safe:
            paint.say("editor.not_saved", words, CORAL, align="centre")
        elif draft.proof:
            times = medal_times(draft.proof.ticks)
            for (medal, ticks), box in zip(times.items(), row(words, len(times), 0), strict=True):
                draw_medal(paint, medal, box.x + 20, box.centery)
                paint.write(trial_time(paint.texts, ticks), inside(box, left=44), CREAM)
        else:
            step = "editor.step_clear" if draft.trial.marks else "editor.step_star"
            paint.say(step, words, CREAM, align="centre")
