"""Warn about what another card program would act on, and pnp would print as it stands."""

import re
from collections.abc import Iterator, Sequence

from pnp.cardlists.context import ListContext
from pnp.cardlists.rows import CardRow
from pnp.cardlists.source import in_yaml, setting
from pnp.model.findings import Finding, warning
from pnp.model.names import counted, excerpt, listed

_PLACEHOLDER = (
    r"\{\{[^{}\n]{1,80}\}\}|\{%[^%\n]{1,80}%\}|<%[^%\n]{1,80}%>|\$\{[\w. ]{1,80}\}|<<[\w. ]{1,80}>>"
)
#: A word in angle brackets may be a game's own sign, so only what closes a tag or has a setting counts.
_CLOSING_TAG = r"</(?:span|div|font|p|u|s|sup|sub|small|big|center|ul|ol|li|a|h[1-6])>"
_OTHER_TAG = r"<(?:img|span|font|div) +\w+=[^<>]{1,200}>|\[/(?:b|i|u|color|size)\]"
#: By the format of the text. In format 2 a pair of tags is a style, and an unknown one is an error.
_TAGS = {1: f"(?i){_CLOSING_TAG}|{_OTHER_TAG}", 2: f"(?i){_OTHER_TAG}"}
_AS_ABOVE = "^"
#: Few lists have any of these, and the rest need no closer look.
_SIGNS = ("^", "{{", "{%", "${", "<", "[/")


def check_other_tools(rows: Sequence[CardRow], context: ListContext, text_format: int) -> Iterator[Finding]:
    """`rows` have had the designer's own codes replaced."""
    dittos, placeholders, tags = [], [], []
    directives: dict[str, CardRow] = {}
    for row in rows if _has_signs(rows) else ():
        for name, label in row.labels.items():
            if not (value := row.fields.get(name)):
                continue
            if name.startswith("@"):
                directives.setdefault(label, row)
            if value.text == _AS_ABOVE:
                dittos.append((label, value))
            elif found := re.search(_PLACEHOLDER, value.text):
                placeholders.append((found[0], value))
            elif not name.startswith("_") and (found := re.search(_TAGS[text_format], value.text)):
                tags.append((found[0], value))
    # A layout of the designer's own shows only the columns that it asks for.
    if directives and (not context.has_own_layout or context.layouts_mention("extras")):
        names = listed(f"'{label}'" for label in directives)
        message = f"printed as values of your own, though they look like another program's settings: {names}"
        line = f"skip_columns: [{', '.join(map(in_yaml, directives))}]"
        place = next(iter(directives.values())).place
        yield warning("other-tool", place, message, f"Delete or rename each column, or {setting(line)}.")
    if dittos:
        columns = listed(dict.fromkeys(f"'{label}'" for label, _ in dittos))
        message = f"'^' does not copy the cell above, in {counted(len(dittos), 'cell')} of {columns}"
        yield warning("other-tool", dittos[0][1].place, message, "Write the value out in each cell.")
    if placeholders:
        found_texts = listed(dict.fromkeys(f"'{excerpt(text)}'" for text, _ in placeholders))
        message = f"not filled in, in {counted(len(placeholders), 'cell')}: {found_texts}"
        remedy = "Write the words out, or give them under replace: in a deck.yaml."
        yield warning("other-tool", placeholders[0][1].place, message, remedy)
    if tags:
        found_texts = listed(dict.fromkeys(f"'{excerpt(text)}'" for text, _ in tags))
        message = (
            f"tags that pnp does not know print as typed, in {counted(len(tags), 'cell')}: {found_texts}"
        )
        remedy = "Remove them, or give them under replace: in a deck.yaml. <b>, <i> and <br> work."
        yield warning("other-tool", tags[0][1].place, message, remedy)


def _has_signs(rows: Sequence[CardRow]) -> bool:
    names = set().union(*(row.fields for row in rows))
    texts = "\n".join([value.text for row in rows for value in row.fields.values()])
    return any(name.startswith("@") for name in names) or any(sign in texts for sign in _SIGNS)
