"""Checks a translation against its source, and moves findings about its words to where they were written."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from pnp.layout.deck import DeckLayout, PrintedPhrase
from pnp.layout.phrases import keyword_phrases, printed_phrases
from pnp.manifest.translations.changes import earlier_rows
from pnp.manifest.translations.rulebooks import (
    is_mere_copy,
    lacks_rulebook,
    rulebook_version,
    translated_rulebook,
)
from pnp.model.deck import Card, Deck
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, note, warning
from pnp.model.names import counted, excerpt, key, listed
from pnp.model.translation import (
    EACH,
    LAYOUT,
    OWN_WORDS,
    PLACEHOLDER,
    TRANSLATOR,
    Phrase,
    Translation,
    TranslationRow,
    topic_of,
)
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.text.markup import parse
from pnp.text.vocabulary import Vocabulary

#: Faults that a text brings about by its length, or by what is in it.
_OF_THE_WORDS = """
    bad-keyword limit-exceeded missing-glyph missing-icon outside-safe-zone text-off-card text-overflow
    text-overlap text-too-small unknown-keyword unknown-style
"""
#: Up to this many texts with no translation each get their own finding.
_SEPARATELY = 5
#: A code page writes a question mark for each letter that it lacks, as in `Z?oto` and `????`.
_LOST_LETTERS = re.compile(r"\?[a-z]|(?<!\S)\?{3}")
_LINK = re.compile(r"\S+/\S+")
_NUMBER = re.compile(r"((?<![\w}])[-−–])?(\d+(?:[.,\xa0\u202f]\d+)*)")


def check_translation(deck: Deck, project: Project, layout: DeckLayout) -> Iterator[Finding]:
    """The deck must have been laid out, with its boxes and its rulebook."""
    assert deck.translation
    translation, phrases = deck.translation, printed_phrases(deck, layout)
    for phrase, cards in phrases.items():
        if entry := translation.entry_for(phrase.context, phrase.source):
            found = _check_likeness(phrase, entry.place, layout.assets.vocabulary, deck.format)
            yield from (_about(cards, finding) for finding in found)
    for cell in (each for each in translation.entries if not each.source):
        message = (
            f"'{excerpt(cell.target)}' is not printed, as there is no {topic_of(cell.context)} to translate"
        )
        yield warning("translation-differs", cell.place, message, "Fill in its source, or clear it.")
    yield from _check_untranslated(translation, phrases, deck)
    yield from _check_rulebook(deck, translation, project)


def _check_rulebook(deck: Deck, translation: Translation, project: Project) -> Iterator[Finding]:
    if not deck.rulebook:
        return
    place = Place(shown(deck.rulebook))
    if lacks_rulebook(deck):
        own = translated_rulebook(deck.rulebook, deck.language)
        message = f"the rulebook has no translation into {deck.language}, and is printed as it is"
        remedy = f"Copy it to {own.name}, and translate that."
        yield warning("missing-translation", place, message, remedy)
    try:
        version = rulebook_version(deck, project)
        if is_mere_copy(deck, project):
            message = "this is still a copy of the rulebook"
            yield warning("missing-translation", place, message, f"Translate it into {deck.language}.")
    except DeckError as problem:
        yield from problem.findings
        return
    if not version:
        return
    rows = [row for row in translation.entries if row.context == version.context]
    if not rows:
        message = f"pnp cannot tell whether this still follows {topic_of(version.context)}"
        remedy = f"Run pnp translate {deck.language}, which notes the version that it follows now."
        yield note("stale-translation", place, message, remedy)
    for row in rows:
        if row.is_stale or row.source != version.source:
            message = f"{topic_of(row.context)} has changed since it was translated"
            first = "" if row.source == version.source else f" run pnp translate {deck.language},"
            remedy = f"Bring {deck.rulebook.name} up to date,{first} and clear fuzzy at {row.place}"
            yield warning("stale-translation", place, message, remedy)


def at_translations(findings: Iterable[Finding], deck: Deck, layout: DeckLayout) -> Iterator[Finding]:
    """Move each finding about a translated text to its row, which is what has to be changed."""
    assert deck.translation
    by_card: dict[str, list[PrintedPhrase]] = {}
    for each in layout.phrases:
        by_card.setdefault(each.card_id, []).append(each)
    cards = {card.id: card for card in deck.components}
    for finding in findings:
        phrase = None
        if finding.code in _OF_THE_WORDS.split() and (card_id := next(iter(finding.card_ids), "")):
            text = cards[card_id].get(finding.cell) if card_id in cards else ""
            phrase = _culprit(finding, by_card.get(card_id, []), keyword_phrases(deck, text))
        rows = (deck.translation.entry_for(*each[:2]) for each in (phrase.in_rows if phrase else ()))
        row = next(filter(None, rows), None)
        yield replace(finding, place=row.place, cell="") if row else finding


def _culprit(
    finding: Finding, printed: Sequence[PrintedPhrase], of_keywords: Iterable[Phrase]
) -> Phrase | None:
    """Of the texts in a finding's field or element, return one that it quotes, or the longest."""
    suspects = [*of_keywords] + [
        phrase
        for phrase, _, place in printed
        if topic_of(phrase.context) == finding.cell or place == finding.place or str(place) == finding.cause
    ]
    quoted = re.findall(r"'([^']+?)…?'", finding.message)

    def likelihood(phrase: Phrase) -> tuple[bool, int]:
        shown = phrase.target or phrase.source
        return any(text in shown for text in quoted), len(shown)

    return max(suspects, key=likelihood, default=None)


def _about(cards: Sequence[Card], finding: Finding) -> Finding:
    ids = tuple(card.id for card in cards)
    return replace(finding, card=cards[0].label if len(cards) == 1 else None, card_ids=ids)


def _check_likeness(phrase: Phrase, place: Place, vocabulary: Vocabulary, format: int) -> Iterator[Finding]:
    about = f"the translation of '{excerpt(phrase.source)}'"
    if phrase.context.startswith((LAYOUT, EACH)) and not phrase.has_its_placeholders:
        wanted = " ".join(f"{{{{ {name} }}}}" for name in PLACEHOLDER.findall(phrase.source))
        remedy = f"Keep {wanted} as in the source, in any order." if wanted else "Take out the double braces."
        yield error("bad-translation", place, f"{about} has other placeholders than its source", remedy)
        return
    if _LOST_LETTERS.search(_LINK.sub("", phrase.target)) and not _LOST_LETTERS.search(phrase.source):
        message = f"{about} has question marks in place of letters: '{excerpt(phrase.target)}'"
        remedy = "Excel's plain CSV loses them. Type them again, and save the file as CSV UTF-8."
        yield error("translation-differs", place, message, remedy)
    if phrase.misfit:
        remedy = "Give it the same, or the card prints otherwise in this language."
        yield warning("translation-differs", place, f"{about} {phrase.misfit}", remedy)
    source, target = (signs_in(text, vocabulary, format) for text in (phrase.source, phrase.target))
    if difference := difference_of(source, target):
        remedy = "Give it the same icons, keywords and numbers, or the game plays otherwise in this language."
        yield warning("translation-differs", place, f"{about} {difference}", remedy)


def difference_of(source: Counter[str], target: Counter[str]) -> str:
    """Return such as `lacks {sword} and adds 3`, or "" if they are alike."""
    parts = {"lacks": source - target, "adds": target - source}
    return " and ".join(f"{verb} {listed(signs.elements())}" for verb, signs in parts.items() if signs)


def signs_in(text: str, vocabulary: Vocabulary, format: int) -> Counter[str]:
    """Count a text's icons, keywords and numbers, each as it is written in the source's language."""
    signs: Counter[str] = Counter()
    for span in parse(PLACEHOLDER.sub("0", text), format):
        words = span.text
        if span.icon:
            signs["{" + ":".join(filter(None, (key(span.text), span.number))) + "}"] += 1
            continue
        if span.kind == "keyword":
            with suppress(Invalid):
                use = vocabulary.use(span.text)
                values = sorted(signs_in(use.rest, vocabulary, format).elements())
                signs[f"[{' '.join((use.keyword.name, *values))}]"] += 1
                continue
        for minus, number in _NUMBER.findall(words):
            # Languages part their digits differently, and some have digits of their own.
            digits = "".join(str(int(sign)) for sign in number if sign.isdecimal())
            signs[f"-{digits}" if minus else digits] += 1
    return signs


def _check_untranslated(
    translation: Translation, phrases: Mapping[Phrase, Sequence[Card]], deck: Deck
) -> Iterator[Finding]:
    untranslated: dict[str, tuple[Phrase, list[Card]]] = {}
    for phrase, cards in phrases.items():
        if not phrase.target:
            untranslated.setdefault(phrase.source, (phrase, []))[1].extend(cards)
    entries = [each for each in translation.entries if each.context not in (OWN_WORDS, TRANSLATOR)]
    rows = {row.source: row for row in sorted(entries, key=lambda row: row.is_stale and bool(row.target))}
    printed = {phrase.source for phrase in phrases}
    earlier = earlier_rows(
        (phrase for phrase, _ in untranslated.values() if phrase.source not in rows),
        (row for row in entries if row.source not in printed and row.place.file == translation.file.file),
    )
    missing: list[tuple[Phrase, list[Card], TranslationRow | None]] = []
    update = f"pnp translate {translation.language}"
    for phrase, cards in untranslated.values():
        row = earlier.get(phrase) or rows.get(phrase.source)
        if not (row and row.target):
            missing.append((phrase, cards, row))
            continue
        message = f"'{excerpt(phrase.source)}' has changed since it was translated, so the source is printed"
        remedy = "Bring its target up to date, and clear its cell under fuzzy."
        remedy = remedy if row.source == phrase.source else f"Run {update}, which marks it.\n{remedy}"
        yield _about(cards, warning("stale-translation", row.place, message, remedy))

    for group in [missing] if len(missing) > _SEPARATELY else ([each] for each in missing):
        texts = listed((f"'{excerpt(phrase.source, 30)}'" for phrase, _, _ in group), _SEPARATELY)
        subject = f"{texts} has" if len(group) == 1 else f"{counted(len(group), 'text')} have"
        message = f"{subject} no translation into {translation.language}, so the source is printed"
        remedy = (
            "Fill in the target."
            if all(row for _, _, row in group)
            else f"Run {update}, and fill in the target."
        )
        _, cards, row = group[0]
        place = row.place if row else cards[0].place if cards else deck.place
        finding = warning(
            "missing-translation", place, message, remedy if len(group) == 1 else f"{texts}\n{remedy}"
        )
        yield _about(list(dict.fromkeys(card for _, cards, _ in group for card in cards)), finding)
