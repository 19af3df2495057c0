"""Takes the screenshot in preview.md. It needs Playwright, and `chromium` on the PATH.

Run it from the top of the repository: python docs/preview_picture.py
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

DOCS = Path(__file__).resolve().parent
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def photograph(address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 1300, "height": 860})
        page.goto(address)
        page.locator(".tile").first.wait_for()
        page.get_by_role("button", name="Findings").click()
        for index in range(12):
            page.locator(".tile").nth(index).locator("img").wait_for()
        page.get_by_text("Has errors: see Findings").wait_for()
        page.screenshot(path=DOCS / "images" / "preview.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(DOCS.parent / "decks" / "tollkeepers", folder, dirs_exist_ok=True)
        # A mistake, so that there is a finding to show.
        manifest = Path(folder, "deck.yaml")
        text = manifest.read_text(encoding="utf-8")
        manifest.write_text(text.replace("catcher.svg", "cacher.svg"), encoding="utf-8")
        command = [sys.executable, "-m", "pnp", "preview", "--no-open", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as preview:
            try:
                assert preview.stdout
                photograph(preview.stdout.readline().split()[-1])
            finally:
                preview.terminate()


if __name__ == "__main__":
    main()
