"""How long a saved change takes to show in Chromium: `python -m tests.bench.preview`, after the benchmark."""

import shutil
import subprocess
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.tools import Job, pnp_command, pnp_program

WORK = Path(".bench/work").absolute()
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
SHOWN = """before => {
    const image = document.querySelector('.tile img');
    return image && image.complete && image.naturalWidth && image.src !== before && image.src;
}"""


def save_to_screen(page, cards):
    original, seconds = cards.read_bytes(), []
    shown = page.wait_for_function(SHOWN, arg="").json_value()
    for number in range(7):
        time.sleep(2)
        start = time.perf_counter()
        cards.write_bytes(original.replace(b":**", b" %d:**" % number, 1))
        shown = page.wait_for_function(SHOWN, arg=shown).json_value()
        seconds.append(time.perf_counter() - start)
    cards.write_bytes(original)
    return median(seconds)


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for job in (Job(100, "svg", "pdf"), Job(100, "jpg", "pdf"), Job(1000, "svg", "pdf")):
            pnp_command(job, WORK, None)
            command = [pnp_program(), "preview", "--no-open", "--port", "0"]
            with subprocess.Popen(command, cwd=WORK, stdout=subprocess.PIPE, text=True) as preview:
                try:
                    page = browser.new_page(bypass_csp=True)
                    page.goto(preview.stdout.readline().split()[-1])
                    seconds = save_to_screen(page, WORK / job.csv)
                    print(f"{job.cards:,} cards, {job.art}: {seconds:.2f} s")
                finally:
                    preview.terminate()


if __name__ == "__main__":
    main()
