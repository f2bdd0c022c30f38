"""Signing in with OpenRouter, against a loopback imitation of it."""

import socket
from urllib.parse import parse_qs, urlsplit

import httpx2
import pytest

from engine.llm.sign_in import SignIn
from engine.sim.base.text import BadInput
from tests.patience import PATIENCE
from tests.served import KEY
from tools.mock_server import Response


def callback_of(sign_in):
    return urlsplit(parse_qs(urlsplit(sign_in.url).query)["callback_url"][0])


def test_the_browser_comes_back_once_and_the_code_becomes_a_key(router):
    sign_in = SignIn(router.provider, "ko")
    assert urlsplit(sign_in.url).path == "/auth" and not router.server.requests
    assert sign_in._callback.server_address[0] == "127.0.0.1"
    port = callback_of(sign_in).port
    with socket.create_connection(("127.0.0.1", port)):  # a browser's spare connection, which says nothing
        assert httpx2.get(f"http://127.0.0.1:{port}/favicon.ico?code=x", trust_env=False).status_code == 404
        assert "돌아가세요" in router.approve(sign_in.url).text
        assert sign_in.finished.result(PATIENCE) == KEY
    with pytest.raises(httpx2.ConnectError):
        router.approve(sign_in.url)
    assert len(router.server.requests) == 1


@pytest.mark.parametrize(("query", "words"), [("error=access_denied", "declined"), ("code=stale", "did not hand over")])
def test_a_sign_in_that_fails_says_why(router, query, words):
    sign_in = SignIn(router.provider, "en")
    router.approve(sign_in.url, query)
    with pytest.raises(BadInput, match=words):
        sign_in.finished.result(PATIENCE)


@pytest.mark.parametrize("body", ["<html>", [], {"key": None}])
def test_an_answer_with_no_key_in_it_is_refused(router, body):
    router.server.respond = lambda request: Response(body=body)
    sign_in = SignIn(router.provider, "en")
    router.approve(sign_in.url)
    with pytest.raises(BadInput, match="did not hand over"):
        sign_in.finished.result(PATIENCE)


def test_it_stops_listening_when_time_runs_out_or_it_is_cancelled(router):
    late, cancelled = SignIn(router.provider, "en", patience=0.01), SignIn(router.provider, "en")
    cancelled.cancel()
    assert cancelled.finished.result(PATIENCE) is None
    with pytest.raises(BadInput, match="in time"):
        late.finished.result(PATIENCE)
    for sign_in in (late, cancelled):
        with pytest.raises(httpx2.ConnectError):
            router.approve(sign_in.url)
