"""A world put on show, whoever plays it: its picture, its HUD and its sound."""

from collections.abc import Callable

from mining_star.devices.audio import Audio
from mining_star.devices.sounds import SECTOR_TUNES, Tune
from mining_star.model.events import Event, Kind
from mining_star.model.world import World
from mining_star.session.band import Band
from mining_star.sprites.field import breathlessness
from mining_star.sprites.views import view_for
from mining_star.storage.settings import Settings
from mining_star.ui.hud import hud_for
from mining_star.ui.painter import Painter
from mining_star.ui.toasts import Toasts

HEARTBEAT_FROM = 0.25  # breathlessness
SLOWEST_BEAT, QUICKEST_BEAT = 80, 38  # ticks
LAST_STRETCH = 2 / 3  # of the ticket's price
HIT_STOPS = {Kind.BLOCKED: 5, Kind.CORE_BROKEN: 12, Kind.GUARDIAN_BEATEN: 24}  # ticks
CROWDED = 6  # turrets, which make the music tense where there is no ticket


class Stage:
    """The view, HUD and sound of one world."""

    def __init__(
        self,
        paint: Painter,
        world: World,
        settings: Callable[[], Settings] = Settings,
        audio: Audio | None = None,
        *,
        hud: bool = True,
        toasts: Toasts | None = None,
    ) -> None:
        """The settings are asked for anew each time, since they can change during a run."""
        self._paint, self.world, self._settings, self._audio = paint, world, settings, audio
        self._view = view_for(paint, world)
        self._hud = hud_for(world) if hud else None
        self._toasts = toasts
        self.room = self._view.room  # for an overlay's words
        self._sound = Band(world, world.rush, audio) if world.rush and audio else audio
        self._hit_stops = {} if world.rush else HIT_STOPS  # which would break its beat
        self._since_heartbeat = 0
        self._hit_stop = 0

    @property
    def tune(self) -> Tune | None:
        """A Rush has none, since its band plays."""
        world = self.world
        if world.outcome or world.rush:
            return None
        if guardian := world.guardian:
            return None if guardian.state in ("waking", "dying") else "guardian"
        if trial := world.rules.trial:
            return SECTOR_TUNES[trial.sky]
        if world.dash:
            return "dash"
        if world.voyage and len(world.voyage.route) > 1:
            return SECTOR_TUNES[world.voyage.sector.name]
        if price := world.rules.fare:
            return "tense" if world.purse.gold >= price * LAST_STRETCH else "play"
        return "tense" if len(world.field.turrets.all) >= CROWDED else "play"

    def key(self, key: str) -> str:
        """The key of a text or, in Voyage, of its own wording of it if it has one."""
        own = f"voyage.{key.replace('.', '_')}"
        return own if self.world.voyage and own in self._paint.texts else key

    def show(self, events: list[Event], *, sound: bool = True) -> None:
        if sound and self._sound:
            self._sound.sound(events)
        for event in events:
            self._view.notice(event)
            if event.kind in self._hit_stops and self._settings().shake:
                self._hit_stop = self._hit_stops[event.kind]
            if self._hud:
                self._hud.notice(event)

    @property
    def is_stopped(self) -> bool:
        """Whether the world should wait for a beat, to let a blow land. Decoration goes on."""
        return self._hit_stop > 0

    def tick(self, *, sound: bool = True) -> None:
        self._hit_stop = max(0, self._hit_stop - 1)
        self._view.tick()
        if self._hud:
            self._hud.tick()
        self._since_heartbeat += 1
        need = breathlessness(self.world)
        due = self._since_heartbeat >= SLOWEST_BEAT + (QUICKEST_BEAT - SLOWEST_BEAT) * need
        if sound and self._audio and due and need >= HEARTBEAT_FROM and not self.world.outcome:
            self._since_heartbeat = 0
            self._audio.play("heartbeat")

    def draw(self, blend: float, overlay: Callable[[], None] | None = None) -> None:
        """``overlay`` draws prompts. Like all words, they go below what hurts or pays."""
        self._draw(blend, overlay, self._toasts)

    def draw_veiled(self) -> None:
        self._draw(1.0, None, None)
        self._paint.veil()

    def _draw(
        self, blend: float, overlay: Callable[[], None] | None, toasts: Toasts | None
    ) -> None:
        view, settings = self._view, self._settings()
        blend = 1.0 if self.world.outcome or self.is_stopped else blend
        view.draw_scenery(blend, settings)
        view.make_room([self._hud.plate] if self._hud else [])
        if overlay:
            overlay()
        if self._hud:
            self._hud.draw(self._paint, self.room)
        if toasts:
            toasts.draw(self._paint, self.room)
        view.draw_words()
        view.draw_action(blend, settings)
