import csv
from pathlib import Path

import pytest

from tests.measure import Pdf


class Translator:
    """Somebody who works on translations/de.csv in a spreadsheet program."""

    def __init__(self, pnp):
        self._pnp, self.path = pnp, Path("translations/de.csv")

    def gather(self):
        outcome = self._pnp("translate", "de", "--json")
        assert outcome.status == 0, outcome.text
        return outcome.deck["translation"]

    @property
    def rows(self):
        with self.path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    @property
    def sources(self):
        return [row["source"] for row in self.rows if row["context"] != "translator"]

    def row(self, source):
        [row] = [row for row in self.rows if row["source"] == source]
        return row

    def line_of(self, source):
        return 2 + [row["source"] for row in self.rows].index(source)

    def save(self, rows):
        with self.path.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)

    def translate(self, targets):
        """Gather the words, and give each its target, or else the same words."""
        self.gather()
        assert set(targets) <= set(self.sources)
        usual = {source: source for source in self.sources}
        self.save([{**row, "target": (usual | targets).get(row["source"], "")} for row in self.rows])

    def printed(self, *options, file="cards"):
        """Return the words in a PDF of the German deck."""
        outcome = self._pnp("build", "--language", "de", "--json", *options)
        assert outcome.status == 0, outcome.text
        [path] = [path for path in outcome.deck["files"] if Path(path).name.startswith(file)]
        return " ".join(Pdf(path).text.split())

    def lint(self):
        return self._pnp("lint", "--language", "de", "--json")


@pytest.fixture
def german(pnp):
    return Translator(pnp)


@pytest.fixture
def lines(put):
    """Write a layout with a line for each text, which may be an element's settings."""

    def write(*texts, **others):
        children = [{"text": text if isinstance(text, dict) else {"value": text}} for text in texts]
        column = {"column": {"box": "safe", "inset": "2mm", "children": children}}
        put("layouts/lines.yaml", {"format": 2, **others, "elements": [column]})
        return {"layout": "lines", "format": 2}

    return write
