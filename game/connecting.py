"""The ways to a model that take a while. They go on after their page is closed, while the office plays."""

import threading
import webbrowser
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, TypeVar

from engine.llm.builtin.catalogue import Offer
from engine.llm.builtin.download import Download
from engine.llm.client.choice import OPENROUTER
from engine.sim.base.text import BadInput, Lang, Text

if TYPE_CHECKING:
    from engine.llm.sign_in import SignIn

T = TypeVar("T")
Way = Literal["download", "sign_in"]


class Connecting:
    def __init__(self) -> None:
        self.download: Download | None = None
        self.sign_in: SignIn | None = None
        self.download_wanted = False  # nothing else has been chosen since it began
        self.setbacks: dict[Way, Text] = {}
        self._cancelled: Download | None = None

    @property
    def letting_go(self) -> bool:
        """A cancelled download still has its file open."""
        return bool(self._cancelled and not self._cancelled.finished.done())

    def start_download(self, model: Offer) -> None:
        self.setbacks.pop("download", None)
        self.download, self.download_wanted = Download(model, after=self._cancelled), True

    def cancel_download(self) -> None:
        if self.download:
            self.download.cancel()
            self._cancelled, self.download = self.download, None

    def start_sign_in(self, lang: Lang) -> None:
        from engine.llm.sign_in import SignIn

        self.setbacks.pop("sign_in", None)
        self.sign_in = SignIn(OPENROUTER, lang)
        browse(self.sign_in.url)

    def cancel_sign_in(self) -> None:
        if self.sign_in:
            self.sign_in.cancel()
            self.sign_in = None

    def choose_another(self) -> None:
        """A download goes on, for another day."""
        self.download_wanted = False
        self.cancel_sign_in()

    def take_download(self) -> bool:
        """Whether it has just finished. Raises BadInput if it has just failed."""
        if not self.download or not self.download.finished.done():
            return False
        finished, self.download = self.download.finished, None
        return self._outcome("download", finished)

    def take_key(self) -> tuple[str, str, str] | None:
        """The model, server and key of a sign-in that has just finished. Raises BadInput if it has just failed."""
        if not self.sign_in or not self.sign_in.finished.done():
            return None
        sign_in, self.sign_in = self.sign_in, None
        key = self._outcome("sign_in", sign_in.finished)
        return (sign_in.provider.model, sign_in.provider.base_url, key) if key else None

    def _outcome(self, way: Way, finished: Future[T]) -> T:
        try:
            return finished.result()
        except BadInput as setback:
            self.setbacks[way] = setback.message
            raise


def browse(url: str) -> None:
    """On a thread, since some browsers do not return until they are closed."""

    def open_it() -> None:
        with suppress(webbrowser.Error):
            webbrowser.open(url)

    threading.Thread(target=open_it, name="browser", daemon=True).start()
