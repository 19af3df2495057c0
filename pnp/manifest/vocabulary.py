"""A manifest's `keywords` and `text_styles` are read and checked."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated

from pnp.model import limits
from pnp.model.colour import Colour, parse_colour
from pnp.model.deck import BLANK, Value
from pnp.model.findings import Finding, Invalid, error, too_large
from pnp.model.names import key
from pnp.model.text_styles import Caps, Keyword, TextStyle
from pnp.model.units import Length, parse_length
from pnp.project.settings_block import SettingsBlock

_KEYWORD_NAME = re.compile(r"[^\W\d_][^\[\]\n]*")
_STYLE_NAME = re.compile(r"[^\W\d_][\w-]*")
_TAGS = ("b", "i", "strong", "em", "br")


def parse_style_size(text: str) -> Length:
    size = parse_length(text, bare=1)
    if not ((1 <= size.points <= 1000 and not size.share) or (0.25 <= size.share <= 10 and not size.points)):
        raise Invalid(f"'{text}' is not a size of type", "Write from 1pt to 1000pt, or from 25% to 1000%.")
    return size


class StyleBlock(SettingsBlock):
    """How some words differ from those round them."""

    colour: Annotated[Colour | None, parse_colour] = None
    font: Annotated[Value, "body, title, a name under fonts, a family or a file"] = BLANK
    size: Annotated[Length | None, parse_style_size, "Such as 11pt or 120%"] = None
    bold: bool | None = None
    italic: bool | None = None
    caps: Caps | None = None
    underline: bool | None = None

    @property
    def style(self) -> TextStyle:
        font = self.font.text or None
        return TextStyle(self.colour, font, self.size, self.bold, self.italic, self.caps, self.underline)


class KeywordBlock(StyleBlock):
    """A word of the rules. With no style of its own, it is bold."""

    reminder: Annotated[Value, "What it means. {n} stands for what follows the keyword"] = BLANK
    text: Annotated[Value, "What is printed for it, if not its name"] = BLANK
    parameters: Annotated[tuple[str, ...], "Names for several values that follow it, in place of n"] = ()


def read_text_styles(blocks: Mapping[Value, StyleBlock]) -> tuple[dict[str, TextStyle], list[Finding]]:
    remedy = "Start with a letter, use no spaces, and take none of: b, i, strong, em, br."
    findings = [
        error("bad-value", name.place, f"'{name.text}' cannot be the name of a text style", remedy)
        for name in blocks
        if not _STYLE_NAME.fullmatch(name.text) or key(name.text) in _TAGS
    ]
    findings += _too_many(blocks, "text styles")
    return {key(name.text): block.style for name, block in blocks.items()}, findings


def read_keywords(
    blocks: Mapping[Value, Value | KeywordBlock | None],
) -> tuple[dict[str, Keyword], list[Finding]]:
    keywords, findings = {}, list(_too_many(blocks, "keywords"))
    for name, stated in blocks.items():
        block = KeywordBlock(reminder=stated) if isinstance(stated, Value) else stated or KeywordBlock()
        words = block.reminder.text + block.text.text
        style = block.style if block.style != TextStyle() else TextStyle(bold=True)
        parameters = block.parameters or (("n",) if "{n}" in words else ())
        reminder, text = block.reminder.text.strip(), block.text.text.strip()
        keywords[key(name.text)] = Keyword(name.text.strip(), style, reminder, text, parameters)
        findings += _check_keyword(name, parameters, words)
    return keywords, findings


def fonts_named(*blocks: object) -> tuple[Value, ...]:
    return tuple(block.font for block in blocks if isinstance(block, StyleBlock) and block.font.text)


def _check_keyword(name: Value, parameters: tuple[str, ...], words: str) -> Iterator[Finding]:
    if not _KEYWORD_NAME.fullmatch(name.text):
        remedy = "Start it with a letter, and leave out the brackets."
        yield error("bad-value", name.place, f"'{name.text}' cannot be the name of a keyword", remedy)
    if len(words) > limits.CHARACTERS_IN_A_REMINDER:
        most = limits.CHARACTERS_IN_A_REMINDER
        yield too_large("a keyword's texts have too many characters", most, "Shorten them.").at(name.place)
    for parameter in parameters:
        if not re.fullmatch(r"\w+", parameter):
            remedy = "Write one word for each, as in parameters: [amount, target]"
            yield error("bad-value", name.place, f"'{parameter}' cannot be the name of a parameter", remedy)


def _too_many(blocks: Mapping[Value, object], what: str) -> Iterator[Finding]:
    if len(blocks) > limits.KEYWORDS:
        yield too_large(f"there are too many {what}", limits.KEYWORDS, "Take some out.").at(
            [*blocks][-1].place
        )
