"""The draft as it will look in play, with the cursor, the chosen piece and its fan."""

from math import sin

import pygame
from pygame import Surface

from mining_star.model.rules.trial_shapes import Trial, TrialGun, TrialStar
from mining_star.model.turret import Turret, fan
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.scenes.editor import pieces
from mining_star.scenes.editor.hand import Hand
from mining_star.scenes.editor.layout import FRAME, VIEW
from mining_star.scenes.editor.pieces import Piece, Thing
from mining_star.scenes.editor.rehearsal import Rehearsal
from mining_star.session.game import Game
from mining_star.sprites.lines import draw_dots, draw_dotted
from mining_star.sprites.turret import GUN_LOOKS
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.palette import ASH, DANGER_LIGHT, SLATE, Colour
from mining_star.ui.sheets import Layer, Style

GUIDES = [(x, y) for x in range(80, WIDTH, 80) for y in range(100, HEIGHT - 40, 80)]
RAY, PREVIEW_ALPHA = 1_800, 110


def layers_of(thing: Thing) -> list[Layer]:
    if isinstance(thing, TrialStar):
        return [(sheets.STARS, 0, thing.mineral)]
    if isinstance(thing, TrialGun):
        return GUN_LOOKS[thing.kind].layers(glow=0, barrel=0, aim=(1, 0))
    return [(sheets.HULK, "empty", thing.x // 100 % sheets.HULK.down)]


class FieldView:
    """Draws the whole canvas as play would, and keeps a smaller copy for the editor to show."""

    def __init__(self, game: Game, trial: Trial) -> None:
        self._game, self._paint = game, game.paint
        self._small = Surface(VIEW.size, 0, 32)
        self._start(trial)

    def _start(self, trial: Trial) -> None:
        self.rehearsal = Rehearsal(trial)
        self._stage = self._game.stage_for(self.rehearsal.world, hud=False, is_quiet=True)

    def follow(self, trial: Trial) -> None:
        if trial != self.rehearsal.trial:
            self._start(trial)

    def tick(self, is_rehearsing: bool) -> None:
        rehearsal = self.rehearsal
        self._stage.tick(sound=False)
        if is_rehearsing and rehearsal.time < rehearsal.length:
            rehearsal.tick()
        elif rehearsal.time:
            self._start(rehearsal.trial)

    def photograph(self, hand: Hand, has_focus: bool) -> None:
        """This overwrites the canvas, so it comes first in a frame."""
        paint, trial = self._paint, self.rehearsal.trial
        self._stage.draw(1.0, lambda: self._draw_guides(hand.chosen))
        for shot in self.rehearsal.shots:
            paint.picture(paint.art.frame(sheets.BULLET), *shot.place)
        if has_focus and not hand.over:
            self._draw_preview(hand.next_thing())
        elif has_focus and hand.over and hand.over != hand.chosen:
            self._draw_corners(trial, hand.over, 0, ASH)
        if hand.chosen:
            breath = 0 if hand.grip else round(1 + sin(self._game.time / 10)) * PIXEL
            self._draw_corners(trial, hand.chosen, breath, None)
        if has_focus and not self._game.controls.mouse.in_use:
            paint.picture(paint.art.frame(sheets.EDITOR_ICONS, "cursor", zoom=2), *hand.cursor)
        pygame.transform.scale(paint.canvas, VIEW.size, self._small)

    def draw(self, has_focus: bool) -> None:
        self._paint.panel(Style.FOCUS if has_focus else Style.CARD, FRAME)
        self._paint.canvas.blit(self._small, VIEW)

    def _draw_guides(self, chosen: Piece | None) -> None:
        draw_dots(self._paint.canvas, SLATE, GUIDES)
        if chosen and chosen.kind == "guns":
            self._draw_fan(self.rehearsal.turrets[chosen.number])

    def _draw_fan(self, turret: Turret) -> None:
        aim = turret.aim(turret.pick_target(self.rehearsal.world.astronauts))
        for dx, dy in fan(aim, turret.pattern.ways, turret.pattern.spacing):
            ends = (turret.x, turret.y), (turret.x + dx * RAY, turret.y + dy * RAY)
            draw_dotted(self._paint.canvas, DANGER_LIGHT, *ends, 24, shift=self._game.time / 2)

    def _draw_preview(self, thing: Thing) -> None:
        for layer in layers_of(thing):
            faint = self._paint.art.frame(*layer).copy()
            faint.set_alpha(PREVIEW_ALPHA)
            self._paint.picture(faint, thing.x, thing.y)

    def _draw_corners(self, trial: Trial, piece: Piece, wider: int, shade: Colour | None) -> None:
        (x, y), out = pieces.place_of(trial, piece), pieces.RADIUS[piece.kind] + wider - 8
        corner = self._paint.art.frame(sheets.EDITOR_ICONS, "corner", shade=shade)
        for dx in (-1, 1):
            for dy in (-1, 1):
                turned = pygame.transform.flip(corner, dx > 0, dy > 0)
                self._paint.picture(turned, x + dx * out, y + dy * out)
