"""Follows docs/tutorial.md as a new user would, and holds docs/printing.md to what pnp accepts."""

import os
import re
import shlex
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

from pnp.cli.build import build
from pnp.model.units import CARD_SIZES, MM, PAPER_SIZES
from tests.measure import Pdf

DOCS = Path(__file__).parents[2] / "docs"


def edit(path, difference):
    rows = path.read_text("utf-8").splitlines()
    at = len(rows)
    for line in difference.splitlines():
        if line.startswith("-"):
            rows.pop(at := rows.index(line[1:]))
        else:
            rows.insert(at, line[1:])
    path.write_text("\n".join(rows) + "\n", "utf-8")


def look_at_preview():
    command = [sys.executable, "-m", "pnp", "preview", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
        try:
            host, path = re.search(r"http://([^/\s]+)(\S*)", preview.stdout.readline()).groups()
            connection = HTTPConnection(host, timeout=60)
            connection.request("GET", path or "/")
            with connection.getresponse() as response:
                assert response.status == 200
            connection.close()
        finally:
            preview.terminate()


def test_the_tutorial_works_and_pnp_answers_as_it_says(pnp, monkeypatch):
    text = (DOCS / "tutorial.md").read_text("utf-8")
    for kind, file, block in re.findall(r"(?ms)^```(\w*) ?(\S*)\n(.*?)^```", text):
        if kind == "diff":
            edit(Path(file), block)
            continue
        for command, answer in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", block):
            program, *arguments = shlex.split(command)
            if program == "cd":
                monkeypatch.chdir(*arguments)
            elif arguments == ["preview"]:
                look_at_preview()
            else:
                outcome = pnp(*arguments)
                assert outcome.status == ("error[" in answer), outcome.text
                assert not answer or outcome.text.replace(os.sep, "/") == answer
    assert "Hail" in Pdf("output/forest/proof.pdf").text
    front, _ = Pdf("output/forest/changed-a4.pdf")
    assert [front.text.count(name) for name in ("Fox", "Storm", "Owl")] == [1, 1, 0]


def test_printing_lists_every_option_and_size():
    text = (DOCS / "printing.md").read_text("utf-8")
    documented = set(re.findall(r"(?m)^\| `(--[\w-]+)", text.partition("## Backs")[0]))
    accepted = {name for option in build.params for name in option.opts if name.startswith("--")}
    assert documented == accepted - {"--json", "--allow"}
    for name, (width, height) in (CARD_SIZES | PAPER_SIZES).items():
        assert f"| `{name}` | {round(width / MM, 2):g} × {round(height / MM, 2):g} |" in text
