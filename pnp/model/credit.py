"""Somebody's work that a game makes use of."""

from typing import Literal, NamedTuple

from pnp.model.own_words import ENGLISH, OwnWords, phrase

_LINES = {"icons": phrase("Icons: {work}"), "emoji": phrase("Emoji: {work}"), "font": phrase("Font: {work}")}


class Credit(NamedTuple):
    #: `own` is a line of the manifest's, which is all in `title`.
    kind: Literal["own", "icons", "emoji", "font"]
    title: str
    author: str = ""
    licence: str = ""
    url: str = ""

    def as_json(self) -> dict[str, str]:
        return {**self._asdict(), "line": self.line}

    @property
    def line(self) -> str:
        return self.line_in(ENGLISH)

    def line_in(self, words: OwnWords) -> str:
        """As it is printed: `Emoji: OpenMoji (https://openmoji.org), CC BY-SA 4.0`."""
        if self.kind == "own":
            return self.title
        work = (
            words.say("{title} by {author}", title=self.title, author=self.author)
            if self.author
            else self.title
        )
        url = f" ({self.url})" if self.url else ""
        licence = f", {self.licence}" if self.licence else ""
        return words.say(_LINES[self.kind], work=f"{work}{url}{licence}")
