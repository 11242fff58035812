"""What a run starts from: its mode, difficulty, seed and rules."""

from dataclasses import dataclass, replace

from mining_star.model.rules import Rules
from mining_star.model.rules.crew import for_two
from mining_star.model.rules.identity import identity
from mining_star.model.rules.modes import (
    TRIAL_BOARD,
    Board,
    Difficulty,
    Mode,
    Seed,
    has_ranks,
    has_suits,
    rules_of,
)
from mining_star.model.rules.names import SuitName
from mining_star.model.rules.ranks import hardships_at
from mining_star.model.rules.suits import SUITS, side_by_side
from mining_star.model.rules.trial import rules_for
from mining_star.model.rules.trial_shapes import Trial
from mining_star.model.rules.variant_shapes import TOP_RANK


@dataclass(frozen=True)
class Setup:
    """All that decides a run besides its commands."""

    mode: Mode
    difficulty: Difficulty
    seed: Seed
    rules: Rules

    def __post_init__(self) -> None:
        if (self.board == TRIAL_BOARD) != (self.trial is not None):
            raise ValueError(f"mode {self.mode} and its rules differ on whether this is a trial")
        if self.trial:
            return
        if rules_of(self.board).voyage is None and self.rules.voyage:
            raise ValueError(f"mode {self.mode} has the rules of a voyage")
        if (rules_of(self.board).rush is None) != (self.rules.rush is None):
            raise ValueError(f"mode {self.mode} and its rules differ on whether this is a rush")
        if set(self.rules.suits) != {"miner"} and not has_suits(self.board):
            raise ValueError(f"mode {self.mode} has no suits")
        if self.rank and not has_ranks(self.board):
            raise ValueError(f"mode {self.mode} has no ranks on {self.difficulty}")

    @property
    def board(self) -> Board:
        return self.mode, self.difficulty

    @property
    def trial(self) -> Trial | None:
        return self.rules.trial

    @property
    def identity(self) -> str:
        """The same for all runs of one trial, whoever flew them."""
        return identity(self.rules)

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def suit(self) -> SuitName:
        return self.rules.suit.name

    @property
    def second_suit(self) -> SuitName | None:
        """The second player's, if that is not the first's."""
        return self.rules.second.suit.name if self.rules.second else None

    @property
    def rank(self) -> int:
        return self.rules.hardships.rank

    def again(self, seed: int) -> "Setup":
        """The same kind of run, under today's rules. A trial keeps its own."""
        if self.trial:
            return self
        return new_setup(
            self.board,
            seed,
            players=self.players,
            suit=self.suit,
            rank=self.rank,
            second_suit=self.second_suit,
        )


def trial_setup(trial: Trial) -> Setup:
    return Setup(*TRIAL_BOARD, seed=0, rules=rules_for(trial))


def new_setup(
    board: Board,
    seed: int,
    *,
    players: int = 1,
    suit: SuitName = "miner",
    rank: int = 0,
    second_suit: SuitName | None = None,
) -> Setup:
    """Only Voyage has other suits, and only its Normal has ranks. Two wear alike unless told."""
    mode, difficulty = board
    if players not in (1, 2) or suit not in SUITS or not 0 <= rank <= TOP_RANK:
        raise ValueError(f"there is no run for {players} players in {suit!r} at rank {rank}")
    if second_suit and (players < 2 or second_suit not in SUITS):
        raise ValueError(f"there is no second player in {second_suit!r}")
    rules = rules_of((mode, difficulty))
    if players == 2:
        rules = for_two(rules)
    if suit != "miner" or rank or second_suit not in (None, suit):
        if not rules.voyage:
            raise ValueError(f"mode {mode} has no suits and no ranks")
        worn = SUITS[suit](rules)
        if second_suit and second_suit != suit:
            worn = side_by_side(worn, SUITS[second_suit](rules))
        rules = replace(worn, hardships=hardships_at(rank))
    return Setup(mode, difficulty, seed, rules)
