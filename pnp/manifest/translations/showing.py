"""A deck and a language in; out, the deck with a phrase beside each of its texts."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from pnp.manifest.replacements import holds_text
from pnp.manifest.translations.columns import take_columns
from pnp.manifest.translations.generated import composed, is_worked_out
from pnp.manifest.translations.languages import translation_path
from pnp.manifest.translations.rulebooks import translated_rulebook
from pnp.manifest.translations.sheet import read_sheet
from pnp.manifest.translations.sides import with_sides
from pnp.model.deck import Card, Deck, Fields, Value
from pnp.model.findings import DeckError, Finding, Invalid, Place
from pnp.model.names import excerpt
from pnp.model.own_words import OwnWords, check_phrase
from pnp.model.text_styles import Keyword
from pnp.model.translation import (
    CREDITS,
    DECK_NAME,
    DIVIDER,
    OWN_WORDS,
    TABLE,
    TRANSLATOR,
    Phrase,
    Translation,
    TranslationRow,
)
from pnp.project.paths import shown
from pnp.project.project import Project

_LISTED_CARD = re.compile(r"(?m)^(\d+ × )(.+)$")


def shown_in(
    language: str, deck: Deck, project: Project, columns: Mapping[str, tuple[str, str]], *, is_source: bool
) -> Deck:
    """In its source's language, it only loses its translated `columns`, and gains pnp's own words."""
    file, rows, findings = _read_rows(language, deck, project) if language else (deck.place, [], [])
    deck, cells = take_columns(deck, columns, "" if is_source else language) if columns else (deck, [])
    own_words, about_own_words = _own_words(rows, language)
    findings = [*deck.findings, *findings, *about_own_words]
    places = {row.source: row.place for row in rows if row.context == OWN_WORDS}
    deck = replace(deck, supplied_phrases=own_words, phrase_places=places, findings=tuple(findings))
    if is_source:
        return deck
    keywords = [keyword.name for keyword in deck.keywords.values()]
    return _translated(deck, Translation(language, file, [*cells, *rows], keywords), project)


def keyword_texts(keyword: Keyword) -> dict[str, tuple[str, str]]:
    """Return the context and the source of each of its texts that can be printed."""
    name = keyword.name if keyword.parameters or not keyword.text else ""
    texts = {"name": name, "text": keyword.text, "reminder": keyword.reminder}
    return {part: (f"keyword {keyword.name}: {part}", text) for part, text in texts.items()}


def _read_rows(
    language: str, deck: Deck, project: Project
) -> tuple[Place, list[TranslationRow], list[Finding]]:
    try:
        path = translation_path(project, language)
        if not project.exists(path):
            return Place(shown(path)), [], []
        sheet, findings = read_sheet(project.read_bytes(path), shown(path))
    except Invalid as problem:
        raise DeckError(problem.at(deck.place)) from None
    return sheet.grid.place, sheet.entries, findings


def _own_words(rows: Sequence[TranslationRow], language: str) -> tuple[dict[str, str], list[Finding]]:
    phrases, findings = {}, []
    for row in (row for row in rows if row.context == OWN_WORDS and row.target and not row.is_stale):
        try:
            check_phrase(row.source, row.target, language)
            phrases[row.source] = row.target
        except Invalid as problem:
            findings.append(problem.at(row.place))
    return phrases, findings


def _translated(deck: Deck, translation: Translation, project: Project) -> Deck:
    deck = with_sides(deck, _Phrasing(deck, translation).fields)
    names = {name: each for card in deck.cards for name, each in _listed_names(card)}
    credits = [translation.shown(CREDITS, line) for line in deck.credits]
    credits += (each.target for each in translation.entries if each.context == TRANSLATOR and each.target)
    words, rulebook = OwnWords(translation.language, deck.supplied_phrases), deck.rulebook
    if rulebook:
        try:
            own = translated_rulebook(rulebook, translation.language)
            rulebook = project.within(own.parent, own.name) or rulebook
        except Invalid as problem:
            raise DeckError(problem.at(deck.place)) from None
    return replace(
        deck,
        language=translation.language,
        translation=translation,
        name=translation.shown(DECK_NAME, deck.name),
        components=tuple(_with_listed_names(each, names, words) for each in deck.components),
        keywords={name: _keyword(each, translation) for name, each in deck.keywords.items()},
        credits=tuple(credits),
        rulebook=rulebook,
        source=deck,
    )


class _Phrasing:
    """Gives values their phrases."""

    def __init__(self, deck: Deck, translation: Translation) -> None:
        self._translation = translation
        self._roles = {card.id: card.role for card in deck.components}
        self._generated = {card.id: card.fields for card in deck.components if card.combination}
        #: How many components have each text in each field.
        self._uses = Counter(
            (prefix + name, text)
            for card in deck.components
            for prefix, fields in (("", card.fields), ("back.", card.back))
            for name, value in fields.items()
            for text in set(_texts(name, value))
        )

    def fields(self, owner: str, prefix: str, fields: Fields) -> Fields:
        # A table's columns are the designer's own, whatever they are called.
        is_table = owner not in self._roles and owner.startswith(TABLE)
        return {
            name: self._value(owner, prefix + name, value)
            if value.is_written and (is_table or holds_text(name) or name == "art")
            else value
            for name, value in fields.items()
        }

    def _value(self, owner: str, field: str, value: Value) -> Value:
        rows = tuple(self.fields(owner, f"{field}.", row) for row in value.rows)
        phrases = tuple(filter(None, (self._phrase(owner, field, text) for text in _texts(field, value))))
        if owner in self._generated and is_worked_out(value):
            fields, phrase_of = self._generated[owner], partial(self._phrase, owner)
            phrases = tuple(composed(each, fields, self._translation, phrase_of) for each in phrases)
        return value._replace(rows=rows, phrases=phrases)

    def _phrase(self, owner: str, field: str, text: str) -> Phrase | None:
        """What several cards have in common is one phrase, unless some card has a translation of its own."""
        role = self._roles.get(owner)
        own = self._translation.phrase(DIVIDER + field if role == "divider" else f"{owner}: {field}", text)
        if own and role and self._uses[field, text] > 1:
            common = self._translation.phrase(field, text)
            return common if common and common.target == own.target else own
        return own


def _texts(field: str, value: Value) -> Sequence[str]:
    if field == "faces" and not value.items:
        return value.names
    return value.items or [value.markup or value.text]


def _keyword(keyword: Keyword, translation: Translation) -> Keyword:
    texts = {part: translation.shown(*text) for part, text in keyword_texts(keyword).items()}
    other_name = texts["name"] if texts["name"] != keyword.name else ""
    return keyword._replace(translated_name=other_name, text=texts["text"], reminder=texts["reminder"])


def _listed_names(card: Card) -> list[tuple[str, str]]:
    """A divider shortens a long name."""
    return [(card.name, card.shown("name")), (excerpt(card.name, 30), card.shown("name"))]


def _with_listed_names(card: Card, names: Mapping[str, str], words: OwnWords) -> Card:
    """Translate the list of cards that pnp wrote on a divider."""
    text = card.value("text")
    if card.role != "divider" or not text.text or text.is_written:
        return card
    heading, line_end, lines = text.text.partition("\n")
    total = words.say("{n} card|{n} cards", n=int(re.sub(r"\D", "", heading)))
    lines = _LISTED_CARD.sub(lambda line: line[1] + names.get(line[2], line[2]), lines)
    listing = f"**{total}**{line_end}{lines}"
    return replace(card, fields={**card.fields, "text": text._replace(text=listing)})
