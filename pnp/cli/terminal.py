"""All output passes through here, so that a deck's text stays text, and a failing stream is no crash."""

import errno
import io
import json
import os
import re
import sys
import unicodedata
from contextlib import suppress
from typing import NoReturn, TextIO

import click

from pnp.cli.progress import end_progress

_BREAKS = "\r\n|[\t\n\r\x85\u2028\u2029]"
# These drive a terminal, or reverse the rest of its line.
_CONTROLS = "[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
# CI runners obey ##[error], ##vso[...] and ##teamcity[...] anywhere in a line.
_COMMAND_WITHIN = re.compile(r"##(?=\w*\[)")


def plain(text: str) -> str:
    """Return text as one line, which neither a terminal nor a CI runner takes for a command."""
    if not text.isprintable():
        text = re.sub(_CONTROLS, "\ufffd", re.sub(_BREAKS, " ", text))
    line = _COMMAND_WITHIN.sub("## ", text)
    # GitHub obeys a line that starts with ::, and may look past spaces and invisible characters for it.
    visible = (char for char in line if not char.isspace() and unicodedata.category(char) not in ("Cf", "Mn"))
    if next(visible, "") == ":" and next(visible, "") == ":":
        return line.replace(":", "':", 1)
    return line


def can_show(text: str) -> bool:
    """Say whether standard output has these characters. A file on Windows has few."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding) == text


def say(text: str, to_stderr: bool = False) -> None:
    write_line(plain(text), to_stderr)


def say_json(value: object, indent: int) -> None:
    """It is ASCII, and the escapes leave its value as it is."""
    write_line(_COMMAND_WITHIN.sub(r"#\\u0023", json.dumps(value, indent=indent)))


def write_line(line: str, to_stderr: bool = False) -> None:
    """For a line that is safe already. The work goes on without standard error, but not without output."""
    end_progress()
    try:
        click.echo(line, err=to_stderr, color=_wants_colour())
    except OSError as problem:
        if not to_stderr:
            output_failed(problem)
        _abandon(sys.stderr)


def output_failed(problem: OSError) -> NoReturn:
    _abandon(sys.stdout)
    # A reader such as `head` has left, having read all that it wants. Windows calls that an invalid argument.
    if problem.errno not in (errno.EPIPE, errno.EINVAL):
        say(f"pnp cannot write to standard output ({problem.strerror}). Send it elsewhere.", to_stderr=True)
    raise SystemExit(1)


def open_streams() -> None:
    """Make standard output and error fit to take any text, even if they were closed."""
    # Or else a PDF would get a closed stream's number, and with it whatever a library prints.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # Windows redirects output in a code page that lacks most of the world's card names.
            stream.reconfigure(errors="backslashreplace")


def _abandon(stream: TextIO) -> None:
    """Python would try what is left in its buffer again on the way out, and complain."""
    with suppress(OSError):
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, stream.fileno())
        os.close(nowhere)


def _wants_colour() -> bool | None:
    """None leaves it to click, which colours only a terminal."""
    if os.environ.get("NO_COLOR"):
        return False
    return True if os.environ.get("FORCE_COLOR") else None
