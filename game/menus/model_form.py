"""What the player has typed on the model page, and the settings that it comes to."""

import math
from dataclasses import dataclass, field

from engine.llm import PROVIDERS, ModelChoice, Provider
from engine.sim.base.text import BadInput
from game.host import Host, choice_of
from game.settings import ModelSettings
from game.ui import t

MAX_TYPED = 400
LIMITS = ("max_usd", "max_tokens", "rpm")


class Misfilled(Exception):
    def __init__(self, field: str, message: str) -> None:
        self.field, self.message = field, message


@dataclass
class ModelForm:
    url: str
    model: str = ""
    embedding_model: str = ""
    limits: dict[str, str] = field(default_factory=lambda: dict.fromkeys(LIMITS, ""))
    keep_key: bool = True
    keys: dict[str, str] = field(default_factory=dict, repr=False)  # as typed, by server

    @classmethod
    def of(cls, host: Host) -> "ModelForm":
        saved, first = host.settings.model, PROVIDERS[0]
        start = host.choice if host.choice and not host.choice.file else saved
        if not start:
            return cls(first.base_url, first.model)
        url = start.url if isinstance(start, ModelChoice) else start.base_url
        numbers = {name: getattr(start, name) for name in LIMITS}
        limits = {name: "" if number is None else f"{number:.12g}" for name, number in numbers.items()}
        keep = not saved or saved.key_in_keyring or not host.keys.held.get(url)
        return cls(url, start.model, start.embedding_model or "", limits, keep)

    @property
    def provider(self) -> Provider | None:
        return next((provider for provider in PROVIDERS if provider.base_url == self.server), None)

    @property
    def server(self) -> str:
        """The address as the model mind will use it; empty while it is no address."""
        try:
            return ModelChoice("", self.url, key="-").url if self.url.strip() else ""
        except BadInput:
            return ""

    def read(self, key: str) -> tuple[ModelSettings, ModelChoice]:
        """Raises Misfilled, or BadInput."""
        if not self.server:
            raise Misfilled("url", t("menus.model.bad_url"))
        usd, tokens, rpm = map(self._number, LIMITS)
        settings = ModelSettings(
            model=self.model.strip(),
            base_url=self.server,
            embedding_model=self.embedding_model.strip() or None,
            max_usd=usd,
            max_tokens=None if tokens is None else round(tokens),
            rpm=None if rpm is None else round(rpm),
            key_in_keyring=self.keep_key and bool(key),
        )
        return settings, choice_of(settings, key)

    def _number(self, name: str) -> float | None:
        typed = self.limits[name].replace("$", "").replace(" ", "")
        whole, _, rest = typed.partition(",")
        # A comma before three digits groups thousands; any other is a decimal point.
        grouped = len(rest.partition(",")[0].partition(".")[0]) == 3 and whole != "0"
        try:
            number = float(typed.replace(",", "" if grouped else ".")) if typed else None
        except ValueError:
            number = math.nan
        if number is not None and not 0 <= number < math.inf:
            raise Misfilled(name, t("menus.model.bad_number"))
        return number
