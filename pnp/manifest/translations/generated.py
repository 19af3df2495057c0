"""What `each:` worked out, such as `7 of Hearts`, is translated by its pattern and its values."""

import re
from collections.abc import Callable

from pnp.model.deck import Fields, Value
from pnp.model.translation import EACH, PLACEHOLDER, Phrase, Translation, topic_of


def is_worked_out(value: Value) -> bool:
    """Of a card that `each:` made, only the values that are written as they are have an address."""
    return not (value.keys or value.column or value.is_source or value.items)


def composed(
    whole: Phrase, fields: Fields, translation: Translation, phrase_of: Callable[[str, str], Phrase | None]
) -> Phrase:
    """Return a phrase as its parts translate it, unless it has a row of its own.

    `fields` are its card's, and `phrase_of` gives the phrase of a field's text.
    """
    row = translation.entry_for(whole.context, whole.source)
    names = {value.text: name for name, value in fields.items() if value.is_source}
    if (
        not names
        or PLACEHOLDER.search(whole.source)
        or (row and topic_of(row.context) == topic_of(whole.context))
    ):
        return whole
    texts = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    values = re.compile(rf"(?<![\w{{\[])(?:{texts})(?![\w}}])")
    used = {names[text]: text for text in values.findall(whole.source)}
    if not used:
        return whole
    pattern = values.sub(lambda value: f"{{{{ {names[value[0]]} }}}}", whole.source)
    frame = translation.phrase(f"{EACH}{topic_of(whole.context)}", pattern)
    parts = {name: phrase_of(name, text) for name, text in used.items()}
    shown = {name: part.in_place_of(used[name]) if part else used[name] for name, part in parts.items()}
    pieces = (frame or Phrase("", pattern)).pieces(pattern)
    target = "".join(shown[piece] if index % 2 else piece for index, piece in enumerate(pieces))
    return whole._replace(target=target, parts=tuple(filter(None, (frame, *parts.values()))))
