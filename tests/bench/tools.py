"""The command with which each tool does a job, and how a whole process is measured."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
PROTOGRAF = "protograf==0.5.2"
MANIFEST = """name: Bench
layout: {layout}
icons: {{coin: art/coin.svg}}
cards:
  - file: cards_{cards}.csv
    columns: {{name: title, border: colour, art: {column}}}
"""


class Job(NamedTuple):
    cards: int
    #: svg or jpg.
    art: str
    #: pdf, png or tts.
    output: str

    def __str__(self):
        return f"{self.cards:,} cards, {'SVG' if self.art == 'svg' else 'photographs'}, {self.output.upper()}"


class Run(NamedTuple):
    wall: float
    cpu: float
    #: Of the largest process.
    mebibytes: float
    megabytes: float


def pnp_command(job, folder, out, layout="layout.yaml"):
    shutil.copy(HERE / "layout.yaml", folder)
    column = "svg" if job.art == "svg" else "picture"
    (folder / "deck.yaml").write_text(MANIFEST.format(cards=job.cards, column=column, layout=layout), "utf-8")
    verb = {
        "pdf": ["build", "--backs", "none"],
        "png": ["export", "images", "--bleed"],
        "tts": ["export", "tts"],
    }
    return [pnp_program(), *verb[job.output], "-o", out], {}


def pnp_program():
    return shutil.which("pnp", path=Path(sys.executable).parent)


def peers(home):
    """Return the command makers of the peers that can run here, by name."""
    found = {}
    python = home / "protograf" / "bin" / "python"
    # It is GPL on an AGPL engine, so it stays in an environment of its own.
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", home / "protograf"], check=True)
    if subprocess.run([python, "-m", "pip", "install", "-q", PROTOGRAF], check=False).returncode == 0:
        found["protograf"] = lambda job, folder, out: (
            [python, HERE / "protograf_deck.py"],
            {"CSV": f"cards_{job.cards}.csv", "ART": job.art, "MODE": job.output, "OUT": str(out)},
        )
    if (
        shutil.which("ruby")
        and not subprocess.run(["ruby", "-rsquib", "-e", ""], capture_output=True, check=False).returncode
    ):
        found["Squib"] = lambda job, folder, out: (
            [
                "ruby",
                HERE / "squib_deck.rb",
                f"cards_{job.cards}.csv",
                job.art.replace("jpg", "png"),
                job.output,
                out,
            ],
            {},
        )
    return found


def measure(command, environment, folder, out=None):
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=os.environ | environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{log.read().decode(errors='replace')[-2000:]}")
    size = sum(path.stat().st_size for path in out.rglob("*") if path.is_file()) if out else 0
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(wall, usage.ru_utime + usage.ru_stime, peak, size / 1e6)
