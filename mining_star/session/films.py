"""Which film ends a run that was won."""

from mining_star.devices.sounds import Tune
from mining_star.model.world import World
from mining_star.session.game import Game
from mining_star.sprites.flight_home import FlightHome
from mining_star.sprites.landing import Landing

Film = FlightHome | Landing


def closing_film(game: Game, world: World) -> Film:
    return (Landing if world.voyage else FlightHome)(game.paint, game.sky)


def closing_tune(world: World) -> Tune:
    return "reunion" if world.voyage else "ending"
