"""What a keyword prints: on a card, with the values that follow it, and in a glossary."""

import re
from typing import NamedTuple

from pnp.model.findings import Invalid
from pnp.model.names import counted, excerpt
from pnp.model.text_styles import Keyword
from pnp.text.markup import Span, Spans, as_mentions, parse

#: What follows a keyword stays on its line if it is no longer than this.
_SHORT = 3
_PARAMETER = r"\{(\w+)\}"
#: As in `{coin:{n}}`.
_AS_A_NUMBER = r"(\{[^{}]*: ?[-+−×x]?)\{(\w)\w*\}(?=[+%]?\})"
#: As in `{{n}}` or `[{n}]`, where a card names an icon or another keyword.
_AS_A_NAME = r"(?<!\\)[{\[](?:[\w-]+:)?(\{\w+\})[}\]]"
#: It may be inside quotes or brackets.
_LAST_STOP = r"[.!?:;…。！？：؟।][\s\"'“”’»«)]*$"


class Use(NamedTuple):
    """A keyword in a text: its name as it was typed there, and what followed."""

    keyword: Keyword
    name: str
    rest: str

    def values(self) -> dict[str, str]:
        """Return each parameter's value. Raises `Invalid` if one is missing, or would not be printed."""
        name, parameters = self.keyword.name, self.keyword.parameters
        if self.rest and self.keyword.text and not parameters:
            message = f"the keyword '{name}' has no place for '{excerpt(self.rest)}'"
            remedy = f"Write [{name}] alone, or put {{n}} in the keyword's text."
            raise Invalid(message, remedy, "bad-keyword")
        given = [value.strip() for value in self.rest.split(",", len(parameters) - 1) if value.strip()]
        if len(given) < len(parameters):
            wanted = "a value" if len(parameters) == 1 else counted(len(parameters), "value")
            remedy = f"Write it as in [{self.keyword.example}]. To only mention it, leave out the brackets."
            raise Invalid(f"the keyword '{name}' needs {wanted} after it", remedy, "bad-keyword")
        return dict(zip(parameters, given, strict=False))

    def length_of(self, text: str) -> int:
        """Return at most how long one of the keyword's texts becomes, without filling it in."""
        values = self.values()
        return len(text) + sum(len(values.get(name, "")) for name in re.findall(_PARAMETER, text))

    def heading(self) -> Spans:
        """Return what is printed for the keyword itself."""
        if not self.keyword.text:
            return self.as_typed()
        # Here brackets are only brackets: a keyword could otherwise stand for itself.
        return tuple(
            span._replace(text=f"[{span.text}]", kind="") if span.kind == "keyword" else span
            for span in self._filled(self.keyword.text)
        )

    def reminder(self) -> Spans:
        return as_mentions(self._filled(self.keyword.reminder))

    def as_typed(self) -> Spans:
        if not self.rest:
            return (Span(self.name),)
        rest = parse(self.rest, 2)
        is_short = len(self.rest) <= _SHORT or (len(rest) == 1 and rest[0].icon)
        return (Span(self.name), Span(" ", kind="tie" if is_short else ""), *rest)

    def _filled(self, text: str) -> Spans:
        values = self.values()
        return parse(re.sub(_PARAMETER, lambda slot: values.get(slot[1], slot[0]), text), 2)


def glossary_entry(keyword: Keyword, colon: str = ":") -> Spans:
    """Return a keyword and what it means, with N, or each parameter's name, for what follows it."""
    general = keyword._replace(text=_for_any_value(keyword.text), reminder=_for_any_value(keyword.reminder))
    names = (name.upper() if len(name) == 1 else name for name in keyword.parameters)
    use = Use(general, keyword.translated_name or keyword.name, ", ".join(names))
    heading = tuple(span._replace(bold=True, style=keyword.style) for span in use.heading())
    if not keyword.reminder:
        return heading
    has_its_own_stop = re.search(_LAST_STOP, "".join(span.text for span in heading))
    return (*heading, Span(" " if has_its_own_stop else f"{colon} "), *use.reminder())


def _for_any_value(text: str) -> str:
    """A parameter's name is no icon or keyword, and an icon holds only its initial."""

    def initial(found: re.Match[str]) -> str:
        return found[1] + (found[2].upper() if found[2].isascii() and found[2].isalpha() else "X")

    return re.sub(_AS_A_NAME, r"\1", re.sub(_AS_A_NUMBER, initial, text))
