"""Fetches a link: over http or https only, and within a size and a time."""

import re
import ssl
import time
from http.client import HTTPException, HTTPResponse
from typing import NamedTuple
from urllib import request
from urllib.parse import parse_qsl, quote, urlencode, urljoin, urlsplit

import truststore

from pnp.model.findings import Invalid, too_large

SHARE_IT = (
    "In Google Sheets or Drive, choose Share, then Anyone with the link. "
    "Elsewhere, use a link to the file itself."
)
_GOOGLE_SHEET = re.compile(r"/(?:a/[^/]+/)?spreadsheets/(?:u/\d+/)?d/(e/)?([\w-]+)(?:/(\w*))?/?")
_DRIVE_FILE = re.compile(r"/(?:a/[^/]+/)?(?:u/\d+/)?(?:open|file/(?:u/\d+/)?d/([\w-]+)(?:/\w*)?)/?")
_DRAWING = re.compile(
    r"(https://docs\.google\.com/drawings/d/[\w-]+)(?:/(?:edit|view|preview))?/?(?:[?#].*)?"
)
_ON_GITHUB = re.compile(r"(https://github\.com/[^/]+/[^/]+)/blob/([^?#]+).*")
_REDIRECTS = 10
SECONDS = 30.0


class Download(NamedTuple):
    content: bytes
    #: The server's name for this version, if it has one.
    etag: str = ""
    #: True, with no content, where the server still has the version that it was told of.
    is_unchanged: bool = False


class NoAnswer(Invalid):
    """The site could not be reached, or was too slow."""


def export_link(link: str, suffix: str) -> str:
    """Turn a link to a page of Google Sheets, Drive or Dropbox into one to its file. Others stay the same."""
    try:
        parts = urlsplit(link)
    except ValueError:
        return link
    if parts.hostname == "drive.google.com":
        return _drive_link(parts.path, dict(parse_qsl(parts.query))) or link
    if parts.hostname in ("dropbox.com", "www.dropbox.com"):
        options = {name: value for name, value in parse_qsl(parts.query) if name != "raw"}
        return parts._replace(query=urlencode(options | {"dl": "1"})).geturl()
    sheet = _GOOGLE_SHEET.fullmatch(parts.path) if parts.hostname == "docs.google.com" else None
    # The browser's address bar keeps the tab that is open after the #.
    options = dict(parse_qsl(parts.query)) | dict(parse_qsl(parts.fragment))
    if not sheet or sheet[3] == "export" or "output" in options:
        return link
    kind = {".xls": "xlsx"}.get(suffix.lower(), suffix.lower().lstrip("."))
    kept = ("gid", "resourcekey") if kind in ("csv", "tsv") else ("resourcekey",)
    options = {name: options[name] for name in kept if name in options}
    if sheet[1]:
        single = {"single": "true"} if "gid" in options else {}
        tail = f"e/{sheet[2]}/pub?{urlencode({'output': kind, **options, **single})}"
    else:
        tail = f"{sheet[2]}/export?{urlencode({'format': kind, **options})}"
    return f"https://docs.google.com/spreadsheets/d/{tail}"


def picture_link(link: str) -> str:
    """Turn a link to a page that shows a picture into one to the picture, where pnp knows the site."""
    if drawing := _DRAWING.fullmatch(link):
        return f"{drawing[1]}/export/png"
    if page := _ON_GITHUB.fullmatch(link):
        return f"{page[1]}/raw/{page[2]}"
    return export_link(link, ".png")


def _drive_link(path: str, options: dict[str, str]) -> str | None:
    page = _DRIVE_FILE.fullmatch(path)
    if not page or not (file := page[1] or options.get("id")):
        return None
    kept = {name: value for name, value in options.items() if name == "resourcekey"}
    return f"https://drive.google.com/uc?{urlencode({'export': 'download', 'id': file, **kept})}"


def download(link: str, limit: int, seconds: float, etag: str = "") -> Download:
    """Return what `link` leads to, or raise `Invalid`. `etag` is that of a version which need not be sent."""
    opener = _opener()
    if etag and etag.isascii() and etag.isprintable():
        opener.addheaders.append(("If-None-Match", etag))
    deadline = time.monotonic() + seconds
    try:
        for _ in range(_REDIRECTS):
            with opener.open(_checked(link), timeout=_left(deadline)) as reply:
                if etag and reply.status == 304:
                    return Download(b"", etag, is_unchanged=True)
                if reply.status not in (301, 302, 303, 307, 308) or "Location" not in reply.headers:
                    return Download(_body(reply, limit, deadline), reply.headers.get("ETag", ""))
                link = urljoin(link, reply.headers["Location"])
    except Invalid:
        raise
    except (OSError, HTTPException, ValueError) as problem:
        reason = getattr(problem, "reason", problem)
        if isinstance(reason, ssl.SSLCertVerificationError):
            remedy = "Check this computer's date. If a browser opens the link, download the file with that."
            raise _failed("this computer does not trust the site's certificate", remedy) from None
        what = f"no whole answer came in {seconds:g} seconds" if isinstance(reason, TimeoutError) else reason
        kind = NoAnswer if isinstance(problem, OSError) else Invalid
        raise kind(
            f"cannot fetch it ({what})", "Check the link and your connection.", "pull-failed"
        ) from None
    raise _failed("the link leads round in a circle", SHARE_IT)


def _opener() -> request.OpenerDirector:
    """urllib's usual opener would also follow a link or a redirect to ftp: or file:."""
    opener = request.OpenerDirector()
    handlers = (
        request.ProxyHandler(),
        request.HTTPHandler(),
        # Python may have no root certificates of its own, as on a new Mac.
        request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
        # Some sites set a cookie and redirect, until it comes back. None is kept past this download.
        request.HTTPCookieProcessor(),
    )
    for handler in handlers:
        opener.add_handler(handler)
    opener.addheaders = [("User-Agent", "pnp")]
    return opener


def _checked(link: str) -> str:
    parts = urlsplit(link)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise _failed(f"'{link}' is not a web link", "Give a link that starts with https://.")
    path, query = (quote(part, safe="%/:=&?~+!$,;'@()*[]") for part in (parts.path, parts.query))
    return parts._replace(path=path, query=query, fragment="").geturl()


def _body(reply: HTTPResponse, limit: int, deadline: float) -> bytes:
    if reply.status != 200:
        remedy = SHARE_IT if reply.status in (401, 403) else "Check the link, or try again later."
        raise _failed(f"the server answered {reply.status}", remedy)
    body = bytearray()
    while chunk := reply.read1(2**16):
        body += chunk
        _left(deadline)
        if len(body) + (reply.length or 0) > limit:
            raise too_large("the download is too many megabytes", limit // 2**20, "Check the link.")
    if reply.length:
        raise _failed("the download broke off", "Try again.")
    return bytes(body)


def _left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds


def _failed(message: str, remedy: str) -> Invalid:
    return Invalid(message, remedy, "pull-failed")
