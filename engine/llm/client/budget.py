"""What has been spent, and hard limits on it: a call's worst case is set aside before it is sent."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from engine.llm.client.choice import ModelChoice

# For a player who sets no limit. Either lasts more than a working day of play.
DEFAULT_MAX_USD = 1.0
DEFAULT_MAX_TOKENS = 2_000_000
CHAT_TEMPLATE = 48  # tokens that a server wraps around the messages, at most


class Price(NamedTuple):
    """Dollars a token."""

    input: float
    output: float


class Cost(NamedTuple):
    input_tokens: int
    output_tokens: int
    price: Price | None

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    @property
    def usd(self) -> float:
        price = self.price or Price(0, 0)
        return self.input_tokens * price.input + self.output_tokens * price.output


@dataclass(frozen=True, slots=True)
class Meter:
    calls: int = 0
    accepted: int = 0  # calls whose answer could be used
    input_tokens: int = 0
    output_tokens: int = 0
    usd: float | None = None  # at list price; None: the price is unknown
    estimated: bool = False  # the server did not report all of it
    max_tokens: int | None = None
    max_usd: float | None = None
    rpm: int | None = None

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


class Budget:
    def __init__(self, choice: ModelChoice) -> None:
        self._choice = choice
        self._held: list[Cost] = []
        self.meter = Meter(max_tokens=choice.max_tokens, max_usd=choice.max_usd, rpm=choice.rpm)

    def open(self, priced: bool) -> None:
        """Make sure of a limit that bites: dollars cannot be counted without a price."""
        max_tokens, max_usd = self._choice.max_tokens, self._choice.max_usd
        if max_tokens is None and not priced:
            max_tokens = 0 if max_usd == 0 else DEFAULT_MAX_TOKENS
        elif max_tokens is None and max_usd is None:
            max_usd = DEFAULT_MAX_USD
        self.meter = replace(self.meter, usd=0.0 if priced else None, max_tokens=max_tokens, max_usd=max_usd)

    def reserve(self, worst: Cost) -> str | None:
        """Set `worst` aside, or name the limit that it would break."""
        meter, held = self.meter, [*self._held, worst]
        if meter.max_tokens is not None and meter.tokens + sum(c.tokens for c in held) > meter.max_tokens:
            return "token_cap"
        if meter.max_usd is not None and (meter.usd or 0) + sum(c.usd for c in held) > meter.max_usd:
            return "dollar_cap"
        self._held = held
        return None

    def settle(self, worst: Cost, spent: Cost, accepted: bool, estimated: bool) -> None:
        self._held.remove(worst)
        meter = self.meter
        self.meter = replace(
            meter,
            calls=meter.calls + 1,
            accepted=meter.accepted + accepted,
            input_tokens=meter.input_tokens + spent.input_tokens,
            output_tokens=meter.output_tokens + spent.output_tokens,
            usd=None if meter.usd is None else meter.usd + spent.usd,
            estimated=meter.estimated or estimated,
        )


def list_price(model: str, choice: ModelChoice, on: date | None = None) -> Price | None:
    """At the dearest hour of the day, so that a cap still holds when a provider's peak hours begin."""
    if choice.local:
        return Price(0, 0) if choice.file else None
    import genai_prices  # slow to load, so only the worker does

    usage = genai_prices.Usage(input_tokens=1000, output_tokens=1000)
    name = model.removeprefix("models/")  # as Gemini lists its models
    hours = (datetime.combine(on or datetime.now(UTC).date(), time(hour, 30), UTC) for hour in range(24))
    try:
        prices = [
            genai_prices.calc_price(usage, name, provider_api_url=choice.url, genai_request_timestamp=hour)
            for hour in hours
        ]
    except LookupError:
        return None
    price = max(prices, key=lambda price: price.total_price)
    return Price(float(price.input_price) / 1000, float(price.output_price) / 1000)


def likely_tokens(text: str) -> int:
    plain = len(text.encode("ascii", "ignore"))
    return round(plain / 4 + (len(text) - plain) * 0.8)


def most_tokens(text: str) -> int:
    """The server's tokenizer is unknown: allow twice the usual for ASCII, and a token a byte for the rest."""
    plain = len(text.encode("ascii", "ignore"))
    return CHAT_TEMPLATE + len(text.encode("utf-8", "replace")) - plain // 2
