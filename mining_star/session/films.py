"""Which film ends a run that was won."""

from mining_star.devices.sounds import Tune
from mining_star.model.world import World
from mining_star.session.game import Game
from mining_star.sprites.astronaut import looks_of
from mining_star.sprites.film import Film, NoFilm
from mining_star.sprites.flight_home import FlightHome
from mining_star.sprites.landing import Landing
from mining_star.sprites.sky import sky_of


def closing_film(game: Game, world: World) -> Film:
    if world.voyage and not world.voyage.plan.dash:  # practice, which does not lead to Earth
        return NoFilm(game.sky, sky_of(world))
    return (Landing if world.voyage else FlightHome)(game.paint, game.sky, looks_of(world))


def closing_tune(world: World) -> Tune:
    return "reunion" if world.voyage and world.voyage.plan.dash else "ending"
