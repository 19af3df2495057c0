"""The user's own settings: what belongs to their printer, and not to any deck."""

import os
from collections.abc import Mapping
from dataclasses import field
from pathlib import Path
from typing import Annotated, ClassVar

from pnp.model.findings import DeckError, has_errors
from pnp.model.geometry import Point
from pnp.model.printing import Flip, parse_offset
from pnp.model.units import MM
from pnp.project.files import Files
from pnp.project.schema import Format, settings_of
from pnp.project.settings_block import SettingsBlock
from pnp.project.writing import staged

Offset = Annotated[Point | None, parse_offset]


class Offsets(SettingsBlock):
    """As the back page is read, a printer drifts differently for each way that a page lies and flips."""

    portrait_long: Offset = None
    portrait_short: Offset = None
    landscape_long: Offset = None
    landscape_short: Offset = None


class UserSettings(SettingsBlock):
    newest_format: ClassVar[int] = 1

    format: Format = 1
    offset: Offsets = field(default_factory=Offsets)


def feed(landscape: bool, flip: Flip) -> str:
    """Return the name under which the offset for such pages is saved."""
    return f"{'landscape' if landscape else 'portrait'}_{flip}"


def settings_path() -> Path:
    if not (folder := os.environ.get("PNP_SETTINGS")):
        from platformdirs import user_config_dir

        folder = user_config_dir("pnp", appauthor=False)
    return Path(folder, "settings.yaml")


def saved_offsets() -> dict[str, Point]:
    """Return them by `feed`, or raise `DeckError`."""
    path = settings_path()
    # Unlike Path.is_file, this takes a folder that may not be entered for an empty one.
    if not os.path.isfile(path):  # noqa: PTH113
        return {}
    settings, findings = Files().read_as(path, UserSettings)
    if has_errors(findings):
        raise DeckError(*findings)
    offsets = settings.offset
    return {name: offset for name in settings_of(Offsets) if (offset := getattr(offsets, name))}


def save_offsets(offsets: Mapping[str, Point]) -> Path:
    """An offset of nothing is left out."""
    lines = [
        "# How far `pnp build` moves the backs for your printer, in millimetres right and down.",
        f"format: {UserSettings.newest_format}",
        "offset:",
        *(f'  {name}: "{written(offset)}"' for name, offset in sorted(offsets.items()) if any(offset)),
    ]
    with staged() as staging:
        return staging.write(settings_path(), "".join(f"{line}\n" for line in lines).encode())


def written(offset: Point) -> str:
    """Return an offset as `--offset` takes it."""
    return ",".join(f"{round(part / MM, 3) or 0:g}" for part in offset)
