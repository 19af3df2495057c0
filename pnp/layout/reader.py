"""The one way in which laying out a side learns anything of the rest of the deck."""

from collections.abc import Iterable, Mapping

from pnp.art.library import Found, FoundIcon
from pnp.expressions.catalogue import Catalogue, Rows
from pnp.expressions.values import Result, TableRow, Translatable, as_shown, phrases_in, text_of, with_phrase
from pnp.layout.assets import Assets
from pnp.model.colour import Colour
from pnp.model.deck import BLANK, Deck, Icon, Value
from pnp.model.findings import Invalid, Place
from pnp.model.names import key
from pnp.model.translation import Phrase
from pnp.project.cache import Cache, noted
from pnp.text.families import Family
from pnp.text.looks import USUAL_TYPOGRAPHY, Typography
from pnp.text.markup import Spans, need_looking_up
from pnp.text.paragraph import Paragraph
from pnp.text.vocabulary import LookedUp


class DeckReader:
    """Each answer is noted in `cache`, which thereby knows when a side has to be laid out again."""

    def __init__(self, deck: Deck, assets: Assets, cache: Cache) -> None:
        self._deck, self._assets, self._catalogue, self.cache = deck, assets, Catalogue(deck), cache
        #: What the side that is being laid out has printed, each with the place of its element.
        self.phrases: dict[tuple[Phrase, Place], None] = {}
        cache.begin_round(self)

    @noted
    def labels(self, of_back: bool) -> Mapping[str, str]:
        """Return the name of each field as typed, by its `key`."""
        return self._catalogue.back_labels if of_back else self._catalogue.face_labels

    def about_deck(self, on_back: bool, name: str) -> Result:
        return self._about_deck(on_back, name)[0]

    @noted
    def _about_deck(self, on_back: bool, name: str) -> tuple[Result, Value]:
        """The result alone would be equal to one that is translated otherwise."""
        row = self._catalogue.about_deck_on_back if on_back else self._catalogue.about_deck
        return row[name], row.fields.get(key(name), BLANK)

    @noted
    def phrase(self, context: str, text: str) -> Phrase | None:
        """Return None unless the deck is translated, and the text has words."""
        return self._deck.translation.phrase(context, text) if self._deck.translation else None

    def show(self, pieces: Iterable[Result], place: Place) -> list[Result]:
        """Return what the element at `place` prints for some pieces of text, and keep their phrases."""
        shown: list[Result] = []
        for text in map(text_of, pieces):
            self.phrases.update(((phrase, place), None) for phrase in phrases_in(text))
            shown += text.shown if isinstance(text, Translatable) else [as_shown(text)]
        return shown

    def show_text(self, context: str, text: str, place: Place) -> str:
        """The same for a text that is no value, such as a heading."""
        [shown] = self.show([with_phrase(text, self.phrase(context, text))], place)
        return text_of(shown)

    @noted
    def table(self, name: str) -> Rows:
        return self._catalogue.table(name)

    @noted
    def matching(self, table: str, column: str, wanted: str | float) -> tuple[TableRow, ...]:
        return self._catalogue.matching(table, column, wanted)

    @noted
    def matching_left_out(self, table: str, column: str, wanted: str | float) -> tuple[TableRow, ...]:
        return self._catalogue.matching_left_out(table, column, wanted)

    @noted
    def has_table(self, name: str) -> bool:
        return key(name) in self._deck.tables

    @noted
    def place_in_table(self, name: str, row: int, column: str) -> Place:
        """Only a side that has a fault there asks this, and so is laid out again when the row moves."""
        table = self._deck.tables.get(key(name))
        rows = table.rows if table else [card.all_fields for card in self._deck.unfiltered.cards]
        fields = rows[row] if row < len(rows) else {}
        value = fields.get(column) or next(iter(fields.values()), BLANK)
        return value.place if value.is_written else (table or self._deck).place

    @noted
    def has_icon(self, name: str) -> bool:
        return key(name) in self._deck.icons

    @noted
    def icon_settings(self, name: str) -> tuple[str, float, float]:
        """Return an icon's `tint` as typed, its `scale` and its `baseline`."""
        icon = self._deck.icons.get(key(name), Icon(BLANK))
        return icon.tint.text, icon.scale, icon.baseline

    @noted
    def picture(self, name: str, tint: Colour | None) -> Found:
        return self._assets.art.picture(name, tint)

    @noted
    def loses_ground(self, name: str) -> bool:
        return self._assets.art.loses_ground(name)

    @noted
    def family(self, name: str) -> Family:
        return self._assets.family(name)

    @noted
    def format(self) -> int:
        return self._deck.format

    @noted
    def language(self) -> str:
        return self._deck.language

    @noted
    def draft_mark(self) -> str:
        return self._assets.words.say("draft")

    @noted
    def looked_up(self, spans: Spans, reminders: bool) -> LookedUp:
        return self._assets.vocabulary.looked_up(spans, reminders)

    def paragraph(
        self, spans: Spans, font: str, colour: Colour, typography: Typography = USUAL_TYPOGRAPHY
    ) -> Paragraph:
        """A paragraph is too particular to be worth keeping, so what it is made of is noted instead."""
        paragraph = self._assets.paragraph(spans, font, colour, typography)
        self._fonts(font)
        if need_looking_up(spans):
            spans = self.looked_up(spans, typography.reminders).spans
        for span in spans:
            if span.icon:
                self.icon(span.text, span.style.colour or colour, bool(span.number))
            if span.style.font:
                self._fonts(span.style.font)
        for grapheme in paragraph.borrowed:
            self._borrowed_font(grapheme)
        return paragraph

    @noted
    def _fonts(self, name: str) -> tuple[Family | str, ...]:
        try:
            return self._assets.family(name), self._deck.language, *self._assets.fallbacks
        except Invalid as problem:
            return str(problem), self._deck.language, *self._assets.fallbacks

    @noted
    def icon(self, name: str, colour: Colour, has_number: bool) -> FoundIcon:
        return self._assets.art.icon(name, colour, has_number)

    @noted
    def _borrowed_font(self, grapheme: str) -> str:
        return self._assets.typesetter.borrowed_font(grapheme)
