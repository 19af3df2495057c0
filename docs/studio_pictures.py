"""Follows studio/tutorial.md in Chromium, and takes its screenshots: `python -m docs.studio_pictures`."""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright
from pymupdf_fonts import myfont

from docs.preview_picture import FLAGS

IMAGES = Path(__file__).resolve().parent / "images"
WINDOW = {"width": 1280, "height": 800}
SHEET = """\
Harbour: second playtest,,,,
Card,Kind,Amount,Price,Effect
Trawler,Ship,4,2,Take 2 fish from the bay.
Ferry,Ship,3,3,Move a crew to any island.
Lighthouse,Building,2,4,Your Ships ignore **Fog**.
Fish Market,Building,2,3,Sell any number of fish for 1 coin each.
Fog,Weather,3,0,No Ship may leave its port.
Spring Tide,Weather,2,1,Each player draws a card.
Total,,16,,
"""
GERMAN = {
    "Scorch": "Versengen",
    "Deal {n} damage to a creature or a beacon.": "Eine Kreatur oder ein Leuchtfeuer erleidet {n} Schaden.",
    "Swift": "Flink",
    "It can attack at once.": "Sie kann sofort angreifen.",
    "Orrax, Last Ember": "Orrax, letzte Glut",
    "Cinder": "Asche",
    "<step>Played:</step> [Scorch 3]": "<step>Gespielt:</step> [Scorch 4]",
    "Legendary Dragon": "Legendärer Drache",
}


def press(page: Page, name: str, role: str = "button") -> None:
    page.get_by_role(role, name=name).first.click()


def follow_tutorial(page: Page, show: Callable[[str], object]) -> None:
    """Do as the tutorial says, with mouse and keyboard alone. `show` is called for each of its pictures."""
    keys, findings = page.keyboard, page.get_by_role("region", name="Findings")
    page.locator(".fan .painted").first.wait_for()
    show("start")
    press(page, "Starter")
    page.get_by_role("dialog").get_by_label("Name").fill("Forest")
    press(page, "Make the project")

    page.get_by_role("gridcell", name="Sunrise", exact=True).click()
    keys.press("ArrowDown")
    for cell in ("Hail", "Weather", "5", "2", "Each player loses 1 {acorn}."):
        keys.type(cell)
        keys.press("Tab")
    press(page, "Picture…")
    press(page, "storm.svg")
    expect(page.get_by_role("gridcell", name="storm.svg")).to_have_count(2)
    expect(findings).to_contain_text("at most 6")
    show("cards")
    page.get_by_role("gridcell", name="5", exact=True).click()
    keys.type("2\n")
    expect(findings).to_contain_text("Nothing to report")

    _design(page, show)

    press(page, "Game", "link")
    press(page, "Box")
    press(page, "Add a box")
    page.get_by_label("Subtitle").wait_for()
    show("game")

    press(page, "Print", "link")
    page.get_by_role("region", name="Sheets").get_by_role("img").first.wait_for()
    show("print")
    press(page, "Make the PDF")
    press(page, "Mark as printed")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", re.compile("printed"))


def _design(page: Page, show: Callable[[str], object]) -> None:
    def point(across: float, down: float) -> tuple[float, float]:
        expect(page.locator(".design-stage")).not_to_have_attribute("aria-busy", "true")
        card = page.locator(".design-overlay").bounding_box()
        assert card
        return card["x"] + across * card["width"], card["y"] + down * card["height"]

    press(page, "Design", "link")
    page.locator(".design-stage img[src]").wait_for()
    page.mouse.click(*point(0.2, 0.12))
    page.locator(".setting[data-name=font]").get_by_role("button").first.click()
    press(page, "Fredoka", "option")
    size = page.locator(".setting[data-name=size] input[type=text]")
    size.fill("20")
    size.press("Enter")
    expect(size).to_have_value("20pt")

    page.mouse.click(*point(-0.1, 0.5))
    press(page, "Add")
    press(page, "Count", "menuitem")
    expect(page.locator("[role=treeitem][aria-selected=true]")).to_contain_text("count")
    page.mouse.move(*point(0.5, 0.5))
    page.mouse.down()
    page.mouse.move(*point(0.845, 0.895), steps=5)
    page.mouse.up()
    page.mouse.click(*point(0.2, 0.12))
    expect(size).to_have_value("20pt")
    show("design")


def _import(page: Page, show: Callable[[str], object]) -> None:
    press(page, "Start", "link")
    with page.expect_file_chooser() as chooser:
        press(page, "A spreadsheet")
    chooser.value.set_files({"name": "Harbour.csv", "mimeType": "text/csv", "buffer": SHEET.encode()})
    press(page, "Make the project")
    page.locator("#import-grid [data-row]").first.wait_for()
    show("import")


def _balance(page: Page, show: Callable[[str], object]) -> None:
    press(page, "Start", "link")
    press(page, "Battle")
    page.get_by_role("dialog").get_by_label("Name").fill("Duel")
    press(page, "Make the project")
    page.get_by_role("gridcell", name="Candle Moth").wait_for()
    press(page, "Balance", "link")
    page.get_by_label("Count by").select_option("cost")
    page.get_by_label("Split by").select_option("type")
    press(page, "3: 21 copies, 38.9%, Cinder")
    expect(page.locator(".balance-cards img")).to_have_count(6)
    show("balance")
    press(page, "Odds")
    press(page, "And another kind")
    page.get_by_label("Field", exact=True).nth(1).select_option("cost")
    page.get_by_label("Value", exact=True).nth(1).select_option(label="2 or less")
    page.get_by_role("heading", name="Cost 2 or less").wait_for()
    show("odds")


def _translate(page: Page, show: Callable[[str], object]) -> None:
    """The project is that of `_balance`."""
    press(page, "Translate", "link")
    press(page, "Add a language")
    page.get_by_label("The language's code").fill("de")
    press(page, "Gather the words")
    for source, target in GERMAN.items():
        page.get_by_label(f"Translation of {source}", exact=True).fill(target)
    page.get_by_role("list", name="Texts").get_by_text("lacks [Scorch 3]").wait_for()
    page.get_by_label("Translation of Cinder").evaluate("box => box.scrollIntoView({block: 'center'})")
    show("translate")


def _with_plain_fonts(folder: Path) -> dict[str, str]:
    """Return an environment in which a browser has the same fonts on any Linux."""
    # One family, as the browser may take any other for the page's own. Noto Sans has no ≥.
    for code in ("figo", "figbo", "figit"):
        (folder / f"{code}.ttf").write_bytes(myfont(code))
    (folder / "fonts.conf").write_text(f"<fontconfig><dir>{folder}</dir></fontconfig>", "utf-8")
    return os.environ | {"FONTCONFIG_FILE": str(folder / "fonts.conf")}


def main() -> None:
    def photograph(name: str) -> None:
        page.mouse.move(0, 0)
        page.wait_for_timeout(4000)
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        picture.save(IMAGES / f"studio-{name}.png", optimize=True)

    command = [sys.executable, "-m", "pnp", "studio", "--no-open", "--port", "0"]
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        environment = os.environ | {"HOME": home, "PNP_SETTINGS": home}
        with subprocess.Popen(
            command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True
        ) as studio:
            try:
                chromium, fonts = shutil.which("chromium"), _with_plain_fonts(Path(home))
                browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS, env=fonts)
                page = browser.new_page(viewport=WINDOW)
                page.set_default_timeout(120_000)
                expect.set_options(timeout=60_000)
                page.goto(studio.stdout.readline().split()[-1])
                page.locator(".fan .painted").first.wait_for()
                expect(page.locator(".fan > :not(.painted)")).to_have_count(0)
                follow_tutorial(page, photograph)
                _import(page, photograph)
                _balance(page, photograph)
                _translate(page, photograph)
            finally:
                studio.terminate()


if __name__ == "__main__":
    main()
