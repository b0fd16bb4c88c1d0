"""A browser's push service, on loopback. It reads each message as the device would."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_KEY, _AUTH = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
_POINT = _KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
KEYS = {
    name: urlsafe_b64encode(value).decode().rstrip("=")
    for name, value in (("p256dh", _POINT), ("auth", _AUTH))
}


class PushService(ThreadingHTTPServer):
    """`got[device]` has its messages. `answers[device]` has statuses to give before 201s."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.got, self.answers = defaultdict(list), defaultdict(list)
        self.headers = None
        self.stalled = threading.Event()
        """Set it to let go of the requests whose answer is "stall"."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stalled.set()
        self.shutdown()
        self.server_close()

    def subscription(self, device):
        return {"endpoint": f"http://{self.host}/{device}", "expirationTime": None, "keys": KEYS}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, device = self.server, self.path[1:]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        service.headers = self.headers
        message = http_ece.decrypt(body, private_key=_KEY, auth_secret=_AUTH)
        service.got[device].append(json.loads(message))
        status = service.answers[device].pop(0) if service.answers[device] else 201
        if status == "stall":
            service.stalled.wait()
            return
        self.send_response(status)
        self.send_header("Location", "/redirected")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
