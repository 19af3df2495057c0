"""A user's computer: a new home, nothing on the PATH, and a browser that only notes how it was called."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import psutil

from app.bundle import ROOT, programs_in

T = TypeVar("T")
#: Only a check that is failing ever waits this long.
PATIENCE = 300
_LOOK_SECONDS = 0.02
_SYSTEM_VARIABLES = ("COMSPEC", "SYSTEMROOT", "WINDIR", "TEMP", "TMP", "TMPDIR", "LANG")


class Computer:
    def __init__(self, app: Path, scratch: Path) -> None:
        self.app = app
        self.studio_program, self.console_program = programs_in(app)
        self.home, self.programs = scratch / "Zoë's home", scratch / "programs"
        self._clicks = count()
        self.home.mkdir()
        self.programs.mkdir()
        # Under Wine, its own variables are a part of the system.
        kept = [name for name in os.environ if name in _SYSTEM_VARIABLES or name.startswith("WINE")]
        self.environment = {name: os.environ[name] for name in kept if name != "WINEPATH"} | {
            "PATH": str(self.programs),
            "HOME": str(self.home),
            "USERPROFILE": str(self.home),
            "PNP_SETTINGS": str(self.home / "settings"),
            "PNP_CACHE": str(self.home / "cache"),
            "BROWSER": str(self.add_program("browser")),
        }

    def add_program(self, name: str) -> Path:
        """Each call of it adds a line to `calls(name)`: its arguments, and any library path."""
        if sys.platform == "win32":
            path, script = self.programs / f"{name}.bat", f'@echo %*>>"%~dp0{name}-%CLICK%.log"\n'
        else:
            path, script = self.programs / name, '#!/bin/sh\necho $* $LD_LIBRARY_PATH >>"$0-$CLICK.log"\n'
        path.write_text(script)
        path.chmod(0o755)
        return path

    def calls(self, name: str) -> list[str]:
        # Each click has a log of its own, as Windows lets only one program write to a file at a time.
        logs = sorted(self.programs.glob(f"{name}-*.log"))
        with suppress(PermissionError):
            return [line for log in logs for line in log.read_text("utf-8").split("\n")[:-1]]
        return []

    def pnp(self, *arguments: str) -> list[str]:
        """Run the app's command line, and return the arguments of the processes that it started."""
        command = [str(self.console_program), *arguments]
        started: set[str] = set()
        with (
            tempfile.TemporaryFile() as log,
            psutil.Popen(command, cwd=self.home, env=self.environment, stdout=log, stderr=log) as process,
        ):

            def has_ended() -> bool:
                with suppress(psutil.Error, OSError):
                    started.update(word for child in process.children() for word in child.cmdline())
                return process.poll() is not None

            wait_for(has_ended, f"{command} to end")
            log.seek(0)
            assert process.returncode == 0, f"{command} failed:\n{log.read().decode(errors='replace')}"
        return sorted(started)

    def pnp_from_source(self, *arguments: str) -> None:
        environment = {
            **os.environ,
            "PYTHONPATH": str(ROOT),
            "PNP_SETTINGS": self.environment["PNP_SETTINGS"],
        }
        command = [sys.executable, "-m", "pnp", *arguments]
        done = subprocess.run(command, cwd=self.home, env=environment, capture_output=True, check=False)
        assert done.returncode == 0, f"{command} failed:\n{done.stderr.decode(errors='replace')}"

    def double_click(self, *dropped: Path) -> "subprocess.Popen[bytes]":
        """Start the studio's program with no standard streams at all."""
        command = [str(self.studio_program), *map(str, dropped)]
        if sys.platform != "win32":
            command = ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *command]
        no_console = getattr(subprocess, "DETACHED_PROCESS", 0)
        environment = self.environment | {"CLICK": str(next(self._clicks))}
        return subprocess.Popen(command, cwd=self.programs, env=environment, creationflags=no_console)

    def running(self) -> list[psutil.Process]:
        """Return the app's processes that were started for this user."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                is_of_app = any(Path(word).is_relative_to(self.app) for word in process.cmdline()[:1])
                if is_of_app and process.environ().get("PNP_SETTINGS") == self.environment["PNP_SETTINGS"]:
                    found.append(process)
        return found

    def close(self) -> None:
        for process in self.running():
            with suppress(psutil.Error):
                process.kill()


def wait_for(look: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(_LOOK_SECONDS)
    return found
