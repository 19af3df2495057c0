"""Tries a changed layout on the card in hand, so that a bad value is refused before it is written."""

from collections.abc import Iterator

from pnp.expressions.compiler import is_template
from pnp.layout.editing.draft import Draft
from pnp.model.findings import Invalid
from pnp.project.editing.edits import Data
from pnp.project.linked_pictures import is_not_pulled
from pnp.studio.screens.design.layout_edits import OpenLayout
from pnp.studio.screens.design.settings_values import BARE, SideValues

#: These are wrong on every card, even where the element is left out of this one.
_MISSPELT = ("unknown-field", "unknown-table")
#: Text that overflows is not among them: it may be a step on the way to a good design.
_BAD_VALUES = (*_MISSPELT, "bad-value", "bad-expression", "bad-layout", "missing-font")
#: A column may name a picture that is yet to be drawn, but a name that is typed here should be right.
_BAD_FILES = ("missing-art", "outside-project")


def check_unchanged(now: Data, was: str | None, label: str) -> None:
    """An edit may have waited, as for a locked file, while something else changed its setting."""
    if was is not None and not (isinstance(now, str) and now.strip() == was.strip()):
        raise Invalid(f"{label} has been changed meanwhile", "Look at it as it is now, and change it again.")


def check_names(values: SideValues, name: str, value: "Data | None") -> None:
    """Raise `Invalid` if a value's expressions name a column or a table that there is none of."""
    for text in _texts(value or ""):
        if text and values.is_reached and (name in BARE or is_template(text)):
            try:
                values.result(text, bare=name in BARE)
            except Invalid as problem:
                if problem.code in _MISSPELT:
                    raise


def check_drawing(layout: OpenLayout, draft: Draft, name: str, value: "Data | None") -> None:
    """Raise `Invalid` if a change breaks the layout, or brings this side an error that it did not have."""
    draft.check_against(layout.draft)
    # A condition only shows or hides, and must not be blamed for what it uncovers.
    if draft.faults or name == "when":
        return
    codes = _BAD_VALUES if any(map(is_template, _texts(value or ""))) else (*_BAD_VALUES, *_BAD_FILES)
    errors = [each for each in layout.drawn_with(draft)[1] if each.severity == "error" and each.code in codes]
    # A link can be fetched only once it has been saved.
    errors = [each for each in errors if not is_not_pulled(each)]
    if not errors:
        return
    known = {each.message for each in layout.drawn_with(layout.draft)[1]}
    for error in errors:
        if error.message not in known:
            # Any further line gives a place in a file that has not been written.
            raise Invalid(error.message, error.remedy.partition("\n")[0], error.code)


def _texts(value: Data) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
