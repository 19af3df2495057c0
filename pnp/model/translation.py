"""A deck's words in another language: each printed text, and the rows that translate it.

A translated deck keeps its source words, which ids, rules and look-ups go by. Beside each text it has a
`Phrase`, and only what prints or names it for players takes the phrase's `target`.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pnp.model.findings import Place
from pnp.model.names import key, looks_like_picture

#: Contexts that belong to no card.
DECK_NAME, CREDITS, TRANSLATOR, HEADING, OWN_WORDS = "deck: name", "credits", "translator", "heading", "pnp"
#: Of the name of a pile, whether a card or the rules' set-up gives it.
PILE = "pile"
#: What other contexts start with.
LAYOUT, TABLE, DIVIDER, EACH, RULEBOOK = "layout ", "table ", "divider: ", "each: ", "rulebook: "
#: A value in a layout's own text, as in `Costs {{ cost }}`.
PLACEHOLDER = re.compile(r"\{\{ *([^{}]*?) *\}\}")
_NO_WORD = rf"{PLACEHOLDER.pattern}|(?<!\\)\{{\w[^{{}}]*\}}|</?[\w-]+ */?>|\\n|https?://\S+"
_LETTER = re.compile(r"[^\W\d_]")
_INVISIBLE = "\u200b\u2060\ufeff"


class Phrase(NamedTuple):
    """A text that may be printed. It does not say where it was written, so that it can be compared."""

    #: Such as `type`, or `wolf: text` for a text that only one card has.
    context: str
    source: str
    #: Blank while it has no translation.
    target: str = ""
    #: Those that its target is put together from, if it has no row of its own.
    parts: tuple["Phrase", ...] | None = None
    #: What a layout's filter needs and the target lacks, such as `lacks 'NAME', which the layout replaces`.
    misfit: str = ""

    @property
    def in_rows(self) -> tuple["Phrase", ...]:
        """What a translator has to translate for it."""
        return (self,) if self.parts is None else self.parts

    @property
    def has_its_placeholders(self) -> bool:
        wanted, given = (set(map(key, PLACEHOLDER.findall(text))) for text in (self.source, self.target))
        return wanted == given

    def pieces(self, text: str) -> list[str]:
        """As `in_place_of`, split so that every second piece is the `key` of a placeholder."""
        pieces = PLACEHOLDER.split(self.in_place_of(text) if self.has_its_placeholders else text)
        return [key(piece) if index % 2 else piece for index, piece in enumerate(pieces)]

    def in_place_of(self, text: str) -> str:
        """Return what is shown for its source, with the spaces that `text` has round that."""
        return text.replace(self.source, self.target, 1) if self.target else text


class TranslationRow(NamedTuple):
    """A row of a translation's file, or a cell in a column such as `text.de`."""

    context: str
    source: str
    target: str
    place: Place
    #: Whether the source has changed since the target was written.
    is_stale: bool = False


def topic_of(context: str) -> str:
    """Return `text` for `wolf: text`."""
    return context.rpartition(": ")[2].casefold()


def trimmed(text: str) -> str:
    """Return a text as a spreadsheet's cell holds it."""
    while (shorter := text.strip().strip(_INVISIBLE)) != text:
        text = shorter
    return text


class Translation:
    """Finds the target of any text: by its context, or else wherever the same words are translated."""

    def __init__(
        self, language: str, file: Place, entries: Iterable[TranslationRow], keywords: Iterable[str]
    ) -> None:
        """`file` need not exist. `keywords` are in the source's words."""
        self.language, self.file, self.entries = language, file, tuple(entries)
        names = "|".join(map(re.escape, sorted(keywords, key=len, reverse=True)))
        # A keyword is translated once, and not in each text that consists of it.
        self._no_word = re.compile(_NO_WORD + (rf"|(?<!\\)\[(?i:{names})\b" if names else ""))
        self._by_context: dict[tuple[str, str], TranslationRow] = {}
        self._by_topic: dict[tuple[str, str], TranslationRow] = {}
        self._by_source: dict[str, TranslationRow] = {}
        usable = [each for each in self.entries if each.source and each.target and not each.is_stale]
        for entry in sorted(usable, key=lambda each: ": " in each.context):
            if entry.context != OWN_WORDS:
                self._by_context.setdefault((entry.context.casefold(), entry.source), entry)
                self._by_topic.setdefault((topic_of(entry.context), entry.source), entry)
                self._by_source.setdefault(entry.source, entry)

    def entry_for(self, context: str, source: str) -> TranslationRow | None:
        """Return the entry whose target is shown for a text."""
        return (
            self._by_context.get((context.casefold(), source))
            or self._by_topic.get((topic_of(context), source))
            or self._by_source.get(source)
        )

    def phrase(self, context: str, text: str) -> Phrase | None:
        """Return None for a number, an icon or a file's name, unless a row is written for that very place."""
        source = trimmed(text)
        has_words = _LETTER.search(self._no_word.sub("", source)) and not looks_like_picture(source)
        if not has_words and (context.casefold(), source) not in self._by_context:
            return None
        entry = self.entry_for(context, source)
        return Phrase(context, source, entry.target if entry else "")

    def shown(self, context: str, text: str) -> str:
        phrase = self.phrase(context, text)
        return phrase.in_place_of(text) if phrase else text
