"""Which model the player chose, where it lives, and which key may go there."""

import ipaddress
import math
import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from engine.llm.client.profile import ProfileName
from engine.sim.base.text import BadInput, Text, scrub

MAX_IN_FLIGHT = 4
HOSTED_TIMEOUT = 45.0  # seconds for one whole call
LOCAL_TIMEOUT = 330.0  # Ollama allows itself five minutes to load a model, and starts again if the caller hangs up
LOCAL_DOMAINS = (".local", ".localhost", ".lan", ".home.arpa", ".internal", ".ts.net")
UNSERVED = "http://127.0.0.1/v1"  # the address of a model file until its server has a port; never called
AROUND_A_KEY = " \t\r\n\"'`“”‘’"  # as copied from a shell, a .env file or a web page


@dataclass(frozen=True, slots=True)
class Provider:
    id: str
    name: str
    base_url: str
    model: str = ""  # a suggestion; empty where it depends on what the player has installed
    embedding_model: str = ""
    key_variable: str = ""  # empty: it needs no key
    terms: Text = field(default=Text(), kw_only=True)  # what a player should know before choosing it
    keys_url: str = field(default="", kw_only=True)  # the page where a key is made
    day_usd: float = field(default=0.0, kw_only=True)  # a game day with the suggested model, at list price
    free_plan: bool = field(default=False, kw_only=True)

    @property
    def needs_key(self) -> bool:
        return bool(self.key_variable)


OPENAI = Provider(
    "openai",
    "OpenAI",
    "https://api.openai.com/v1",
    "gpt-6-luna",
    "text-embedding-3-small",
    "OPENAI_API_KEY",
    keys_url="https://platform.openai.com/api-keys",
    day_usd=0.006,
)
OPENROUTER = Provider(
    "openrouter",
    "OpenRouter",
    "https://openrouter.ai/api/v1",
    "openai/gpt-6-luna",
    "",
    "OPENROUTER_API_KEY",
    keys_url="https://openrouter.ai/settings/keys",
    day_usd=0.006,
)
PROVIDERS = (
    OPENAI,
    Provider("ollama", "Ollama", "http://localhost:11434/v1"),
    Provider("llamacpp", "llama.cpp", "http://localhost:9931/v1"),
    Provider("lmstudio", "LM Studio", "http://localhost:1234/v1"),
    OPENROUTER,
    Provider(
        "gemini",
        "Gemini",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "gemini-3.5-flash-lite",
        key_variable="GEMINI_API_KEY",
        keys_url="https://aistudio.google.com/apikey",
        day_usd=0.02,
        free_plan=True,
        terms=Text(
            "On Gemini's free plan, people at Google may read what is sent. It excludes minors and some regions.",
            "Gemini 무료 요금제에서는 보낸 글을 Google 직원이 읽을 수 있어요. 18세 미만과 일부 지역은 쓸 수 없어요.",
        ),
    ),
    Provider(
        "anthropic",
        "Anthropic",
        "https://api.anthropic.com/v1",
        "claude-haiku-4-5",
        "",
        "ANTHROPIC_API_KEY",
        keys_url="https://platform.claude.com/settings/keys",
        day_usd=0.06,
    ),
    Provider(
        "groq",
        "Groq",
        "https://api.groq.com/openai/v1",
        "openai/gpt-oss-120b",
        "",
        "GROQ_API_KEY",
        keys_url="https://console.groq.com/keys",
        day_usd=0.015,
    ),
    Provider(
        "deepseek",
        "DeepSeek",
        "https://api.deepseek.com/v1",
        "deepseek-v4-flash",
        "",
        "DEEPSEEK_API_KEY",
        keys_url="https://platform.deepseek.com/api_keys",
        day_usd=0.016,
    ),
)


@dataclass(frozen=True, slots=True)
class ModelChoice:
    """Raises BadInput for a bad address, number or key. `model` may be empty for listing models."""

    model: str
    base_url: str | None = None  # None: $OPENAI_BASE_URL, else OpenAI
    embedding_model: str | None = None
    rpm: int | None = None
    max_tokens: int | None = None
    max_usd: float | None = None
    key: str | None = field(default=None, repr=False)  # None: from the environment
    timeout: float | None = None  # None: $OFFICETOWN_TIMEOUT, else by where the server is
    parallel: int | None = None  # None: one call at a time on a local server, else four
    profile: ProfileName = field(default="auto", kw_only=True)
    file: Path | None = field(default=None, kw_only=True)  # a GGUF that the game serves itself

    def __post_init__(self) -> None:
        object.__setattr__(self, "model", scrub(self.model))
        object.__setattr__(self, "embedding_model", scrub(self.embedding_model or "") or None)
        _check_url(self.url)
        _check_number(self.rpm, 1, "The limit on requests a minute", "분당 요청 한도")
        _check_number(self.max_tokens, 0, "The token limit", "토큰 한도")
        _check_number(self.max_usd, 0, "The dollar limit", "금액 한도")
        _check_number(self.parallel, 1, "The number of calls at once", "동시 호출 수")
        _check_number(self.deadline, 0.01, "The timeout (OFFICETOWN_TIMEOUT)", "제한 시간(OFFICETOWN_TIMEOUT)")
        if not all("!" <= c <= "~" for c in self.api_key):
            raise BadInput(
                "The API key holds a space or a character that no key has. Copy it again.",
                "API 키에 공백이나 쓸 수 없는 문자가 들어 있어요. 키를 다시 복사해 주세요.",
            )

    @property
    def url(self) -> str:
        if self.file:
            return self.base_url or UNSERVED
        return _tidy(self.base_url) or _tidy(os.environ.get("OPENAI_BASE_URL")) or OPENAI.base_url

    @property
    def provider(self) -> Provider | None:
        return next((provider for provider in PROVIDERS if provider.base_url == self.url), None)

    @property
    def shares_openai_settings(self) -> bool:
        """Whether the OPENAI_* variables were meant for this server."""
        return self.url in (OPENAI.base_url, _tidy(os.environ.get("OPENAI_BASE_URL")))

    @property
    def api_key(self) -> str:
        """The key for this server and no other; empty if there is none."""
        keys = [self.key]
        if self.shares_openai_settings:
            keys.append(os.environ.get(OPENAI.key_variable))
        if self.provider and self.provider.needs_key:
            keys.append(os.environ.get(self.provider.key_variable))
        if self.provider is not OPENAI:
            keys.append(os.environ.get("OFFICETOWN_API_KEY"))
        return next(filter(None, (key.strip().strip(AROUND_A_KEY) for key in keys if key)), "")

    @property
    def lacks_key(self) -> bool:
        return bool(self.provider and self.provider.needs_key and not self.api_key)

    @property
    def local(self) -> bool:
        return is_local(self.url)

    @property
    def lanes(self) -> int:
        """A local server takes one request at a time, and its own queue knows no priorities."""
        return min(MAX_IN_FLIGHT, self.parallel or (1 if self.local else MAX_IN_FLIGHT))

    @property
    def deadline(self) -> float:
        if self.timeout is not None:
            return self.timeout
        default = LOCAL_TIMEOUT if self.local else HOSTED_TIMEOUT
        try:
            return float(os.environ.get("OFFICETOWN_TIMEOUT") or default)
        except ValueError:
            return math.nan


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.rstrip(".").endswith(LOCAL_DOMAINS)


def _tidy(url: str | None) -> str:
    return (url or "").strip().rstrip("/").removesuffix("/chat/completions")


def _check_url(url: str) -> None:
    """The message never repeats the address: a key may have been pasted into it."""
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        sound = sound and not (parts.username or parts.password or parts.query or parts.fragment)
    except ValueError:
        sound = False
    if not sound or " " in url or not url.isprintable():
        raise BadInput(
            "The server address must look like http://localhost:11434/v1, with no password or ? part.",
            "서버 주소는 http://localhost:11434/v1 같은 형식이어야 해요. 비밀번호나 ? 뒷부분은 빼 주세요.",
        )


def _check_number(number: float | None, least: float, en: str, ko: str) -> None:
    if number is not None and not least <= number < math.inf:
        raise BadInput(f"{en} must be a number, {least:g} or more.", f"{ko}에는 {least:g} 이상의 숫자를 넣어 주세요.")
