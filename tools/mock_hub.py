"""A loopback stand-in for the built-in model's site: `python -m tools.mock_hub FILE.gguf SOURCE.toml`.

With OFFICETOWN_MODEL_SOURCE set to SOURCE.toml, the game offers FILE.gguf and downloads it from here.
"""

import argparse
import hashlib
import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import tomlkit

PIECE = 1 << 16


def describe(content: bytes, source: Path, name: str, url: str) -> None:
    digest = hashlib.sha256(content).hexdigest()
    described = {"name": name, "url": url, "size": len(content), "sha256": digest, "licence": "Apache-2.0"}
    source.write_text(tomlkit.dumps(described), encoding="utf-8")


class MockHub(ThreadingHTTPServer):
    """`faults` are played one to a request: cut, stall, garbled, no_ranges, portal, or a status code."""

    def __init__(self, content: bytes, source: Path, name: str = "Test Model", rate: float = 0) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.content, self.rate = content, rate  # bytes a second, or 0 for no limit
        self.faults: deque[str] = deque()
        self.starts: list[int] = []  # the first byte that each request asked for
        self.released = threading.Event()  # ends a stall
        describe(content, source, name, f"http://127.0.0.1:{self.server_port}/resolve/model.gguf")
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def close(self) -> None:
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: MockHub

    def do_GET(self) -> None:
        hub = self.server
        if self.path.startswith("/resolve/"):  # as Hugging Face sends a client on to its file store
            return self._head(302, 0, Location="/files/model.gguf")
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")[0])
        hub.starts.append(start)
        fault = hub.faults.popleft() if hub.faults else ""
        if fault.isdigit():
            return self._head(int(fault), 0)
        whole = fault in ("no_ranges", "portal")
        body = b"<h1>Sign in to this network</h1>" if fault == "portal" else hub.content[0 if whole else start :]
        body = body[:-1] + bytes([body[-1] ^ 1]) if fault == "garbled" else body
        self._head(200 if whole else 206, len(body))
        with suppress(OSError):  # the game has hung up
            self._send(body[: len(body) // 2])
            if fault == "stall":
                hub.released.wait()
            if fault != "cut":
                self._send(body[len(body) // 2 :])
        return None

    def _head(self, status: int, length: int, **headers: str) -> None:
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(length)}).items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, body: bytes) -> None:
        for at in range(0, len(body), PIECE):
            self.wfile.write(body[at : at + PIECE])
            if self.server.rate:
                self.server.released.wait(PIECE / self.server.rate)

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("source", type=Path, help="written once the server listens")
    parser.add_argument("--rate", type=float, default=0, help="at most this many MB a second")
    args = parser.parse_args()
    hub = MockHub(args.model.read_bytes(), args.source, args.model.stem, args.rate * 1e6)
    print(f"Ready: set OFFICETOWN_MODEL_SOURCE to {args.source.resolve()}", flush=True)
    with suppress(KeyboardInterrupt):
        hub.released.wait()


if __name__ == "__main__":
    main()
