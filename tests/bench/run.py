"""The benchmark: pnp and its peers on one workload, as whole processes with no earlier output and no cache.

    python -m tests.bench.run [--runs 5] [--only TEXT] [--no-peers] [--card-tools] [--everything]

It needs Linux or macOS, and prints Markdown. It is no part of the tests' pass or fail.
"""

import argparse
import compileall
import os
import platform
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median

import pnp
from tests.bench.tools import Job, Run, cache_beside, card_tools, measure, pnp_command, pnp_program, typst

HOME = Path(".bench").absolute()
WORK, OUT = HOME / "work", HOME / "out"
PLAIN, PAINTED, LARGE = Job(1000, "svg", "pdf"), Job(200, "painted", "pdf"), Job(10_000, "svg", "pdf")
SHARED = [Job(100, "svg", "pdf"), PLAIN, Job(1000, "jpg", "pdf"), PAINTED, Job(1000, "svg", "png")]
TABLES = [Job(1000, "svg", "tts"), Job(10_000, "svg", "tts")]
#: A job that takes any tool longer than this is run only twice.
LONG_SECONDS = 8


def medians(runs):
    return Run(*map(median, zip(*runs, strict=True)))


def row(job, tool, run, ours=None):
    ratio = f"{run.wall / ours.wall:.2f}x" if ours and run is not ours else ""
    print(
        f"| {job} | {tool} | {run.wall:.2f} | {run.cpu:.2f} | "
        f"{run.mebibytes:.0f} | {run.megabytes:.2f} | {ratio} |",
        flush=True,
    )


def cold(job, tools, runs):
    """Take the tools in turn, so that a slow spell of the machine falls on all alike."""
    results = {name: [] for name in tools}
    for number in range(runs):
        if number >= 2 and any(each[0].wall > LONG_SECONDS for each in results.values()):
            break
        for name, command in tools.items():
            for folder in (OUT, cache_beside(WORK)):
                shutil.rmtree(folder, ignore_errors=True)
            results[name].append(measure(*command(job, WORK, OUT), WORK, OUT))
            if not number:
                subprocess.run(
                    [sys.executable, "-m", "tests.bench.verify", WORK / job.csv, OUT],
                    check=True,
                )
    typical = {name: medians(each) for name, each in results.items()}
    for name, run in typical.items():
        row(job, name, run, typical.get("pnp"))


def unchanged(job, runs):
    """Build, then build again with the output and the cache in place."""
    command = pnp_command(job, WORK, OUT)
    shutil.rmtree(OUT, ignore_errors=True)
    measure(*command, WORK)
    row(f"{job}, again", "pnp", medians([measure(*command, WORK, OUT) for _ in range(runs)]))


def one_card_changed(job, runs):
    """Export, then change one card and export again."""
    cards = WORK / job.csv
    original = cards.read_bytes()
    command = pnp_command(job, WORK, OUT)
    shutil.rmtree(OUT, ignore_errors=True)
    measure(*command, WORK)
    results = []
    for number in range(runs):
        cards.write_bytes(original.replace(b":**", b" %d:**" % number, 1))
        results.append(measure(*command, WORK, OUT))
    cards.write_bytes(original)
    row(f"{job}, one card changed", "pnp", medians(results))


def commands(lines, runs):
    results = {name: [] for name in lines}
    for _ in range(runs):
        for name, command in lines.items():
            results[name].append(measure(command, {}, WORK))
    for name, each in results.items():
        run = medians(each)
        print(f"| `{name}` | | {run.wall:.3f} | {run.cpu:.3f} | | | |", flush=True)


def the_rest(runs):
    """Exports after a change, start-up, the games, the preview and the studio."""
    for job in TABLES:
        cold(job, {"pnp": pnp_command}, runs)
    for output in ("png", "tts"):
        one_card_changed(Job(1000, "svg", output), runs)
    starts = {
        'python -c "import click"': [sys.executable, "-c", "import click"],
        "pnp --help": [pnp_program(), "--help"],
    }
    commands(starts, 21)
    plays = [
        f"playtest {game} --players 4 --games 1000 --bot {bot}"
        for game in ("tollkeepers", "doggos")
        for bot in ("sensible", "random")
    ]
    lines = ["build tollkeepers doggos", *plays]
    commands({f"pnp {line}": [pnp_program(), *line.split(), "-o", OUT] for line in lines}, runs)
    for page in ("preview", "studio"):
        print(flush=True)
        subprocess.run([sys.executable, "-m", f"tests.bench.{page}"], check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", default="", help="run only the jobs whose names hold this")
    parser.add_argument("--no-peers", action="store_true", help="leave Typst out")
    parser.add_argument("--card-tools", action="store_true", help="add protograf, and Squib if Ruby has it")
    parser.add_argument("--everything", action="store_true", help="add exports, playtests and the studio")
    chosen = parser.parse_args()
    subprocess.run([sys.executable, "-m", "tests.bench.workload", WORK], check=True)
    # An install from a wheel is compiled, as the peers are; an editable one may not be.
    compileall.compile_dir(Path(pnp.__file__).parent, quiet=1)
    peers = {} if chosen.no_peers else {"Typst": typst(HOME)}
    slow_peers = card_tools(HOME) if chosen.card_tools else {}
    print(
        f"{platform.platform()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, medians of {chosen.runs}\n"
    )
    print("| Job | Tool | Wall s | CPU s | Peak MiB | Output MB | Wall against pnp |")
    print("|---|---|---|---|---|---|---|")
    for job in (each for each in (*SHARED, LARGE) if chosen.only in str(each)):
        tools = {"pnp": pnp_command}
        if job == PLAIN:
            tools["pnp, default layout"] = partial(pnp_command, layout="classic")
        if job != LARGE:
            tools |= peers if job == PAINTED else peers | slow_peers
        cold(job, tools, chosen.runs)
        if job == PAINTED:
            unchanged(job, chosen.runs)
    if chosen.everything:
        the_rest(chosen.runs)


if __name__ == "__main__":
    main()
