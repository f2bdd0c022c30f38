"""Sorts what can go wrong with a call by what helps."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

# Waiting does not help, so calling stops.
FINAL = (
    "no_model", "no_key", "bad_key", "forbidden", "unknown_model", "wrong_address", "no_credit",
    "daily_limit", "too_large", "rejected", "broken", "token_cap", "dollar_cap", "not_in_plan", "data_policy",
)  # fmt: skip
# The server's trouble, which may pass.
PASSING = ("unreachable", "rate_limited", "loading", "server_error", "empty", "timeout")
# Any other kind is one bad reply from a server that works.

LONGEST_RETRY_AFTER = 24 * 3600.0
RETRY_DELAY = re.compile(r'"retryDelay":\s*"([\d.]+)s"')  # Gemini gives its wait in the body

# In order: the first that an error's text matches decides, whatever its status code.
SIGNS = (
    ("thinking", r"max completion tokens reached"),
    ("not_json", r"json_validate_failed"),
    ("data_policy", r"data policy"),
    ("not_in_plan", r"quota[^\n]*\blimit: 0(?![.]?\d)"),
    ("rate_limited", r"(grammar|schema)[^\n]{0,80}(rate.limit|per minute)|rate.limit[^\n]{0,80}(grammar|schema)"),
    ("refusal", r"content_filter|content_policy|moderation"),
    ("no_credit", r"insufficient_quota|credit_balance|credit balance|insufficient (credits|balance)"),
    ("daily_limit", r"per[- _]?day|daily (limit|quota)|\((rpd|tpd)\)"),
    ("bad_key", r"invalid_api_key|api[ _]key not valid|(incorrect|invalid|pass a valid) api key|api key expired"),
    ("too_long", r"context[ _](length|size|window)"),
    ("unknown_model", r"model_not_found|not a valid model|model\b[^\n]{0,120}(not found|does not exist)"),
)
BY_STATUS = {
    400: "bad_request", 401: "bad_key", 402: "no_credit", 403: "forbidden", 404: "wrong_address",
    405: "wrong_address", 408: "server_error", 413: "too_large", 422: "bad_request", 429: "rate_limited",
    503: "loading", 529: "loading",
}  # fmt: skip


class Fault(Exception):
    """`said` is the server's text, to adapt to. It is never shown or logged."""

    def __init__(self, kind: str, said: str = "", retry_after: float | None = None) -> None:
        super().__init__(kind)
        self.kind = kind
        self.said = said
        self.retry_after = retry_after


def classify(status: int, body: str, headers: Mapping[str, str]) -> Fault:
    said = body[:4000].lower()
    kind = BY_STATUS.get(status) or (
        "wrong_address" if 300 <= status < 400 else "bad_request" if 400 <= status < 500 else "server_error"
    )
    if "unexpected endpoint" in said:  # LM Studio, without /v1
        kind = "wrong_address"
    elif status == 404 and re.search(r"\bmodel\b|no endpoints found", said) and "data policy" not in said:
        kind = "unknown_model"
    elif status != 413:
        # Some servers quote the request, and what people say in an office is no diagnosis.
        own_words = re.split(r"""["']messages["']""", said)[0]
        kind = next((name for name, sign in SIGNS if re.search(sign, own_words)), kind)
    delay = RETRY_DELAY.search(body)
    return Fault(kind, said, _retry_after(headers.get("retry-after") or (delay[1] if delay else "")))


def _retry_after(header: str) -> float | None:
    try:
        seconds = float(header)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(header).timestamp() - time.time()
        except (ValueError, OverflowError):
            return None
    return min(seconds, LONGEST_RETRY_AFTER) if seconds >= 0 else None
