"""Whatever a deck or an upload is called, the studio keeps to the project, and starts no program."""

import io
import sys

import pytest
from PIL import Image

with_links = pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
NAMES = ["../../x", "C:\\x\\..\\..\\y", "/x", "CON", ".git/hooks/x", "a:b"]


def png(shade):
    Image.new("L", (4, 4), shade).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def game(put):
    put("games/mine/cards.csv", "Name\nWolf\n")
    return put("games/mine/deck.yaml", "name: Test\ncards:\n  - file: cards.csv\n").absolute()


def test_no_upload_is_steered_by_its_name(studio, game, refused):
    tab = studio(game)
    for shade, name in enumerate(NAMES):
        tab.upload("import/add-list", b"Name\nBear\n", file=f"{name}.csv")
        tab.upload("import/add-picture", png(shade), name=f"{name}.png", group="")
        tab.upload("add-picture", png(100 + shade), name=f"{name}.png")
    for name in ("../x.md", str(game.parent.parent / "x.md"), ".git/x.txt", "x.bat"):
        with pytest.raises(refused):
            tab.act("game/write", file=name, text="x", was="")
    written = [path.relative_to(game.parent.parent.parent) for path in files_under(game.parent.parent.parent)]
    outside = [path for path in written if path.parts[:2] != ("games", "mine")]
    assert not [path for path in outside if path.suffix in (".csv", ".png", ".md")]
    assert not [path for path in written if path not in outside and "/." in path.as_posix()]


@with_links
def test_nor_by_a_link_in_the_project(studio, game, refused, tmp_path_factory):
    away = tmp_path_factory.mktemp("away")
    (game.parent / "art").symlink_to(away)
    tab = studio(game)
    for route in ("import/add-picture", "add-picture"):
        with pytest.raises(refused, match="outside the project"):
            tab.upload(route, png(0), name="wolf.png", group="")
    assert list(away.iterdir()) == []


@with_links
def test_a_list_that_is_a_link_to_a_program_is_not_opened(studio, game, refused):
    game.with_name("cards.csv").rename(game.with_name("run.sh"))
    game.with_name("cards.csv").symlink_to("run.sh")
    tab = studio(game)
    with pytest.raises(refused, match="not named"):
        tab.act("import/open-list", file="cards.csv")
    with pytest.raises(refused, match="not named"):
        tab.act("open-list", source=tab.view("card-table")["lists"][0]["id"])


def test_looking_at_every_screen_changes_no_file(studio_page, game):
    before = files_under(game.parent)
    page = studio_page("start", game)
    for screen in ("import", "cards", "design", "game", "balance", "print"):
        page.locator(f"nav a[href='#{screen}']").click()
        page.locator(f"#{screen}-screen button:visible").first.wait_for()
    page.get_by_text("Page 1").first.wait_for()
    assert files_under(game.parent) == before
