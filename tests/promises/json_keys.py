"""The keys of all the JSON that pnp gives out, found by running each command and asking each route."""

import http.client
import json
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from click.testing import CliRunner

from pnp.cli import pnp as command_line

MANIFEST = """
name: Sample
version: "1"
cards: cards.csv
reference: [{name: Aid}]
tokens: [{name: Coin}]
"""
CARDS = "Name,Count,Type,Cost,Text\nWolf,2,Beast,1,Bite.\nStorm,1,Event,2,{}\n// Fox,1,Beast,3,Hide.\n"
#: Below these, the keys are the designer's own words or a game's.
FREE_KEYS = {
    *("fields", "types", "endings", "actions", "states", "cards", "games_by_turns", "stats", "split"),
    *("winning_cards", "win_rate_when_dealt"),
}
KINDS = {dict: "an object", list: "a list", str: "text", int: "a number", float: "a number", bool: "a truth"}


def keys_of(value, path):
    if value is not None:
        yield f"{path} is {KINDS[type(value)]}"
    for item in value if isinstance(value, list) else ():
        yield from keys_of(item, f"{path}[]")
    for name, item in value.items() if isinstance(value, dict) else ():
        inner = f"{path}.{'*' if path.rpartition('.')[2] in FREE_KEYS else name}"
        yield inner
        yield from keys_of(item, inner)


def write_sample(storm="Discard."):
    Path("deck.yaml").write_text(MANIFEST, "utf-8")
    Path("cards.csv").write_text(CARDS.format(storm), "utf-8")


def command_keys():
    def run(command, arguments=""):
        words = [*command.split(), *arguments.split(), "--json"]
        result = CliRunner().invoke(command_line, words, catch_exceptions=False)
        yield f"json {command} {arguments}".strip() + f" exits with {result.exit_code}"
        yield from keys_of(json.loads(result.stdout), f"json {command} ")

    write_sample()
    for command in ("cards", "lint", "build", "proof", "pull", "printed", "calibrate"):
        yield from run(command)
    for target in ("tts", "images", "tgc", "mpc", "dtc", "pcio"):
        yield from run(f"export {target}")
    for target in ("images", "tgc", "mpc"):
        headings = Path("output/sample", target, "index.csv").read_text("utf-8-sig").splitlines()[0]
        yield from (
            f"index.csv {target} column {n} is {name}" for n, name in enumerate(headings.split(","), 1)
        )
    yield from run("export tts", "--install-dir saved")
    yield from run("export tts", "--table")
    yield from run("calibrate", "--save 0,0")
    yield from run("new", "game")
    yield from run("lint", "--strict")
    yield from run("build", "nowhere")
    yield from run("playtest", "tollkeepers --games 30 --against tollkeepers")
    yield from run("playtest", "doggos --games 30")
    yield from run("playtest", "doggos --replay")
    yield from run("stats", "doggos --by type --split pile")
    yield from run("odds", "doggos --players 2")
    yield from run("odds", "doggos --of type=Food")
    yield from run("odds", "doggos --of type=Food,Doggo --hand 5")
    yield from run("odds", "doggos --until Bear")
    yield from run("release", "--paper a4")
    Path("old.csv").write_text(CARDS.format("Discard."), "utf-8")
    write_sample(storm="Draw.")
    yield from run("build", "--changed")
    yield from run("diff", "old.csv deck.yaml")
    yield from run("translate", "game de")
    yield from run("cards", "game --language de")


def preview_routes():
    write_sample()
    command = [sys.executable, "-m", "pnp", "preview", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
        try:
            address = urlsplit(preview.stdout.readline().split()[-1]).netloc
            with closing(http.client.HTTPConnection(address, timeout=60)) as link:
                return list(_routes(link))
        finally:
            preview.terminate()


def _routes(link):
    def get(path):
        link.request("GET", path)
        reply = link.getresponse()
        return reply.status, reply.headers.get_content_type(), reply.read()

    news = {"tag": "", "busy": True}
    while news["busy"]:
        news = json.loads(get(f"/news?{news['tag']}")[2])
    deck = json.loads(get("/state")[2])["deck"]
    pictures = [f"/pictures/{deck['pieces'][0]['face']['picture']}-{size}.png" for size in deck["sizes"]]
    for path in ("/", "/index.html", "/news", "/state", "/sheets", *pictures):
        status, kind, body = get(path)
        route = "route " + re.sub("[0-9a-f]{8,}", "NAME", path)
        yield f"{route} answers {status} with {kind}"
        if kind == "application/json":
            yield from keys_of(json.loads(body), f"{route} ")
