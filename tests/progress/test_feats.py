"""What counts towards Voyage's achievements, and for the logbook."""

import pytest
from voyage.trials import fight, holding

from mining_star.model.command import Act, Command
from mining_star.model.events import Kind
from mining_star.model.playback import Playback
from mining_star.model.referee import Referee
from mining_star.progress import feats
from mining_star.progress.logbook import ENTRIES, met_at
from tests.helpers import CLOSE, MINE, OPEN, buy, fire, flown, play, put
from tests.visiting import recorded
from tests.voyaging import behind, in_sector, shoot


def counts(world):
    return {feat.name: count for feat, count in feats.counts(world).items()}


def test_a_new_voyage_has_nothing_counted_and_escape_never_has():
    assert set(counts(in_sector()).values()) == {0}
    assert counts(flown(600).world) == {}


def test_blocks_count_for_the_chain_for_thin_air_and_for_a_hat_trick():
    world = behind()
    world.field.stars.all[0].work = 100_000
    shoot(world)
    play(world, 60, MINE)
    world.astronaut.oxygen = 0
    for x in (1_000, 1_100, 1_200):
        fire(world, x, 480, [(-1, 0)])
    play(world, 60, MINE)
    assert [counts(world)[name] for name in ("long_chain", "thin_air", "hat_trick")] == [4, 3, 3]
    world.step(Command(act=Act.SHIELD_ON))
    assert counts(world).keys() & {"long_chain", "thin_air"} == {"long_chain"}


def test_a_blocked_flare_counts():
    world = behind(x=880, sector="solar")
    world.field.flare.due_in = 1
    play(world, 80, MINE)
    assert (counts(world)["sunbather"], world.hits) == (1, 0)


def test_gadgets_count_by_their_largest_family():
    assert counts(holding(in_sector(), "echo", "press", "drone", "torch"))["specialist"] == 3


def test_a_guardian_counts_as_flawless_only_with_no_hit():
    for is_hit in (False, True):
        playback = Playback(recorded("fight-sentry"))
        playback.advance(len(playback.replay.commands) - 1)
        world = playback.world
        if is_hit:
            Referee(world, world.player, []).hit("bullet")
        world.step(MINE)
        assert (counts(world)["flawless"], counts(world)["voyager"]) == (not is_hit, 1)


def test_a_fare_counts_only_on_the_first_visit():
    assert counts(fight("drift").world)["one_trip"] == 1
    world = in_sector()
    world.purse.gold = 9_000
    put(world, 1400, 150)
    for command in (OPEN, CLOSE, OPEN, buy(4)):
        world.step(command)
    assert (world.guardian is not None, counts(world)["one_trip"]) == (True, 0)


@pytest.mark.sweep
def test_a_whole_voyage_meets_every_sector_and_guardian_and_the_cards_that_it_was_shown():
    playback, met, mined, cards = Playback(recorded("voyage-expert")), set(), set(), set()
    voyage = playback.world.voyage
    while not playback.finished:
        cards.update(offer.item for offer in playback.world.rules.offers if playback.world.in_shop)
        cards.update(voyage.choices)
        for event in playback.step():
            met.update(met_at(event, playback.world))
            mined |= {f"minerals/{event.name}"} if event.kind is Kind.MINED else set()
    pages = [entry.split("/")[0] for entry in met]
    assert mined <= met <= set(ENTRIES)
    assert [pages.count(page) for page in ("sectors", "guardians")] == [5, 5]
    shown = {f"gadgets/{card}" for card in cards} & set(ENTRIES)
    assert {entry for entry in met if entry.startswith("gadgets/")} == shown and len(shown) > 10
    assert {"turrets/needle", "turrets/cannon"} <= met
    assert counts(playback.world)["scrapper"] == playback.world.mined["scrap"] > 0
