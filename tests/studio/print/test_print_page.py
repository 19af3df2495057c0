"""Whole tasks on the Print screen, in a browser."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect

from pnp.model.units import MM
from pnp.project.paths import shipped
from pnp.project.writing import staged
from pnp.settings import saved_offsets
from tests.measure import Pdf

NEW_EXPORTER = """
from pnp.export.exporter import Exported, Option
class Roll(Exporter):
    name, title, summary = "roll", "Roll call", "The name of each card."
    options = (Option("grid", "Put them on one line.", label="Side by side"),)
    def write(self, job):
        names = [piece.card.name for piece in job.laid_out.pieces]
        job.folder.put("roll.txt", (" " if job.options.grid else "|").join(names).encode())
        return Exported(["All present."])
_shipped = exporters
def exporters():
    return {**_shipped(), "roll": Roll()}
"""


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


def downloaded(page, within, name):
    with page.expect_download() as download:
        press(within, name)
    return download.value.path()


def test_setting_up_the_sheets_and_downloading_them(forest, studio_page, pnp):
    page = studio_page("print")
    sheets = page.get_by_role("region", name="Sheets")
    expect(sheets.get_by_role("img")).to_have_count(2)
    page.get_by_role("combobox", name="Paper").select_option("other")
    page.get_by_label("Size of the paper").fill("200x250mm")
    page.get_by_role("combobox", name="Backs").focus()
    page.get_by_role("combobox", name="Backs").select_option(label="No backs")
    expect(sheets.get_by_role("img")).to_have_count(1)
    expect(page.get_by_role("combobox", name="Flip")).to_be_hidden()
    gutter = page.get_by_label("Gutter")
    gutter.fill("wide")
    gutter.press("Enter")
    expect(page.locator(".field", has=gutter).get_by_role("alert")).to_contain_text("'wide'")
    gutter.fill("4mm")
    press(page, "Make the PDF")
    pdf = downloaded(page, page, "Download cards-200x250mm.pdf")
    pnp("build", "-o", "terminal")
    assert pdf.read_bytes() == Path("terminal/forest/cards-200x250mm.pdf").read_bytes()
    assert "gap: 4mm" in forest.read_text()
    outdated = page.get_by_text("The sheets have changed since")
    expect(outdated).to_be_hidden()
    page.get_by_label("Save ink").check()
    expect(outdated).to_be_visible()


def test_printing_only_what_changed(forest, studio_page, put, pnp):
    page = studio_page("print")
    page.get_by_label("Only what changed").check()
    expect(page.get_by_role("heading", name="Nothing is marked as printed yet")).to_be_visible()
    press(page, "Mark all as printed")
    expect(page.get_by_role("heading", name="Nothing has changed")).to_be_visible()
    put(forest, forest.read_text().replace("Bite.", "Howl.").replace("Storm", "Rain"))
    expect(page.get_by_role("list", name="To print").locator("li")).to_have_text(["2 × Wolf", "1 × Rain"])
    expect(page.get_by_role("list", name="To take out")).to_contain_text("1 × Storm")
    press(page, "Make the PDF")
    press(page, "Mark as printed")
    expect(page.get_by_text("Recorded 4 cards as printed: 3 new, 3 taken out.")).to_be_visible()
    text = Pdf("output/forest/changed-a4.pdf").text
    assert (text.count("Howl."), text.count("Rain"), text.count("Fox")) == (2, 1, 0)
    assert pnp("build", "--changed", "--json").deck["reprint"] == []


def test_choosing_cards_in_a_large_deck_paints_only_what_is_in_sight(deck, studio_page):
    deck([{"name": f"Card {number}", "type": "Odd" if number % 2 else "Even"} for number in range(300)])
    page = studio_page("print")
    expect(page.get_by_text("300 cards on 34 sheets")).to_be_visible()
    expect(page.get_by_alt_text("Page 1 of")).to_be_visible()
    expect(page.get_by_alt_text("Page 68 of")).to_have_count(0)
    page.get_by_text("Page 68").scroll_into_view_if_needed()
    expect(page.get_by_alt_text("Page 68 of")).to_be_visible()
    expect(page.get_by_alt_text("Page 1 of")).to_have_count(0)
    page.get_by_label("Some cards").check()
    press(page, "Choose cards…")
    chooser = page.get_by_role("dialog")
    chooser.get_by_label("Card 7", exact=True).check()
    chooser.get_by_label("Type").select_option("Even")
    chooser.get_by_label("Search").fill("card 29")
    press(chooser, "Tick these")
    press(chooser, "Done")
    page.reload()
    expect(page.get_by_text("6 cards on 1 sheet")).to_be_visible()
    press(page, "Make the PDF")
    expect(page.get_by_role("button", name="Open cards-a4.pdf")).to_be_visible()
    numbers = re.findall(r"Card (\d+)", Pdf("output/test/cards-a4.pdf")[0].text)
    assert sorted(map(int, numbers)) == [7, 290, 292, 294, 296, 298]


def test_lining_up_the_backs(forest, studio_page):
    page = studio_page("print")
    expect(page.get_by_text("4 cards on 1 sheet")).to_be_visible()
    press(page, "Line up the backs…")
    steps = page.get_by_role("dialog")
    press(steps, "Make the test sheet")
    assert "into the studio" in Pdf(downloaded(page, steps, "Download calibration-a4.pdf")).text
    steps.get_by_label("X", exact=True).fill("1.5")
    steps.get_by_label("Y", exact=True).fill("-1")
    page.keyboard.press("Enter")
    expect(steps.get_by_text("Saved for all your games")).to_be_visible()
    assert saved_offsets() == {"portrait_long": (1.5 * MM, -1 * MM)}
    press(steps, "Done")
    expect(page.get_by_text("moved by your saved offset, 1.5,-1 mm")).to_be_visible()
    page.get_by_label("For another printer").check()
    expect(page.get_by_text("moved by your saved offset")).to_be_hidden()


def test_a_build_outlasts_a_reload_and_can_be_cancelled(forest, studio_page):
    page = studio_page("print")
    with staged() as other:
        other.hold(Path("output/forest"))
        press(page, "Make the PDF")
        expect(page.get_by_text("Waiting for another pnp")).to_be_visible()
        page.reload()
        press(page, "Cancel")
        expect(page.get_by_text("Cancelled.")).to_be_visible()
        expect(page.get_by_role("button", name="Make the PDF")).to_be_focused()
    assert list(Path("output/forest").iterdir()) == []


def test_a_finding_about_paper_leads_to_its_setting(deck, studio_page):
    deck(size="jumbo", print={"paper": "100x100mm"})
    page = studio_page("print")
    press(page, "Share and export")
    press(page, "Make: The Game Crafter")
    expect(page.get_by_text("Nothing was made.").or_(page.get_by_text("Show folder"))).to_be_visible()
    page.locator("nav a[href='#cards']").click()
    page.locator(".findings .first .finding").click()
    paper = page.get_by_role("combobox", name="Paper")
    expect(paper).to_be_focused()
    expect(page.get_by_role("region", name="Sheets")).to_contain_text("does not fit")
    paper.select_option("a4")
    expect(page.get_by_text("1 card on 1 sheet")).to_be_visible()


def test_a_new_shop_or_exporter_appears_with_its_options(forest, browse, put, tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy")
    shutil.copytree(shipped() / "pnp", copy / "pnp")
    for folder in ("art", "decks", "layouts"):
        shutil.copytree(shipped() / folder, copy / folder)
    shop = {"name": "Acme Cards", "takes": "images", "products": [{"trim": "poker", "pixels": [816, 1110]}]}
    put(copy / "pnp/export/shops/acme.yaml", shop)
    registry = copy / "pnp/export/registry.py"
    put(registry, registry.read_text("utf-8") + NEW_EXPORTER)
    command = [sys.executable, "-m", "pnp", "studio", "--no-open", "--port", "0"]
    environment = {**os.environ, "PYTHONPATH": str(copy)}
    with ExitStack() as stack:
        process = stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        )
        stack.callback(process.terminate)
        page = browse(address=re.search(r"http://\S+", process.stdout.readline())[0])
        page.locator("nav a[href='#print']").click()
        press(page, "Share and export")
        press(page, "Make: Acme Cards")
        roll = page.get_by_role("region", name="Roll call")
        roll.get_by_text("Options").click()
        roll.get_by_role("checkbox", name="Side by side").check()
        press(roll, "Make: Roll call")
        expect(roll).to_contain_text("All present.")
        archive = downloaded(page, page.get_by_role("region", name="Acme Cards"), "Download zip")
    assert Path("output/forest/roll/roll.txt").read_text() == "Wolf Fox Storm"
    assert "wolf-x2.png" in zipfile.ZipFile(archive).namelist()


def test_sheets_for_a_cutting_machine_come_with_their_cut_files(forest, studio_page):
    page = studio_page("print")
    expect(page.get_by_label("Mark length")).to_be_hidden()
    page.get_by_role("combobox", name="Cut marks").select_option(label="For a Silhouette cutter")
    expect(page.get_by_role("combobox", name="Square tokens")).to_be_hidden()
    page.get_by_label("Mark length").fill("8mm")
    press(page, "Make the PDF")
    assert "length 8 mm" in Pdf(downloaded(page, page, "Download cards-a4.pdf")).text
    with zipfile.ZipFile(downloaded(page, page, "Download zip")) as archive:
        assert {"cards-a4.pdf", "cut-a4.dxf", "cut-a4.svg"} <= set(archive.namelist())


def test_making_sheets_for_a_cricut(forest, studio_page, pnp):
    page = studio_page("print")
    press(page, "Share and export")
    cricut = page.get_by_role("region", name="Cricut")
    cricut.get_by_text("Options").click()
    cricut.get_by_role("combobox", name="Paper").select_option("letter")
    cricut.get_by_label("Resolution").fill("50")
    press(cricut, "Make: Cricut")
    expect(cricut).to_contain_text("give it the width in its name")
    pnp("export", "cricut", "--paper", "letter", "--dpi", "50", "-o", "terminal")
    expected = {path.name: path.read_bytes() for path in Path("terminal/forest/cricut").glob("*.png")}
    with zipfile.ZipFile(downloaded(page, cricut, "Download zip")) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == expected != {}


def test_a_release_downloads_as_the_zip_that_the_command_makes(forest, studio_page, pnp):
    page = studio_page("print")
    press(page, "Share and export")
    press(page, "Make: Release")
    release = page.get_by_role("region", name="Release")
    expect(release).to_contain_text("forest.zip in ")
    release.get_by_text("1 warning").click()
    expect(release).to_contain_text("Give it a Version in Game")
    pnp("release", "-o", "terminal")
    archive = Path(downloaded(page, release, "Download zip"))
    assert archive.read_bytes() == Path("terminal/forest/forest.zip").read_bytes()
