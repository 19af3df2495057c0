"""Prints the table of dog states in playtest-games.md. Run `python -m docs.dog_states`."""

from collections import Counter
from dataclasses import replace

from pnp import load_deck
from pnp.games import Kit, Move
from pnp.games.check import Prepared, prepare
from pnp.games.runner import Bot, Trial, play_game
from pnp.games.tollkeepers import Tollkeepers
from pnp.games.tollkeepers.pieces import AFRAID, CONQUERED, HOME, STATES, Dog
from tests.stages import rules_of

GAMES = 1000


class HomeInAnyState(Tollkeepers):
    """Not the printed game: any fifth card brings a dog home, even an Attacker or a Beast."""

    def _advanced(self, dog: Dog, cards: tuple[str, ...]) -> Dog:
        dog = super()._advanced(dog, cards)
        return dog._replace(state=HOME) if dog.steps >= self.settings.steps_home else dog


class AnsweredAtOnce(Tollkeepers):
    """Not the printed game: owners answer an Attacker or a Beast at once, and a conquest counts once."""

    conquests = 0
    #: Who must answer before the next turn, and then whose turn they broke into.
    owner: int | None = None
    interrupted: int | None = None

    def apply(self, move: Move) -> None:
        dog = None if move.target is None else self.dogs[move.target]
        self.owner = dog.owner if dog and move.action in ("attack", "punish") else None
        super().apply(move)
        self.conquests += bool(dog and dog.state == AFRAID and move.action == "draw")
        self.states[CONQUERED] = self.conquests

    def next_turn(self) -> None:
        if self.owner is not None:
            self.interrupted, self.seat = self.seat, self.owner
            return
        if self.interrupted is not None:
            self.interrupted, self.seat = None, self.interrupted
        super().next_turn()


def row(name: str, prepared: Prepared, players: int, bot: Bot) -> str:
    trial, states, with_a_dog_home = Trial(prepared, players, 0, bot), Counter[str](), 0
    for number in range(1, GAMES + 1):
        game, _ = play_game(trial, number)
        states += game.states
        with_a_dog_home += any(dog.state == HOME for dog in game.view(0).dogs)
    shares = (f"{100 * states[state] / states.total():.1f}" for state in STATES)
    return f"| {name} | {' | '.join(shares)} | {100 * with_a_dog_home / GAMES:.0f} |"


def main() -> None:
    deck = load_deck("tollkeepers")
    rules, _ = rules_of(deck)
    printed, _ = prepare(deck, rules)
    assert printed
    walkers_only = printed._replace(
        kit=Kit(deck, rules, replace(printed.kit.settings, every_card_counts=False), Tollkeepers.CARDS)
    )
    trials: list[tuple[int, Bot]] = [
        *((4, "sensible"), (4, "random"), (4, "helpful")),
        *((2, "sensible"), (6, "sensible")),
    ]
    for players, bot in trials:
        print(row(f"{players} players, {bot} bot", printed, players, bot))
    print(row("4 players, sensible bot, only Walkers count", walkers_only, 4, "sensible"))
    print(row("4 players, helpful bot, only Walkers count", walkers_only, 4, "helpful"))
    any_state = printed._replace(engine=HomeInAnyState)
    print(row("4 players, sensible bot, home in any state", any_state, 4, "sensible"))
    for name, prepared in (("Every card counts", printed), ("Only Walkers count", walkers_only)):
        print(row(f"{name}, answered at once", prepared._replace(engine=AnsweredAtOnce), 4, "helpful"))


if __name__ == "__main__":
    main()
