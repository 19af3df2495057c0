"""A web site on this computer, for lists and pictures to be pulled from."""

import hashlib
import io
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image

#: A reply that never comes.
SILENCE = object()


def picture(colour, kind="PNG"):
    Image.new("RGB", (600, 600), colour).save(data := io.BytesIO(), kind)
    return data.getvalue()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        reply = site.replies.get(self.path, (404, {}, b""))
        if callable(reply):
            reply = reply(self.headers)
        if reply is SILENCE:
            site.asked.append((self.path, None))
            site.closing.wait()
            return
        status, headers, body = reply if isinstance(reply, tuple) else (200, {}, reply)
        if site.has_etags and status == 200:
            headers = {**headers, "ETag": f'"{hashlib.sha256(body).hexdigest()}"'}
            if self.headers["If-None-Match"] == headers["ETag"]:
                status, body = 304, b""
        site.asked.append((self.path, status))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        """Keep the test run quiet."""


@contextmanager
def local_site(monkeypatch, certificate=None):
    """Yield a site that logs what it is `asked`. With a certificate, its key beside it, it speaks HTTPS.

    Its `replies` go by path. Each is a body; or a status, headers and a body; or a function from the
    request's headers to one of those.
    """
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as site:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, certificate.with_suffix(".key"))
            site.socket = context.wrap_socket(site.socket, server_side=True)
        site.url = f"{'https' if certificate else 'http'}://127.0.0.1:{site.server_port}"
        site.replies, site.asked = {}, []
        site.has_etags, site.closing = True, threading.Event()
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()
        try:
            yield site
        finally:
            site.closing.set()
            site.shutdown()
