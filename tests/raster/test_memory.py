"""Memory stays flat as pictures are added: each command's peak is measured in a process of its own."""

import os
import subprocess
import sys
from random import Random

import pytest
from PIL import Image

from pnp.project.paths import shipped
from tests.samples import saved, svg

# On one core no workers start, so the one process has all of it. Its own peak is in /proc: that which
# `getrusage` gives starts from the peak of whatever started it. With a sixteenth of the room, a few
# pictures fill every batch and cache.
MEASURED = """
import atexit, os, runpy, sys
os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: int(sys.argv.pop(1))])
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]))
sys.path.insert(0, sys.argv.pop(1))
import pnp.art.recent
pnp.art.recent.ROOM //= 16
runpy.run_module("pnp", run_name="__main__")
"""
#: Of noise, which takes 1.4 MiB however it is stored.
PIXELS = 600, 840
#: As two rows or as three, these fill a TTS sheet of the same size.
FEW, MORE = 4, 9
#: glibc then gives back what is freed at once, so that the peak is the same from run to run.
ALLOCATOR = {"MALLOC_MMAP_THRESHOLD_": "65536"}
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")


@pytest.fixture
def peak(deck, put):
    """Run a command on so many cards with a picture each, and return its peak in MiB."""

    def measure(count, suffix, command, cores=1):
        for number in range(count):
            picture = Image.frombytes("RGB", PIXELS, Random(number).randbytes(3 * PIXELS[0] * PIXELS[1]))
            if suffix == "bmp":
                put(f"{number}.bmp", saved(picture, "BMP"))
            else:
                put(f"{number}.jpg", saved(picture, "JPEG", quality=95))
                put(f"{number}.svg", svg(f'<image href="{number}.jpg" width="5" height="7"/>', 5, 7))
        cards = [{"name": f"Card {n}", "art": f"{n}.{suffix}"} for n in range(count)]
        deck(cards, [{"image": {"src": "{{ art }}", "fit": "card" if suffix == "bmp" else "contain"}}])
        arguments = [MEASURED, str(cores), shipped(), *command.split(), "-o", f"output-{count}"]
        environment = os.environ | ALLOCATOR | {"PNP_CACHE": f"cache-{count}"}
        run = subprocess.run(
            [sys.executable, "-c", *arguments], capture_output=True, check=True, env=environment
        )
        return int(run.stdout.split()[-1]) / 1024

    return measure


@needs_proc
@pytest.mark.parametrize(
    ("suffix", "command"),
    [
        ("bmp", "build"),
        ("bmp", "build --low-ink"),
        ("bmp", "proof"),
        ("bmp", "export images"),
        ("bmp", "export tts --max-size 2100"),
        ("bmp", "export dtc"),
        ("svg", "build"),
    ],
)
def test_more_pictures_take_no_more_memory(peak, suffix, command):
    # To keep the further pictures even once would take 7 MiB, or 3 as SVG.
    assert peak(MORE, suffix, command) - peak(FEW, suffix, command) < 2


@needs_proc
def test_nor_do_they_when_other_cores_work_ahead(peak):
    # To keep the further pictures once would take 72 MiB. How the threads overlap varies from run to run.
    assert peak(60, "bmp", "build", cores=2) - peak(10, "bmp", "build", cores=2) < 36
