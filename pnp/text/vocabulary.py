"""A deck's keywords and named styles are looked up: spans that name them become spans that can be set."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.model import limits
from pnp.model.findings import NOWHERE, Finding, Invalid, error, too_large
from pnp.model.names import excerpt, key, nearest, suggest
from pnp.model.text_styles import NO_STYLE, Keyword, TextStyle
from pnp.text.keywords import Use
from pnp.text.markup import Span, Spans, inside, parse

#: A deck may define these otherwise.
BUILT_IN_STYLES = {"u": TextStyle(underline=True), "reminder": TextStyle(italic=True)}


class LookedUp(NamedTuple):
    spans: Spans
    faults: tuple[Finding, ...] = ()


class Vocabulary:
    """Both mappings go by the `key` of each name."""

    def __init__(self, keywords: Mapping[str, Keyword], styles: Mapping[str, TextStyle]) -> None:
        translated = {key(each.translated_name): each for each in keywords.values() if each.translated_name}
        self._keywords, self._styles = {**translated, **keywords}, {**BUILT_IN_STYLES, **styles}
        self._first_words = {name.partition("_")[0] for name in self._keywords}
        names = (name for each in keywords.values() for name in (each.name, each.translated_name))
        self._longest_name = max((len(name.split()) for name in names), default=0)

    def looked_up(self, spans: Spans, reminders: bool) -> LookedUp:
        """Return spans that name nothing. A keyword that is used twice has its reminder once."""
        lookup = _Lookup(self)
        try:
            return LookedUp(lookup.spans(spans, NO_STYLE, reminders), tuple(dict.fromkeys(lookup.faults)))
        except Invalid as past_a_limit:
            return LookedUp((), (past_a_limit.at(NOWHERE),))

    def spelt_out(self, text: str, format: int) -> Spans:
        """Return a card's text for somewhere that cannot show styles."""
        return self.looked_up(parse(text, format), reminders=True).spans

    def use(self, typed: str) -> Use:
        """Read what stands between brackets, or raise `Invalid`."""
        words = typed.split()
        counts = range(min(len(words), self._longest_name), 0, -1)
        for count in counts:
            if keyword := self._keywords.get(key(name := " ".join(words[:count]))):
                if keyword.translated_name and key(name) != key(keyword.translated_name):
                    name = keyword.translated_name
                return Use(keyword, name, " ".join(words[count:]))
        names = [
            name for each in self._keywords.values() for name in (each.name, each.translated_name) if name
        ]
        near = next(filter(None, (nearest(" ".join(words[:count]), names) for count in counts)), None)
        remedy = f"Did you mean '{near}'?" if near else "Add it under keywords: in the manifest."
        remedy += f" To print the brackets, write \\[{excerpt(typed, 20)}]."
        raise Invalid(f"there is no keyword called '{excerpt(typed)}'", remedy, "unknown-keyword")

    def style(self, name: str) -> TextStyle:
        """Raises `Invalid` if there is none of that name."""
        if (style := self._styles.get(key(name))) is None:
            remedy = f"{suggest(name, self._styles)} To add one, list it under text_styles: in the manifest."
            remedy += f" To print the tag, write \\<{name}>."
            raise Invalid(f"there is no text style called '{name}'", remedy, "unknown-style")
        return style

    def check_unpaired(self, typed: str) -> list[Finding]:
        """A tag or bracket with no partner prints as typed, unless it is plainly meant as markup."""
        name = typed.strip("[</>")
        if typed.startswith("<") and key(name) in self._styles:
            remedy = f"Write <{name}> before the words and </{name}> after them."
            return [error("unknown-style", NOWHERE, f"'{typed}' has no partner", remedy)]
        if typed.startswith("[") and key(name).partition("_")[0] in self._first_words:
            remedy = f"Close it with ] on the same line. To print the bracket, write \\{typed}."
            return [error("bad-keyword", NOWHERE, f"'{typed}' has no closing bracket", remedy)]
        return []


class _Lookup:
    """Goes through one text. Raises `Invalid` past a limit, and keeps any other fault."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.faults: list[Finding] = []
        self._vocabulary = vocabulary
        self._reminded: set[tuple[Keyword, str]] = set()
        self._characters = 0

    def spans(self, spans: Spans, outer: TextStyle, reminders: bool) -> Spans:
        done: list[Span] = []
        for span in spans:
            style = self._style(span.style_names, span.style.within(outer))
            bare = span._replace(style_names=(), style=style)
            if span.kind in ("keyword", "mention"):
                done += self._keyword(bare, reminders)
            elif span.kind == "unpaired":
                self.faults += self._vocabulary.check_unpaired(span.text)
                done.append(bare._replace(kind=""))
            else:
                done.append(bare)
        return tuple(done)

    def _keyword(self, span: Span, reminders: bool) -> Spans:
        try:
            use = self._vocabulary.use(span.text)
            is_name_alone = span.kind == "mention" and bool(use.keyword.parameters) and not use.rest
            length = 0 if is_name_alone else use.length_of(use.keyword.text)
        except Invalid as problem:
            self.faults.append(problem.at(NOWHERE))
            return (span._replace(text=f"[{span.text}]", kind=""),)
        keyword = use.keyword
        self._count(length)
        heading = use.as_typed() if is_name_alone else use.heading()
        spans = self.spans(inside(span, heading), keyword.style.within(span.style), reminders=False)
        if not reminders or is_name_alone or not keyword.reminder or (keyword, use.rest) in self._reminded:
            return spans
        self._reminded.add((keyword, use.rest))
        self._count(use.length_of(keyword.reminder))
        style = self._vocabulary.style("reminder").within(span.style)
        return spans + self.spans((Span(" ("), *use.reminder(), Span(")")), style, reminders=False)

    def _style(self, names: tuple[str, ...], outer: TextStyle) -> TextStyle:
        if len(names) > limits.STYLES_WITHIN_STYLES:
            remedy = "Close each style where it ends."
            raise too_large("too many styles lie within each other", limits.STYLES_WITHIN_STYLES, remedy)
        style = outer
        for name in names:
            try:
                style = self._vocabulary.style(name).within(style)
            except Invalid as problem:
                self.faults.append(problem.at(NOWHERE))
        return style

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > limits.CHARACTERS_IN_A_TEXT:
            message = "keywords add too many characters to a text"
            raise too_large(message, limits.CHARACTERS_IN_A_TEXT, "Use fewer, or shorten their reminders.")
