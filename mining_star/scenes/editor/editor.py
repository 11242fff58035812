"""The editor's screen, which hands each press to the field or to a button."""

from dataclasses import replace
from functools import partial
from math import dist

from mining_star.devices.controls import HEADINGS, REPEAT_AFTER, REPEAT_EVERY, Press
from mining_star.model.rules.trial_shapes import Trial
from mining_star.model.setup import trial_setup
from mining_star.scenes.editor import layout, pieces
from mining_star.scenes.editor.bars import Bars
from mining_star.scenes.editor.dials import Dial, dials_of
from mining_star.scenes.editor.draft import open_draft
from mining_star.scenes.editor.field_view import FieldView
from mining_star.scenes.editor.hand import Hand
from mining_star.scenes.editor.keys import Order, draw_hint, order_of
from mining_star.scenes.editor.pieces import Point, Tool
from mining_star.scenes.editor.publisher import Publisher
from mining_star.scenes.editor.side_panel import draw_side_panel
from mining_star.scenes.editor.steering import Steering
from mining_star.scenes.requests import NameTrial, TryTrial
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.storage.bindings import RIGHT_BUTTON
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import INK

TOOLS = tuple(pieces.MOST)
THE_FIELD = 0  # is the first item of the menu, so that the arrows lead into it


class EditorScene(MenuScene):
    """The field, the bars above and below it, and the dials beside it."""

    name = "editor"
    tune = "shop"

    def __init__(self, game: Game, trial: Trial | None, file: str | None) -> None:
        """With no trial it starts empty, and with no file on a copy."""
        super().__init__(game)
        self.draft = open_draft(game, trial, file)
        self.hand = Hand(game, self.draft)
        self._steering = Steering(game, self.hand)
        self._publisher = Publisher(game, self.draft)
        self._view = FieldView(game, self.draft.trial)
        self._bars = Bars(game, self.draft, self.hand)
        self._clicked_for = 0  # ticks for which the mouse has held a dial
        self.menu = Menu(game.audio, [], [], flat=False)
        self._refresh()

    @property
    def _is_on_field(self) -> bool:
        return self.menu.index == THE_FIELD

    @property
    def _dials(self) -> list[Dial]:
        return dials_of(self.game.texts, self.draft.trial, self.hand.chosen)

    def enter(self) -> None:
        super().enter()
        self.game.controls.seats.set_out(1)
        self._refresh()

    def interrupt(self) -> None:
        self._steering.let_go()
        self.game.controls.mouse.release()

    def close(self) -> None:
        self.game.profile.folder.flush()
        self.game.profile.drafts.rescue()

    def press(self, press: Press) -> None:
        if order := order_of(self.game, press):
            self._obey(order)
        elif self.game.shortcut(press):
            return
        elif press.digit and press.digit <= len(TOOLS):
            self.game.audio.play("menu_move")
            self._take(TOOLS[press.digit - 1])
        elif press.control == RIGHT_BUTTON:
            if self._is_on_field and self.hand.over:
                self._obey("delete")
            elif not self.hand.grip:
                self.hand.chosen = None
        elif self._is_on_field:
            self._press_on_field(press)
        elif press.menu == "back":
            self.game.audio.play("menu_back")
            self.menu.index = THE_FIELD
        else:
            self.menu.press(press)
        self._refresh()

    def point(self, place: Point, clicked: bool) -> None:
        self._steering.follow_button()
        self.game.controls.mouse.in_use = True
        if self._steering.is_dragging or layout.VIEW.collidepoint(place):
            self.menu.index = THE_FIELD
            self._steering.point(place, clicked)
        else:
            if self.hand.grip:
                self.hand.put_back()
            self.menu.point(place, clicked)
            self._clicked_for = int(clicked and self.menu.focus.turn is not None)
        self._refresh()

    def tick(self) -> None:
        self._steering.follow_button()
        if self._is_on_field:
            self._steering.tick()
        self._repeat_click()
        self._view.tick(is_rehearsing=bool(self.hand.chosen and self.hand.chosen.kind == "guns"))
        self.game.profile.drafts.rescue()

    def draw(self, blend: float) -> None:
        paint, focus = self.paint, self.menu.boxes[self.menu.index]
        self._view.follow(self.draft.trial)
        self._view.photograph(self.hand, self._is_on_field)
        paint.canvas.fill(INK)
        self._view.draw(self._is_on_field)
        dial = layout.DIALS.index(focus) if focus in layout.DIALS else None
        draw_side_panel(paint, self._view.rehearsal, self.hand.chosen, self._dials, dial)
        self._bars.draw(focus, self._publisher.key)
        draw_hint(self.game, self.hand, None if self._is_on_field else self.menu.focus)

    def _press_on_field(self, press: Press) -> None:
        hand = self.hand
        if press.menu == "confirm":
            self._steering.confirm()
        elif press.menu == "back" and hand.grip:
            hand.put_back()
            self._steering.let_go()
        elif press.menu == "back" and hand.chosen:
            self.game.audio.play("menu_back")
            hand.chosen = None
        elif press.menu == "back":
            self.back()
        elif press.menu in HEADINGS and not press.repeat:
            has_moved = self._steering.push(press)
            if not (has_moved or hand.grip):
                self._step_off_the_field(*HEADINGS[press.menu])

    def _step_off_the_field(self, dx: int, dy: int) -> None:
        """Onto the nearest button beyond that edge."""
        beyond = layout.FRAME.move(dx * layout.FRAME.width, dy * layout.FRAME.height)
        cursor, boxes = layout.to_view(*self.hand.cursor), self.menu.boxes
        if there := beyond.collidelistall(boxes):
            self._steering.let_go()
            self.game.controls.stop_repeating()
            self.game.audio.play("menu_move")
            self.menu.index = min(there, key=lambda index: dist(boxes[index].center, cursor))

    def _obey(self, order: Order) -> None:
        hand = self.hand
        piece = hand.over if self._is_on_field else hand.chosen
        self._steering.let_go()
        match order:
            case "play":
                self._play()
            case "undo":
                hand.undo()
            case "redo":
                hand.redo()
            case "delete":
                hand.delete(piece or hand.chosen)
                self.menu.index = THE_FIELD
            case "settings" if self._is_on_field:
                self.game.audio.play("menu_select")
                self._show_settings(piece)
            case "settings":
                self.menu.index = THE_FIELD
            case "last_tool" | "next_tool":
                self.game.audio.play("menu_move")
                step = 1 if order == "next_tool" else -1
                self._take(TOOLS[(TOOLS.index(hand.tool) + step) % len(TOOLS)])

    def _refresh(self) -> None:
        """Make the menu anew, since the dials are those of whatever is chosen."""
        hand = self.hand
        hand.keep_to_what_is_there()
        items = [
            (Button("editor.field"), layout.FRAME),
            (Button("editor.leave", self.back), layout.LEAVE),
            (Button("editor.name_heading", self._ask_name), layout.NAME),
            (Button("editor.undo", partial(self._obey, "undo")), layout.UNDO),
            (Button("editor.redo", partial(self._obey, "redo")), layout.REDO),
            (Button(self._publisher.key, self._publisher.choose), layout.SHARE),
            *(
                (Button(f"editor.piece_{tool}", partial(self._take, tool)), box)
                for tool, box in zip(TOOLS, layout.TOOLS, strict=True)
            ),
            (Button("editor.field_settings", self._show_settings), layout.WHOLE_FIELD),
            (Button("editor.play", self._play), layout.PLAY),
        ]
        for dial, box in zip(self._dials, layout.DIALS, strict=False):
            turn, reading = partial(self._turn, dial), partial(str, dial.reading)
            items.append((Button(dial.key, None, turn, reading, value_width=box.width - 32), box))
        if hand.chosen and pieces.may_remove(self.draft.trial, hand.chosen):
            items.append((Button("editor.delete", partial(self._obey, "delete")), layout.DELETE))
        focus = self.menu.boxes[self.menu.index] if self.menu.boxes else layout.FRAME
        self.menu.buttons, self.menu.boxes = map(list, zip(*items, strict=True))
        self.menu.index = self.menu.boxes.index(focus) if focus in self.menu.boxes else THE_FIELD

    def _turn(self, dial: Dial, step: int) -> None:
        self.draft.change(dial.turned(step), gesture=(self.hand.chosen, self.menu.index))

    def _repeat_click(self) -> None:
        mouse = self.game.controls.mouse
        if not (self._clicked_for and mouse.is_down and mouse.place and self.menu.focus.turn):
            self._clicked_for = 0
            return
        self._clicked_for += 1
        if self._clicked_for >= REPEAT_AFTER and self._clicked_for % REPEAT_EVERY == 0:
            self.menu.point(mouse.place, clicked=True)
            self._refresh()

    def _take(self, tool: Tool) -> None:
        self.hand.tool = tool
        if not self.game.controls.mouse.in_use:
            self.menu.index = THE_FIELD

    def _show_settings(self, piece: pieces.Piece | None = None) -> None:
        self.hand.chosen = piece
        self._refresh()
        first = layout.DIALS[0] if self._dials else layout.DELETE
        self.menu.index = self.menu.boxes.index(first)

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.draft.change(replace(self.draft.trial, name=name))

        name = self.draft.trial.name
        self.go(NameTrial("" if name == self.draft.stand_in_name else name, rename))

    def _play(self) -> None:
        if self.draft.trial.marks:
            self.go(TryTrial(trial_setup(self.draft.trial), self.draft.note_clear))
        else:
            self.game.audio.play("refuse")
            self.game.toasts.add("editor.step_star")
