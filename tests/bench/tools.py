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
TYPST, PROTOGRAF = "typst==0.15.2", "protograf==0.6.*"
MANIFEST = """name: Bench
layout: {layout}
icons: {{coin: art/coin.svg}}
cards:
  - file: {cards}
    columns: {{name: title, border: colour, art: {column}}}
"""


class Job(NamedTuple):
    cards: int
    #: svg, jpg or painted.
    art: str
    #: pdf, png or tts.
    output: str

    def __str__(self):
        art = {"svg": "cards, SVG", "jpg": "cards, photographs", "painted": "painted cards"}[self.art]
        return f"{self.cards:,} {art}, {self.output.upper()}"

    @property
    def csv(self):
        return f"{'painted' if self.art == 'painted' else 'cards'}_{self.cards}.csv"

    @property
    def column(self):
        return "svg" if self.art == "svg" else "picture"


class Run(NamedTuple):
    wall: float
    cpu: float
    #: Of the largest process.
    mebibytes: float
    megabytes: float


def pnp_command(job, folder, out, layout="layout.yaml"):
    shutil.copy(HERE / "layout.yaml", folder)
    (folder / "deck.yaml").write_text(
        MANIFEST.format(cards=job.csv, column=job.column, layout=layout), "utf-8"
    )
    verb = {
        "pdf": ["build", "--backs", "none"],
        "png": ["export", "images", "--bleed"],
        "tts": ["export", "tts"],
    }
    return [pnp_program(), *verb[job.output], "-o", out], {"PNP_CACHE": str(cache_beside(folder))}


def pnp_program():
    return shutil.which("pnp", path=Path(sys.executable).parent)


def cache_beside(folder):
    return folder.parent / "cache"


def python_with(requirement, home, base=sys.executable):
    """Each peer has an environment of its own: protograf is GPL, on an AGPL engine."""
    environment = home / requirement.partition("=")[0]
    if not (python := environment / "bin" / "python").exists():
        subprocess.run([base, "-m", "venv", environment], check=True)
    subprocess.run([python, "-m", "pip", "install", "-q", requirement], check=True)
    return python


def typst(home):
    script = [python_with(TYPST, home), HERE / "typst_deck.py"]
    return lambda job, folder, out: ([*script, job.csv, job.column, job.output, out], {})


def card_tools(home):
    """Return the command makers of protograf, and of Squib if it can run here, by name."""
    base = shutil.which("python3.13") or shutil.which("python3.14")
    if not base:
        sys.exit("protograf needs python3.13 or python3.14 on the PATH.")
    script = [python_with(PROTOGRAF, home, base), HERE / "protograf_deck.py"]
    found = {
        "protograf": lambda job, folder, out: (
            script,
            {"CSV": job.csv, "ART": job.art, "MODE": job.output, "OUT": str(out)},
        )
    }
    if (
        shutil.which("ruby")
        and not subprocess.run(["ruby", "-rsquib", "-e", ""], capture_output=True, check=False).returncode
    ):
        found["Squib"] = lambda job, folder, out: (
            [
                "ruby",
                HERE / "squib_deck.rb",
                job.csv,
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
