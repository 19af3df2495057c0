"""What each kind of component is called in print. These are phrases for `OwnWords.say`."""

from typing import NamedTuple

from pnp.model.kinds import Role
from pnp.model.own_words import phrase


class KindPhrases(NamedTuple):
    #: As a heading.
    one: str
    many: str
    counted: str


KIND_PHRASES: dict[Role, KindPhrases] = {
    "card": KindPhrases(phrase("Card"), phrase("cards"), phrase("{n} card|{n} cards")),
    "reference": KindPhrases(
        phrase("Reference card"), phrase("reference cards"), phrase("{n} reference card|{n} reference cards")
    ),
    "token": KindPhrases(phrase("Token"), phrase("tokens"), phrase("{n} token|{n} tokens")),
    "board": KindPhrases(phrase("Board"), phrase("boards"), phrase("{n} board|{n} boards")),
    "standee": KindPhrases(phrase("Standee"), phrase("standees"), phrase("{n} standee|{n} standees")),
    "die": KindPhrases(phrase("Die"), phrase("dice"), phrase("{n} die|{n} dice")),
    "divider": KindPhrases(phrase("Divider"), phrase("dividers"), phrase("{n} divider|{n} dividers")),
    "pad": KindPhrases(
        phrase("Score sheet"), phrase("score sheets"), phrase("{n} score sheet|{n} score sheets")
    ),
}
