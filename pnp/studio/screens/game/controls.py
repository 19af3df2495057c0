"""The forms of the Game screen as data: groups of controls, each for one setting of the manifest."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from pnp.manifest.editing.settings_file import SettingsFile, text_of
from pnp.manifest.palette import NEUTRAL
from pnp.model.address import Keys
from pnp.model.deck import Card, Deck, Value
from pnp.model.findings import NOWHERE
from pnp.model.kinds import Role
from pnp.model.names import key
from pnp.model.stock import Stock
from pnp.project.editing.edits import Data, Edit
from pnp.project.schema import settings_of, unwrap

ControlKind = Literal[
    "text", "lines", "values", "switch", "choice", "colour", "picture", "font", "layout", "tables"
]


class ControlChoice(NamedTuple):
    value: str
    hint: str = ""


@dataclass(frozen=True)
class FormControl:
    #: The keys of the mapping that it belongs to, and the rest of the way to its value.
    owner: Keys
    path: tuple[str, ...]
    label: str
    kind: ControlKind = "text"
    hint: str = ""
    #: What holds while it is not set.
    default: str = ""
    #: All that a `choice` may be. For any other kind, they are suggestions.
    choices: Sequence[ControlChoice] = ()
    #: Whether it waits under "More", as long as it is not set.
    is_rare: bool = False
    #: Its items are typed with commas between them, or for `lines` one to a line.
    is_list: bool = False
    #: It is part of an `each:`, so it may hold an expression, and any change may spoil some card.
    is_of_each: bool = False
    #: The setting that the owner stands for when it is a single value, as in `bone: bone.svg`.
    shorthand: str = ""
    #: Whether the owner means something with no settings at all, and so outlasts its shorthand.
    may_be_bare: bool = False
    #: Further edits, which are made whenever it is given a value.
    also: Sequence[Edit] = ()
    #: Whether a picture may be picked for it, although it takes any text.
    takes_picture: bool = False
    #: Given a new value, it returns the other files that must change with it.
    following: Callable[[str], dict[Path, bytes]] | None = None
    #: Given for the control of the owner's own name, in place of a path. It saves the new name.
    rename: Callable[[str], None] | None = None

    @property
    def keys(self) -> Keys:
        return (*self.owner, *self.path)

    @property
    def _is_lines(self) -> bool:
        return self.is_list and self.kind == "lines"

    def value(self, file: SettingsFile) -> str:
        if self.rename:
            return str(self.owner[-1])
        owner = file.get(*self.owner)
        data = owner if self._is_whole_owner(owner) else file.get(*self.keys)
        text = "\n".join(map(text_of, data)) if self._is_lines and isinstance(data, list) else text_of(data)
        if self.kind == "switch":
            return "true" if key(text) in ("true", "yes", "on") else "false"
        return text or (self.default if self.kind == "choice" else "")

    def edit(self, file: SettingsFile, text: str) -> Edit:
        owner, data = file.get(*self.owner), self._data(file, text)
        if self._is_whole_owner(owner):
            return file.put(self.owner, data) if text or self.may_be_bare else file.remove(self.owner)
        if not text:
            return file.remove(self.keys, keep=len(self.owner))
        if isinstance(owner, str) and owner:
            for step in reversed(self.path[1:]):
                data = {step: data}
            return file.put(
                self.owner, {**({self.shorthand: owner} if self.shorthand else {}), self.path[0]: data}
            )
        return file.put(self.keys, data)

    def _is_whole_owner(self, owner: Data) -> bool:
        return isinstance(owner, str) and self.path in ((self.shorthand,), ())

    def _data(self, file: SettingsFile, text: str) -> Data:
        if self._is_lines and text:
            return [*text.split("\n")]
        if "," in text and (self.is_list or isinstance(file.get(*self.keys), list)):
            return [item.strip() for item in text.split(",") if item.strip()]
        return text


class ShownSide(NamedTuple):
    card: Card
    is_back: bool = False
    #: The edition to draw it in, if not the one that is chosen.
    deck: Deck | None = None


@dataclass(frozen=True)
class FormGroup:
    """The controls for one thing, such as a type or a token."""

    keys: Keys
    title: str
    controls: Sequence[FormControl]
    #: What to draw beside it. The first is also its thumbnail.
    sides: Sequence[ShownSide] = ()
    note: str = ""
    can_remove: bool = False
    #: What only its own section's script uses.
    more: dict[str, Any] = field(default_factory=dict)


def described(cls: type, owner: Keys, name: str, **changes: Any) -> FormControl:
    """Return the control for a setting of one of the manifest's dataclasses."""
    hint = settings_of(cls)[name].hint
    extras = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    description = next((extra for extra in extras if isinstance(extra, str)), "").replace("`", "")
    inner, _ = unwrap(hint)
    control = FormControl(owner, (name,), label_of(name), hint=description)
    if inner is bool:
        control = replace(control, kind="switch")
    elif get_origin(inner) is Literal:
        control = replace(control, kind="choice", choices=choices_of(get_args(inner)))
    return replace(control, **changes)


def label_of(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def choices_of(values: Iterable[str]) -> list[ControlChoice]:
    return [ControlChoice(value) for value in values]


def shape_control(owner: Keys, default: str) -> FormControl:
    choices = choices_of(("rounded", "square", "circle", "hex"))
    return FormControl(owner, ("shape",), "Shape", "choice", default=default, choices=choices)


def orientation_control(owner: Keys, default: str = "portrait") -> FormControl:
    choices = choices_of(("portrait", "landscape"))
    return FormControl(owner, ("orientation",), "Orientation", "choice", default=default, choices=choices)


def other_controls(
    file: SettingsFile, owner: Keys, known: Iterable[FormControl], within: tuple[str, ...] = ()
) -> list[FormControl]:
    """Return a control for each further field that is written in a mapping, so that none is out of sight."""
    taken = {key(".".join(control.path)) for control in known}
    kinds: dict[str, ControlKind] = {
        "text": "lines",
        "art": "picture",
        "border": "colour",
        "layout": "layout",
    }
    controls = []
    for name, data in file.entries(*owner, *within).items():
        members = data if isinstance(data, list) else [data]
        is_plain = all(isinstance(member, str) for member in members) and key(name).split(".")[0] != "back"
        if is_plain and key(".".join((*within, name))) not in taken:
            kind = kinds.get(key(name), "lines" if "\n" in text_of(data) else "text")
            controls.append(FormControl(owner, (*within, name), label_of(name), kind))
    return controls


def specimen(role: Role, stock: Stock, label: str, **fields: str) -> ShownSide:
    """Return a made-up component, to show what no card may show yet."""
    values = {name: Value(text) for name, text in {"border": NEUTRAL, **fields}.items()}
    return ShownSide(Card("pnp.specimen", label, 1, NOWHERE, values, {}, stock, role))


def both_sides(cards: Sequence[Card], deck: Deck | None = None) -> list[ShownSide]:
    """Return the face and the back of the first, if there is one."""
    return [ShownSide(card, is_back, deck) for card in cards[:1] for is_back in (False, True)]
