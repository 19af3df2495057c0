"""The benchmark deck in Typst. Run in the workload's folder: `python typst_deck.py CSV COLUMN pdf|png OUT`"""

import os
import sys
from pathlib import Path

import typst

table, column, mode, out = sys.argv[1:]
Path(out).mkdir(parents=True, exist_ok=True)
_, warnings = typst.compile_with_warnings(
    Path(__file__).with_suffix(".typ").read_bytes(),
    output=f"{out}/deck.pdf" if mode == "pdf" else out + "/card_{0p}.png",
    format=mode,
    ppi=300,
    # No other tool tags its PDF.
    pdf_tags=False,
    root=".",
    font_paths=[os.environ.get("BENCH_FONTS", "/usr/share/fonts/truetype/liberation")],
    ignore_system_fonts=True,
    sys_inputs={"csv": table, "art": column, "mode": mode},
)
if warnings:
    remedy = "It needs Liberation Sans: install fonts-liberation, or name its folder in BENCH_FONTS."
    sys.exit("\n".join([*(warning.message for warning in warnings), remedy]))
