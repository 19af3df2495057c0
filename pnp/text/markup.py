"""Card text: `**bold**`, `*italic*`, `{icon}`, line breaks and backslash escapes. All else is literal.

Lists made for other tools hold a little HTML, so `<b>`, `<i>`, `<br>` and entities work too.
Format 2 adds `[Keyword]`, `<style>`, `- item`, `{icon:3}` and `{set:icon}`.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from pnp.model.text_styles import NO_STYLE, TextStyle


class Span(NamedTuple):
    """Text in one style, or the name of an icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    #: What is written inside its icon.
    number: str = ""
    #: A `mention` is a keyword that needs no value. `unpaired` is a tag or a bracket with no partner.
    #: A `tie` is a space at which no line ends.
    kind: Literal["", "keyword", "mention", "bullet", "unpaired", "tie"] = ""
    #: The names of the styles round it, from the outermost in. `vocabulary` turns them into `style`.
    style_names: tuple[str, ...] = ()
    style: TextStyle = NO_STYLE

    @property
    def needs_looking_up(self) -> bool:
        return bool(self.style_names) or self.kind in ("keyword", "mention", "unpaired")


Spans = tuple[Span, ...]

#: In a template, stands where a field's text goes. It is a Unicode noncharacter, so no text holds it.
SLOT = "\ufdd0"

_ENTITY = r"&(?:[A-Za-z][A-Za-z0-9]{1,31}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});"
_TAG = re.compile(r"(?ai:<(/?)(b|i|strong|em)\s*>)")
_LETTER = r"[^\W\d_]"
STYLE_NAME = rf"{_LETTER}[\w-]*"
_NAMED_TAG = re.compile(rf"<(/?)({STYLE_NAME})>")
_ICON_NAME = r"\w[\w ./+-]*"
_NUMBER_IN_AN_ICON = r"[-+−×xX]?(?:[0-9]{1,4}|\ufdd0)[+%]?|[-+−×]?[A-Z]|[?!*∞]"
_FORMAT_1 = (
    rf"\\(?P<escaped>[\\*{{}}<n]|{_ENTITY})|(?P<break><[bB][rR]\s*/?>)"
    rf"|(?P<tag>{_TAG.pattern})|(?P<entity>{_ENTITY})"
    rf"|(?<!\{{)\{{(?P<icon>{_ICON_NAME})\}}(?!\}})|(?P<stars>\*+)|(?P<slot>\ufdd0)"
)
_FORMAT_2 = (
    r"\\(?P<sign>[\[\]-])"
    rf"|\[(?P<keyword>(?:[ *]|{_TAG.pattern})*+(?:{_LETTER}|\ufdd0)[^\[\]\n]*)\]"
    rf"|(?P<unclosed>\[{_LETTER}\w*)"
    rf"|(?P<named_tag>{_NAMED_TAG.pattern})"
    rf"|(?<!\{{)\{{(?=[^{{}}]*:)(?P<long_icon>{_ICON_NAME}(?::{_ICON_NAME})??)"
    rf"(?:: ?(?P<number>{_NUMBER_IN_AN_ICON}))?\}}(?!\}})"
    r"|(?:^|(?<=[\n\r])|(?<=\\n)|(?<=[rR/]>)|(?<=<[bi]>)|(?<=\n</[bi]>))(?P<bullet> *- +)(?=\S)"
)
_TOKENS = {
    1: rf"(?=[\\<{{*&\ufdd0])(?:{_FORMAT_1})",
    2: rf"(?=[\\<{{*&\ufdd0\[-]|(?<! ) +-)(?:{_FORMAT_1}|{_FORMAT_2})",
}
_NEW_IN_FORMAT_2 = ("sign", "keyword", "unclosed", "named_tag", "long_icon", "bullet")
#: Each of these styles goes by the number of its asterisks, and any other by its name.
_ITALIC, _BOLD = 1, 2


@dataclass(slots=True, eq=False, repr=False)
class _Mark:
    """A row of asterisks, or a tag: how many asterisks stay literal, and the styles that close and open."""

    left: int
    closes: tuple[int | str, ...] = ()
    opens: tuple[int | str, ...] = ()


@cache
def _token_pattern(format: int) -> re.Pattern[str]:
    return re.compile(_TOKENS[format])


@lru_cache(maxsize=2048)
def parse(text: str, format: int = 1) -> Spans:
    return _parse(text.replace(SLOT, ""), format)


def escaped_for_format_2(text: str) -> str:
    """Return the text that means in format 2 what `text` does in format 1."""
    escaped, at = "", 0
    while match := _token_pattern(2).search(text, at):
        if any(match.group(*_NEW_IN_FORMAT_2)):
            # Only its first sign is escaped, and what follows is looked at afresh.
            start = text.index("-", match.start()) if match["bullet"] else match.start()
            escaped, at = f"{escaped}{text[at:start]}\\{text[start]}", start + 1
        else:
            escaped, at = escaped + text[at : match.end()], match.end()
    return escaped + text[at:]


def fill(template: str, fields: Sequence[Iterable[str]], template_format: int = 1, format: int = 1) -> Spans:
    """Parse a template whose `SLOT`s take `fields`, each a series of texts in `format`.

    Each text is parsed alone, so that its markup cannot pair up with another's or the template's.
    """
    spans: list[Span] = []
    waiting = iter(fields)
    for outer in _parse(template, template_format):
        if outer.text == SLOT and not outer.kind:
            for text in next(waiting):
                spans += inside(outer, parse(text, format))
        elif SLOT in outer.number:
            number = plain(parse("".join(next(waiting)))).strip()
            spans.append(outer._replace(number=number and outer.number.replace(SLOT, number)))
        elif SLOT in outer.text:
            keyword = re.sub(SLOT, lambda _: "".join(next(waiting)), outer.text).strip()
            spans += inside(outer, parse(f"[{keyword}]", 2)) if keyword else ()
        else:
            spans.append(outer)
    return tuple(spans)


def inside(outer: Span, spans: Spans) -> Spans:
    """Return `spans` as they are when they stand in the place of `outer`."""
    if outer.style_names:
        spans = tuple(span._replace(style_names=outer.style_names + span.style_names) for span in spans)
    return styled(spans, outer.bold, outer.italic)


def as_mentions(spans: Spans) -> Spans:
    """Let keywords go without their values, as where rules speak of them."""
    return tuple(span._replace(kind="mention") if span.kind == "keyword" else span for span in spans)


def styled(spans: Spans, bold: bool, italic: bool) -> Spans:
    if not bold and not italic:
        return spans
    return tuple([Span(span.text, span.bold or bold, span.italic or italic, *span[3:]) for span in spans])


def need_looking_up(spans: Spans) -> bool:
    # Most spans are of no kind and have no style, which is quicker to see.
    return any(span.needs_looking_up for span in spans if span.kind or span.style_names)


def plain(spans: Spans) -> str:
    """Return the words without their markup, with each icon as its name."""
    return "".join(f"{span.number} {span.text}" if span.number else span.text for span in spans)


class StyleTag(NamedTuple):
    """A tag such as `<b>`, `</em>` or `<warn>` that has its partner."""

    name: str
    opens: bool

    @property
    def style(self) -> int | str:
        return {"b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC}.get(self.name, self.name)

    @property
    def bold(self) -> bool:
        return self.style == _BOLD

    @property
    def is_named(self) -> bool:
        return isinstance(self.style, str)


def matched_tags(texts: Iterable[str], format: int = 1) -> dict[int, StyleTag]:
    """Return those of `texts` that are tags for a style and pair up, by their positions."""
    matched = {}
    unclosed: dict[str, list[int]] = {}
    for index, text in enumerate(texts):
        if not (tag := _TAG.fullmatch(text) or (_NAMED_TAG.fullmatch(text) if format > 1 else None)):
            continue
        name = tag[2].lower()
        if not tag[1]:
            unclosed.setdefault(name, []).append(index)
        elif unclosed.get(name):
            matched[unclosed[name].pop()] = StyleTag(name, opens=True)
            matched[index] = StyleTag(name, opens=False)
    return matched


@lru_cache(maxsize=256)
def _parse(text: str, format: int) -> Spans:
    if not _token_pattern(format).search(text):
        return (Span(text),) if text else ()
    if format > 1 and "</" in text:
        text = _token_pattern(format).sub(_with_emphasis_outside, text)
    return _spans(_tokens(text, format))


def _with_emphasis_outside(match: re.Match[str]) -> str:
    """A workbook's bold may cover only part of a keyword, as in `[<b>Ambush</b> 2]`."""
    if not match["keyword"]:
        return match[0]
    tags = [tag[0] for tag in _TAG.finditer(match[0])]
    opening, closing = (tag for tag in tags if "/" not in tag), (tag for tag in tags if "/" in tag)
    return "".join((*opening, _TAG.sub("", match[0]), *closing))


def _tokens(text: str, format: int) -> list[str | Span | _Mark]:
    tokens: list[str | Span | _Mark] = []
    unclosed: list[_Mark] = []
    at = 0
    matches = list(_token_pattern(format).finditer(text))
    tags = matched_tags((match[0] for match in matches), format) if "</" in text else {}
    for index, match in enumerate(matches):
        tokens.append(text[at : match.start()])
        at = match.end()
        if match["stars"]:
            tokens.append(
                _paired(len(match[0]), text[match.start() - 1 : match.start()], text[at : at + 1], unclosed)
            )
        elif tag := tags.get(index):
            tokens.append(_Mark(0, opens=(tag.style,)) if tag.opens else _Mark(0, closes=(tag.style,)))
        else:
            tokens.append(_meaning(match))
    return [*tokens, text[at:]]


def _meaning(match: re.Match[str]) -> str | Span:
    """Return what a token that needs no partner stands for."""
    match match.lastgroup:
        case "escaped" | "sign":
            return "\n" if match[0] == "\\n" else match[0][1:]
        case "break":
            return "\n"
        case "entity":
            return _character(match[0])
        case "icon":
            return Span(match["icon"], icon=True)
        case "long_icon" | "number":
            return Span(match["long_icon"], icon=True, number=match["number"] or "")
        case "slot":
            return Span(SLOT)
        case "keyword":
            return Span(match["keyword"], kind="keyword")
        case "named_tag" | "unclosed":
            return Span(match[0], kind="unpaired")
        case "bullet":
            return Span(match[0], kind="bullet")
    return match[0]


def _character(entity: str) -> str:
    """Return what an entity stands for, or else the entity as it was typed."""
    from html import unescape
    from html.entities import html5

    name = entity[1:]
    if name.startswith("#"):
        character = unescape(entity)
        is_a_character = character == "\n" or (character >= " " and character != "\ufffd")
        return character if is_a_character else entity
    if name not in html5 and name.isupper() and name.lower() in html5:
        # A layout that prints in capitals makes &EACUTE; of &eacute;.
        return html5[name.lower()].upper()
    return html5.get(name, entity)


def _paired(count: int, before: str, after: str, unclosed: list[_Mark]) -> _Mark:
    """Let a row of asterisks close what it can; the rest may open a style."""
    stars = _Mark(count)
    is_product = count == 1 and before.isalnum() and after.isalnum() and (before + after).isascii()
    # "*/*" is a creature's power and toughness.
    if count > 3 or is_product or (count == 1 and after == "/" and not unclosed):
        return stars
    while before.strip() and stars.left and unclosed:
        opener = unclosed[-1]
        if {opener.left, stars.left} == {1, 2} and after.strip() and not stars.closes and after.isalnum():
            break
        used = min(opener.left, stars.left, 2)
        opener.left, stars.left = opener.left - used, stars.left - used
        opener.opens, stars.closes = (*opener.opens, used), (*stars.closes, used)
        if not opener.left:
            unclosed.pop()
    # "5*, or 6*." has two footnote marks, and no italics.
    is_footnote = count == 1 and before.isalnum() and after in tuple(".,;:)!?")
    if stars.left and after.strip() and not is_footnote:
        unclosed.append(stars)
    return stars


def _spans(tokens: list[str | Span | _Mark]) -> Spans:
    spans: list[Span] = []
    opened: list[int | str] = []
    names: tuple[str, ...] = ()

    def add(text: str) -> None:
        span = Span(text, _BOLD in opened, _ITALIC in opened, style_names=names)
        if spans and spans[-1][1:] == span[1:] and spans[-1].text != SLOT:
            spans[-1] = span._replace(text=spans[-1].text + text)
        else:
            spans.append(span)

    for token in filter(None, tokens):
        if isinstance(token, str):
            add(token)
        elif isinstance(token, Span):
            text, _, _, icon, number, kind, *_ = token
            spans.append(Span(text, _BOLD in opened, _ITALIC in opened, icon, number, kind, names))
        else:
            for style in token.closes:
                del opened[len(opened) - 1 - opened[::-1].index(style)]
            if token.left:
                add("*" * token.left)
            opened += token.opens
            names = tuple([style for style in opened if isinstance(style, str)])
    return tuple(spans)
