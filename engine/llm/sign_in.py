"""Gets a key from OpenRouter through the player's browser (OAuth with PKCE), so that there is none to copy."""

import base64
import hashlib
import html
import queue
import secrets
import socketserver
import threading
from concurrent.futures import Future
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlencode, urljoin, urlsplit

from engine.llm.client.abandonable import Abandonable
from engine.llm.client.choice import Provider, is_local
from engine.sim.base.text import BadInput, Lang, Text

PATIENCE = 600.0  # seconds, enough to make an account on the way
EXCHANGE_TIMEOUT = 20.0
BACK = Text("You can close this tab and go back to Office Town.", "이 탭을 닫고 오피스 타운으로 돌아가세요.")
TROUBLES = {
    "no_port": Text(
        "The game could not listen for the browser. Allow it in your firewall, or paste a key instead.",
        "브라우저의 응답을 받을 수 없어요. 방화벽에서 게임을 허용하거나 키를 붙여 넣어 주세요.",
    ),
    "timeout": Text("The sign-in was not finished in time. Try again.", "로그인 시간이 지났어요. 다시 시도해 주세요."),
    "denied": Text(
        "The sign-in was declined in the browser. Try again when you like.",
        "브라우저에서 로그인을 승인하지 않았어요. 원할 때 다시 시도해 주세요.",
    ),
    "offline": Text(
        "Cannot reach OpenRouter. Check your internet connection, then try again.",
        "OpenRouter에 연결할 수 없어요. 인터넷 연결을 확인하고 다시 시도해 주세요.",
    ),
    "refused": Text(
        "OpenRouter did not hand over a key. Try again, or paste a key instead.",
        "OpenRouter에서 키를 받지 못했어요. 다시 시도하거나 키를 붙여 넣어 주세요.",
    ),
}


class SignIn:
    """Send the browser to `url`. `finished` gets the key, None if it was cancelled, or a BadInput."""

    def __init__(self, provider: Provider, lang: Lang, patience: float = PATIENCE) -> None:
        self.provider = provider
        self._verifier = secrets.token_urlsafe(48)
        try:
            self._callback = callback = _Callback(BACK(lang))
        except OSError:
            raise _refusal("no_port") from None
        challenge = base64.urlsafe_b64encode(hashlib.sha256(self._verifier.encode()).digest()).rstrip(b"=")
        query = {
            "callback_url": f"http://localhost:{callback.server_address[1]}{callback.path}",
            "code_challenge": challenge,
            "code_challenge_method": "S256",
        }
        self.url = urljoin(provider.base_url, f"/auth?{urlencode(query)}")
        threading.Thread(target=callback.serve_forever, args=(0.05,), name="sign-in", daemon=True).start()
        self.finished: Future[str | None] = Abandonable().submit(self._run, patience)

    def cancel(self) -> None:
        self._callback.codes.put(None)

    def _run(self, patience: float) -> str | None:
        try:
            code = self._callback.codes.get(timeout=patience)
        except queue.Empty:
            raise _refusal("timeout") from None
        finally:
            self._callback.shutdown()
            self._callback.server_close()
        if code == "":
            raise _refusal("denied")
        return code and self._exchange(code)

    def _exchange(self, code: str) -> str:
        import httpx2

        url = f"{self.provider.base_url}/auth/keys"
        proof = {"code": code, "code_verifier": self._verifier, "code_challenge_method": "S256"}
        try:
            reply = httpx2.post(url, json=proof, timeout=EXCHANGE_TIMEOUT, trust_env=not is_local(url))
        except (httpx2.HTTPError, ValueError):  # the second is for a proxy that is set wrongly
            raise _refusal("offline") from None
        with suppress(ValueError):
            match reply.json():
                case {"key": str(key)} if key and reply.is_success:
                    return key
        raise _refusal("refused")


class _Callback(socketserver.ThreadingTCPServer):
    """With threads, because a browser opens spare connections and says nothing on them."""

    daemon_threads = True

    def __init__(self, words: str) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.path = f"/{secrets.token_urlsafe(16)}"  # which no other page in the browser can guess
        self.page = f'<!doctype html><meta charset="utf-8"><title>Office Town</title><h2>{html.escape(words)}</h2>'
        self.codes: queue.Queue[str | None] = queue.Queue()
        self.used = threading.Lock()

    def handle_error(self, *_: object) -> None:
        """A browser that hangs up is no news."""


class _Handler(BaseHTTPRequestHandler):
    server: _Callback
    timeout = 10

    def do_GET(self) -> None:
        callback, asked = self.server, urlsplit(self.path)
        if asked.path != callback.path or not callback.used.acquire(blocking=False):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        callback.codes.put(parse_qs(asked.query).get("code", [""])[0])
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(callback.page.encode())

    def log_message(self, format: str, *args: object) -> None:
        """The address holds the code."""


def _refusal(cause: str) -> BadInput:
    return BadInput(TROUBLES[cause].en, TROUBLES[cause].ko)
