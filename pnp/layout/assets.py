"""Fonts and pictures, to hand for whatever sets text or places art."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pnp.art.library import ArtLibrary
from pnp.model.colour import BLACK, Colour
from pnp.model.deck import Deck, Typeface, Value
from pnp.model.face import Item
from pnp.model.findings import NOWHERE, Finding, Invalid, Place
from pnp.model.geometry import Box
from pnp.model.names import key
from pnp.model.text_styles import Keyword
from pnp.model.translation import HEADING, Phrase
from pnp.project.project import Project
from pnp.text.default_font import unpack_default_font
from pnp.text.drawing import Style
from pnp.text.families import DEFAULT, Family, family_from_files, find_family
from pnp.text.icons import IconArt
from pnp.text.keywords import glossary_entry
from pnp.text.looks import USUAL_TYPOGRAPHY, Typography
from pnp.text.markup import Span, Spans, need_looking_up, parse
from pnp.text.paragraph import Paragraph
from pnp.text.typesetter import Typesetter
from pnp.text.vocabulary import Vocabulary

_KEPT_PARAGRAPHS = 256


class Assets:
    """Those of a manifest, its project and pnp. `findings` are of its fonts, icon sets and keywords."""

    def __init__(self, deck: Deck, project: Project) -> None:
        unpack_default_font()
        self.art = ArtLibrary(project, deck)
        self.findings = list(self.art.icon_names.check_sets())
        self._project, self._format = project, deck.format
        self._translation = deck.translation
        #: Those that have gone through `show` and `show_heading`.
        self.phrases: list[Phrase] = []
        self.words = deck.own_words
        self._named: dict[str, Family] = {}
        for name, typeface in deck.fonts.items():
            self._named[name] = self._or_default(partial(self._typeface, typeface), typeface.regular)
        self._named.setdefault("title", self._named.setdefault("body", DEFAULT))
        self.fallbacks = tuple(
            self._or_default(partial(self.family, name.text), name) for name in deck.fallback_fonts
        )
        of_styles = {
            name.text: self._or_default(partial(self.family, name.text), name) for name in deck.style_fonts
        }
        self.typesetter = Typesetter(self.fallbacks, self.art.emoji, deck.language, of_styles.__getitem__)
        self.vocabulary = Vocabulary(deck.keywords, deck.text_styles)
        #: Many cards say the same in some place, such as their type or their cost.
        self._paragraphs: dict[tuple[Spans, str, Colour, Typography], Paragraph] = {}
        for name, place in deck.keyword_places.items():
            self.findings += self._check_keyword(deck.keywords[name], place)

    def family(self, name: str) -> Family:
        """Return a font by the manifest's name for it, its family name or its file, or raise `Invalid`."""
        return self._named.get(key(name)) or self._find(name, tuple(self._named))

    def parse(self, text: str, source: Value) -> Spans:
        """Read some text of the deck's, with the markup of the value that it comes from."""
        return parse(text, source.format_in(self._format))

    def show(self, value: Value) -> Spans:
        """Read a value, in the language that the deck is shown in."""
        self.phrases += value.phrases
        is_translated = any(phrase.target for phrase in value.phrases)
        return self.parse(value.shown if is_translated else value.markup or value.text, value)

    def show_heading(self, heading: str) -> Spans:
        phrase = self._translation and self._translation.phrase(HEADING, heading)
        return self.show(Value(heading, is_format_1=True, phrases=(phrase,) if phrase else ()))

    def paragraph(
        self,
        spans: Spans,
        font: str = "body",
        colour: Colour = BLACK,
        typography: Typography = USUAL_TYPOGRAPHY,
    ) -> Paragraph:
        """Shape text. Whatever could not be drawn as it was written is in the paragraph's `faults`."""
        asked = (spans, font, colour, typography)
        if (paragraph := self._paragraphs.get(asked)) is None:
            if len(self._paragraphs) == _KEPT_PARAGRAPHS:
                self._paragraphs.clear()
            paragraph = self._paragraphs[asked] = self._shaped(*asked)
        return paragraph

    def _shaped(self, spans: Spans, font: str, colour: Colour, typography: Typography) -> Paragraph:
        faults: list[Finding] = []
        if need_looking_up(spans):
            spans, problems = self.vocabulary.looked_up(spans, typography.reminders)
            faults += problems

        def icon(span: Span, own_colour: Colour | None) -> IconArt | None:
            art, problems = self.art.icon(span.text, own_colour or colour, bool(span.number))
            faults.extend(problems)
            return art

        try:
            family = self.family(font)
        except Invalid as problem:
            family = DEFAULT
            faults.append(problem.at(NOWHERE))
        paragraph = self.typesetter.paragraph(spans, family, icon, typography)
        paragraph.faults += tuple(faults)
        return paragraph

    def label(
        self, text: str, box: Box, style: Style, *, bold: bool = False, font: str = "body"
    ) -> list[Item]:
        """Set plain text of pnp's own, such as a caption, in the deck's `body` or `title` font."""
        return self.typesetter.label(text, box, style, bold=bold, family=self._named[font])

    def _check_keyword(self, keyword: Keyword, place: Place) -> list[Finding]:
        """Report a slip in its own texts where they were written, which its cards cannot do."""
        spans, faults = self.vocabulary.looked_up(glossary_entry(keyword), reminders=False)
        for icon in (span for span in spans if span.icon):
            faults += tuple(self.art.icon(icon.text, BLACK, bool(icon.number))[1])
        return [replace(fault, place=place) for fault in dict.fromkeys(faults) if not fault.file]

    def _find(self, name: str, suggestions: tuple[str, ...] = ()) -> Family:
        return self._project.remember(("font", name), partial(find_family, name, self._project, suggestions))

    def _typeface(self, typeface: Typeface) -> Family:
        if not (typeface.bold.text or typeface.italic.text or typeface.bold_italic.text):
            return self._find(typeface.regular.text)
        files = tuple(style.text for style in typeface)
        return self._project.remember(("font", files), partial(family_from_files, typeface, self._project))

    def _or_default(self, load: Callable[[], Family], name: Value) -> Family:
        try:
            return load()
        except Invalid as problem:
            self.findings.append(problem.at(name.place))
            return DEFAULT
