"""Whether a side looks different for some reason besides its card's own fields, and what that may be."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple, Protocol

from pnp.analysis.changes.fields import written_values
from pnp.model.deck import Card
from pnp.model.face import Face, Picture, Text, marks
from pnp.model.names import key

FaceOrBack = Literal["face", "back"]


class SideLook(NamedTuple):
    #: Several for a die, or where a text runs on. Each has its fingerprint.
    faces: tuple[Face, ...]
    #: The name of its layout, and the text of that and of each that it extends.
    layout: str
    layout_text: str
    #: False if a fault, such as a missing picture, kept it from being drawn as it was meant.
    is_whole: bool

    @property
    def fingerprint(self) -> str:
        return "+".join(face.fingerprint for face in self.faces)


class Looks(Protocol):
    """One version's layouts, tables, keywords, fonts and art."""

    def of(self, card: Card, side: FaceOrBack) -> SideLook:
        """Return a side of one of its components."""

    def with_fields_of(self, card: Card, other: Card, side: FaceOrBack) -> SideLook | None:
        """Return that side as it would be with the fields of another version's card, if they can be drawn."""


class Cause(NamedTuple):
    what: Literal["picture", "keyword", "table", "layout", "fonts"]
    name: str = ""


class LookChange(NamedTuple):
    side: FaceOrBack
    #: Fingerprints.
    before: str
    after: str
    causes: tuple[Cause, ...]


class Versioned(NamedTuple):
    """A component, with the version that it belongs to."""

    card: Card
    looks: Looks


def changed_look(
    old: Versioned, new: Versioned, side: FaceOrBack, keywords: Collection[str], tables: Collection[str]
) -> LookChange | None:
    """`keywords` and `tables` are the names of those that differ."""
    before, after = old.looks.of(old.card, side), new.looks.of(new.card, side)
    if before.fingerprint == after.fingerprint or not (before.is_whole and after.is_whole):
        return None
    # What a field's change does to a card has been said already. So the same fields are drawn both ways.
    if unedited := new.looks.with_fields_of(new.card, old.card, side):
        compared = before, unedited
    elif edited := old.looks.with_fields_of(old.card, new.card, side):
        compared = edited, after
    elif old.card.role != new.card.role:
        return None
    else:
        # Neither version can draw the other's fields, as when a column was renamed. Only a sure cause counts.
        found = _causes(before, after, new.card, keywords, tables)
        sure = tuple(each for each in found if _is_sure(each, before))
        return LookChange(side, before.fingerprint, after.fingerprint, sure) if sure else None
    if compared[0].fingerprint == compared[1].fingerprint:
        return None
    causes = tuple(_causes(*compared, new.card, keywords, tables))
    return LookChange(side, before.fingerprint, after.fingerprint, causes)


def _causes(
    before: SideLook, after: SideLook, card: Card, keywords: Collection[str], tables: Collection[str]
) -> Iterator[Cause]:
    if is_laid_out_anew := before.layout_text != after.layout_text:
        yield Cause("layout", after.layout or before.layout)
    texts = [key(value.text) for value in written_values(card).values()]
    texts.append(key(after.layout_text))
    for name in keywords:
        if any(re.search(rf"\[[_*]*{re.escape(key(name))}(?![^\W\d_])", text) for text in texts):
            yield Cause("keyword", name)
    for name in tables:
        if key(name) in texts or re.search(rf"(?<![^\W_]){re.escape(key(name))}(?![^\W_])", texts[-1]):
            yield Cause("table", name)
    was, now = _pictures(before), _pictures(after)
    for name, picture in now.items():
        # A new layout may well bring new pictures, which are no news of their own.
        if was.get(name, picture if is_laid_out_anew else None) != picture:
            yield Cause("picture", name)
    if not is_laid_out_anew and not (_fonts(before) <= _fonts(after) or _fonts(after) <= _fonts(before)):
        yield Cause("fonts")


def _is_sure(cause: Cause, before: SideLook) -> bool:
    """Other fields may bring other fonts and pictures with them."""
    return cause.name in _pictures(before) if cause.what == "picture" else cause.what != "fonts"


def _pictures(look: SideLook) -> Mapping[str, set[str]]:
    """An icon may be there in several colours."""
    pictures: dict[str, set[str]] = {}
    for item in _drawn(look):
        if isinstance(item, Picture) and item.art.name:
            pictures.setdefault(item.art.name, set()).add(item.art.key)
    return pictures


def _fonts(look: SideLook) -> set[str]:
    return {run.words[0].font.key for item in _drawn(look) if isinstance(item, Text) for run in item.runs}


def _drawn(look: SideLook) -> Iterator[object]:
    return (mark.item for face in look.faces for mark in marks(face.items))
