"""What a manifest may hold."""

from dataclasses import field
from typing import Annotated

from pnp.cardlists.source import CardFields, Source, TextFormat
from pnp.manifest.game_box import GameBoxBlock
from pnp.manifest.vocabulary import KeywordBlock, StyleBlock
from pnp.model.deck import BLANK, TokenBoxPlace, Value
from pnp.model.findings import Invalid, Place
from pnp.model.languages import parse_language
from pnp.model.printing import PrintSettings
from pnp.model.units import parse_distance, parse_number
from pnp.project.nodes import ListNode, MapNode
from pnp.project.schema import Format, Since
from pnp.project.settings_block import SettingsBlock


def _parse_ems(text: str, least: float, most: float) -> float:
    ems = parse_number(text.removesuffix("em").rstrip("% ")) / (100 if "%" in text else 1)
    if not least <= ems <= most:
        raise Invalid(f"'{text}' is out of range", f"Write from {least:.0%} to {most:.0%} of the type size.")
    return ems


def parse_icon_scale(text: str) -> float:
    return _parse_ems(text, 0.25, 4)


def parse_icon_baseline(text: str) -> float:
    return _parse_ems(text, -1, 1)


class TintedIcon(SettingsBlock):
    place: Place
    file: Annotated[Value, "The picture, or an {icon} of pnp's or of a set"] = BLANK
    tint: Annotated[Value, "A colour, or `text` to match the text round it"] = BLANK
    scale: Annotated[float, parse_icon_scale, "Its height in text, as in 120%"] = 1
    baseline: Annotated[float, parse_icon_baseline, "How far it is raised in text, as in 10% or -10%"] = 0


class FontFiles(SettingsBlock):
    regular: Value
    bold: Value = BLANK
    italic: Value = BLANK
    bold_italic: Value = BLANK


class LintBlock(SettingsBlock):
    ignore: Annotated[tuple[Value, ...], "Codes of findings to silence"] = ()


class BoxBlock(SettingsBlock):
    """A tuck box. Other keys are fields for its panels' layout."""

    place: Place
    rest: MapNode
    sleeved: Annotated[bool, "Whether the cards are in sleeves"] = False
    thickness: Annotated[float | None, parse_distance, "The thickness of one card"] = None
    stack: Annotated[float | None, parse_distance, "The measured height of the whole stack"] = None


class EachBlock(SettingsBlock):
    """A card for every combination of some values."""

    place: Place
    each: Annotated[MapNode, "Fields, each with its values: rank: [A, 2..10]. The last changes fastest"]
    card: Annotated[MapNode | None, "Further fields, which may use the others: {{ rank }}"] = None


class EditionBlock(SettingsBlock):
    """A part of the game that is printed by itself, such as an expansion."""

    where: Annotated[
        dict[Value, Value | ListNode | None], "Its cards: fields, each with a value or a list of values"
    ] = field(default_factory=dict)
    name: Annotated[Value, "Its name, if not the deck's"] = BLANK
    version: Annotated[str, "Its version, if not the deck's"] = ""
    defaults: Annotated[CardFields | None, "Fields for every card of it, in place of the deck's"] = None
    rules: Annotated[Value, "Its own rules file, or none"] = BLANK
    rulebook: Annotated[Value, "Its own rulebook, or none"] = BLANK
    box: Annotated[bool | BoxBlock | None, "Its tuck box: true, false, or what differs from the deck's"] = (
        None
    )
    token_box: Annotated[TokenBoxPlace | None, "Where its tokens' box goes, if not as for the deck"] = None
    game_box: Annotated[bool | GameBoxBlock | None, "Its box with a lid, likewise"] = None


class Manifest(SettingsBlock):
    """A pnp deck. Known fields may stand beside these keys, and every card inherits them."""

    place: Place
    rest: MapNode
    format: Format = 1
    text_format: Annotated[TextFormat, Since(2)] = 2
    name: Annotated[Value, "The deck's name; its slug names the output folder"]
    version: Annotated[str, "Printed in the margin of each sheet"] = ""
    language: Annotated[str, parse_language, Since(2), "The language of its words, such as en or pt-BR"] = ""
    author: Annotated[str, Since(2), "Who made the game"] = ""
    credits: Annotated[tuple[str, ...], Since(2), "Whom else to credit, a line for each"] = ()
    cards: Annotated[list[Value | CardFields], "Cards, and files of cards"] = field(default_factory=list)
    types: Annotated[dict[Value, CardFields], "Fields for every card of a type"] = field(default_factory=dict)
    defaults: Annotated[CardFields | None, "Fields of your own for every card"] = None
    unlisted: Annotated[
        tuple[str, ...], Since(2), "Fields that a layout prints only where it names them"
    ] = ()
    tables: Annotated[dict[Value, Value | ListNode | Source], "Named rows, or a file of them"] = field(
        default_factory=dict
    )
    reference: Annotated[list[Value | CardFields], "Player aids, and files of them"] = field(
        default_factory=list
    )
    tokens: Annotated[list[Value | CardFields], "Tokens, and files of them"] = field(default_factory=list)
    boards: Annotated[list[Value | CardFields], Since(2), "Boards and mats, and files of them"] = field(
        default_factory=list
    )
    standees: Annotated[list[Value | CardFields], Since(2), "Figures that stand, and files of them"] = field(
        default_factory=list
    )
    dice: Annotated[list[Value | CardFields], Since(2), "Dice, and files of them"] = field(
        default_factory=list
    )
    dividers: Annotated[list[Value | CardFields], Since(2), "Dividers, files of them, or {by: FIELD}"] = (
        field(default_factory=list)
    )
    pads: Annotated[list[Value | CardFields], Since(2), "Score sheets, and files of them"] = field(
        default_factory=list
    )
    icons: Annotated[dict[str, Value | TintedIcon], "Pictures for {name} in any text"] = field(
        default_factory=dict
    )
    icon_sets: Annotated[dict[Value, Value], Since(2), "Iconify collections, for {set:name} in any text"] = (
        field(default_factory=dict)
    )
    fonts: Annotated[dict[str, Value | FontFiles], "Fonts by the names that layouts use: body, title"] = (
        field(default_factory=dict)
    )
    fallback_fonts: Annotated[tuple[Value, ...], "Fonts for the characters that the others lack"] = ()
    keywords: Annotated[
        dict[Value, Value | KeywordBlock | None],
        Since(2),
        "Words of the rules, written [Ambush 2] in any text",
    ] = field(default_factory=dict)
    text_styles: Annotated[
        dict[Value, StyleBlock], Since(2), "Looks for some words, written <warn>Exile</warn> in any text"
    ] = field(default_factory=dict)
    replace: Annotated[MapNode | None, "Your own codes in card text, and what each stands for"] = None
    print: Annotated[PrintSettings, "How the sheets are printed"] = field(default_factory=PrintSettings)
    lint: LintBlock = field(default_factory=LintBlock)
    rules: Annotated[Value, "The rules file, if it is not rules.yaml"] = BLANK
    rulebook: Annotated[Value, "The rulebook, if it is not rulebook.md"] = BLANK
    box: Annotated[bool | BoxBlock, "A tuck box: true, or its settings"] = False
    token_box: Annotated[
        TokenBoxPlace | None,
        Since(2),
        "A small box for the tokens: apart from the tuck box, inside it, or none",
    ] = None
    game_box: Annotated[bool | GameBoxBlock, Since(2), "A box with a lid: true, or its settings"] = False
    editions: Annotated[
        dict[Value, EditionBlock | None], Since(2), "Parts that are printed by themselves, with --edition"
    ] = field(default_factory=dict)
