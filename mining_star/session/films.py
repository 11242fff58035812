"""Which film ends a run that was won."""

from mining_star.model.world import World
from mining_star.session.game import Game
from mining_star.sprites.flight_home import FlightHome
from mining_star.sprites.tow import Tow

Film = FlightHome | Tow


def closing_film(game: Game, world: World) -> Film:
    return (Tow if world.rules.guardian else FlightHome)(game.paint, game.sky)
