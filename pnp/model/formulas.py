"""A spreadsheet program runs a cell that starts like a formula, unless an apostrophe comes first."""

import re

_FORMULA = re.compile(r"'*\s*[=+@-]")


def with_guard(text: str) -> str:
    """Return a text as a CSV cell that stays text."""
    return f"'{text}" if _FORMULA.match(text) else text


def without_guard(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
