"""The wire: one server, reached through the openai SDK. Slow to import, so only the worker does."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import openai

from engine.llm.client.choice import ModelChoice
from engine.llm.client.faults import Fault, classify

# The SDK adds the environment's organisation, project and custom headers for any address.
PLAIN_HEADERS = (
    "host",
    "accept",
    "accept-encoding",
    "connection",
    "content-type",
    "content-length",
    "user-agent",
)
NO_KEY = "none"  # the SDK refuses an empty one
SHORTEST_SECRET = 12  # anything shorter is a placeholder, such as "ollama"


class Server:
    def __init__(self, choice: ModelChoice) -> None:
        self._deadline = choice.deadline
        self._key = choice.api_key or NO_KEY
        self._anthropic_headers = {"x-api-key": self._key, "anthropic-version": "2023-06-01"}
        http = openai.DefaultAsyncHttpxClient(
            follow_redirects=False,
            trust_env=not choice.local,  # a proxy has no business with a local server
            event_hooks={"request": [] if choice.shares_openai_settings else [self._strip_headers]},
        )
        # The SDK's timeout is per read and its retries ignore the budget, so both are done here.
        self._client = openai.AsyncOpenAI(
            api_key=self._key, base_url=choice.url, max_retries=0, timeout=None, http_client=http
        )

    async def post(self, path: str, body: dict[str, Any]) -> str:
        """The raw body, since the SDK's own parsing trusts any HTTP 200. Raises Fault."""
        return await self._fetch(self._client.post(path, body=body, cast_to=bytes))

    async def get(self, path: str) -> str:
        try:
            return await self._fetch(self._client.get(path, cast_to=bytes))
        except Fault as fault:
            if fault.kind != "bad_key":
                raise
        # Anthropic takes a Bearer key for chat, but lists its models only for its own headers.
        headers: dict[str, str | openai.Omit] = {"Authorization": openai.Omit(), **self._anthropic_headers}
        return await self._fetch(self._client.get(path, cast_to=bytes, options={"headers": headers}))

    async def close(self) -> None:
        await self._client.close()

    async def _fetch(self, request: Awaitable[bytes]) -> str:
        try:
            async with asyncio.timeout(self._deadline):
                body = (await request).decode("utf-8", "replace")
        except TimeoutError:
            fault = Fault("timeout")
        except openai.APIStatusError as error:
            fault = classify(error.status_code, error.response.text, error.response.headers)
        except openai.APIConnectionError:
            fault = Fault("unreachable")
        else:
            return body.replace(self._key, "") if len(self._key) >= SHORTEST_SECRET else body
        raise fault  # outside the handlers, so that it carries no cause that could hold the key

    async def _strip_headers(self, request: Any) -> None:
        bearer = "Authorization" in request.headers
        for name in list(request.headers):
            if name.lower() not in PLAIN_HEADERS:
                del request.headers[name]
        request.headers.update({"Authorization": f"Bearer {self._key}"} if bearer else self._anthropic_headers)
