"""The kinds of call that the worker makes, and one attempt at each."""

import json
from array import array
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from engine.llm.client import budget, decoding
from engine.llm.client.budget import Cost, likely_tokens, most_tokens
from engine.llm.client.choice import ModelChoice
from engine.llm.client.dialect import FORMATS, WORKED, Dialect, first_dialect
from engine.llm.client.faults import FINAL, PASSING, Fault
from engine.llm.client.form import Filled, Form
from engine.llm.client.jobs import Errand, Listing, Texts
from engine.llm.client.server import Server
from engine.sim.base.text import scrub


@dataclass(frozen=True, slots=True)
class Attempt:
    spent: Cost
    estimated: bool = False
    value: Any = None
    fault: Fault | None = None


class Runner:
    """Knows the server, its dialect and its prices."""

    def __init__(self, choice: ModelChoice) -> None:
        self._choice = choice
        self._server = Server(choice)
        self.dialect = first_dialect(choice)
        self.proven = False  # the server has taken a request in this dialect
        self.price = budget.list_price(choice.model, choice)
        self._embedding_price = None
        if choice.embedding_model:
            self._embedding_price = budget.list_price(choice.embedding_model, choice) or self.price

    def worst_cost(self, errand: Errand) -> Cost:
        if isinstance(errand, Form):
            return Cost(most_tokens(_billed_text(errand)), self.dialect.cap(errand), self.price)
        if isinstance(errand, Texts):
            return Cost(most_tokens("    ".join(errand.texts)), 0, self._embedding_price)
        return Cost(0, 0, None)

    async def attempt(self, errand: Errand, dialect: Dialect) -> Attempt:
        try:
            if isinstance(errand, Listing):
                listed = decoding.shaped(decoding.Models, decoding.envelope(await self._server.get("/models")))
                return Attempt(Cost(0, 0, None), value=sorted({scrub(m.id) for m in listed.data or ()}))
            if isinstance(errand, Texts):
                return await self._embed(errand)
            return await self._chat(errand, dialect)
        except Fault as fault:
            if isinstance(errand, Form) and fault.kind in ("timeout", "not_json", "thinking"):
                # The model ran, and nobody says for how long: assume that it was paid for in full.
                spent = Cost(likely_tokens(_billed_text(errand)), dialect.cap(errand), self.price)
                return Attempt(spent, estimated=True, fault=fault)
            return Attempt(Cost(0, 0, None), fault=fault)

    def adapt(self, used: Dialect, fault: Fault, strikes: int) -> bool:
        """Whether the request is worth sending again at once, in another dialect."""
        if self._choice.file and fault.kind in ("wrong_shape", "not_json"):
            return False  # The game's own server holds to the schema, so the fault is the model's.
        if used != self.dialect:
            return fault.kind in ("bad_request", "thinking") or (fault.kind == "wrong_shape" and not used.spells_keys)
        better = used.adapted(fault)
        if not better and not self.proven and fault.kind == "bad_request":
            better = used.guessed()
        if better:
            self.dialect = better
        elif not self.proven and fault.kind == "server_error" and strikes:
            # A bare 500, twice, may be about the format or may be an outage: go round them all.
            self.dialect = used.plainer() or replace(used, format=FORMATS[0])
        return bool(better)

    async def close(self) -> None:
        await self._server.close()

    async def _chat(self, form: Form, dialect: Dialect) -> Attempt:
        body = await self._server.post("/chat/completions", dialect.request(self._choice.model, form))
        parsed = decoding.envelope(body)
        if usage := decoding.usage_of(parsed):
            spent = Cost(usage.prompt_tokens, usage.output_tokens, self.price)
        else:
            written = likely_tokens(json.dumps(parsed.get("choices", ""), ensure_ascii=False))
            spent = Cost(likely_tokens(_billed_text(form)), min(written, dialect.cap(form)), self.price)
        if parsed.get("system_fingerprint") == "fp_ollama":  # on another port, or in its cloud
            self.dialect = replace(self.dialect, samples=True)
        try:
            attempt = Attempt(spent, not usage, form.read(_filled_in(parsed, form, dialect)))
        except Fault as fault:
            attempt = Attempt(spent, not usage, fault=fault)
        if not attempt.fault or attempt.fault.kind not in FINAL + PASSING:
            self.proven = True
            WORKED[self._choice.url, self._choice.model] = dialect
        return attempt

    async def _embed(self, errand: Texts) -> Attempt:
        request = {"model": self._choice.embedding_model, "input": list(errand.texts)}
        parsed = decoding.envelope(await self._server.post("/embeddings", request))
        rows = sorted(decoding.shaped(decoding.Embeddings, parsed).data, key=lambda row: row.index)
        usage = decoding.usage_of(parsed)
        tokens = usage.prompt_tokens if usage else likely_tokens(" ".join(errand.texts))
        spent = Cost(tokens, 0, self._embedding_price)
        if len(rows) != len(errand.texts) or len({len(row.embedding) for row in rows}) != 1:
            return Attempt(spent, not usage, fault=Fault("wrong_shape"))
        return Attempt(spent, not usage, [_packed(row.embedding) for row in rows])


def _filled_in(parsed: dict[str, Any], form: Form, dialect: Dialect) -> Filled:
    """What thinking left room for is used only once there is no more room to offer."""
    if not decoding.crowded_out(parsed, dialect.cap(form)):
        return decoding.filled_in(parsed, form)
    if dialect.thinks_long:
        with suppress(Fault):
            return decoding.filled_in(parsed, form)
    raise Fault("thinking")


def _billed_text(form: Form) -> str:
    schema = json.dumps(form.schema(), ensure_ascii=False, separators=(",", ":"))
    return "\n".join([*(text for _, text in form.prompt), schema])


def _packed(vector: list[float]) -> bytes:
    """A signed byte a dimension. Only the direction matters, and saves stay small."""
    largest = max(map(abs, vector)) or 1.0
    return array("b", (round(x / largest * 127) for x in vector)).tobytes()
