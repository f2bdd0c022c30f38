"""Fetches the model, from wherever an earlier try stopped, and checks its hash."""

import errno
import hashlib
import shutil
import threading
from concurrent.futures import Future
from typing import TYPE_CHECKING

from engine.llm.builtin.catalogue import Offer, claimed
from engine.llm.builtin.machine import check_memory
from engine.llm.builtin.troubles import in_units, refusal
from engine.llm.client.abandonable import Abandonable
from engine.llm.client.choice import is_local

if TYPE_CHECKING:
    from httpx2 import Response

PIECE = 1 << 20
ROOM_FOR_SAVES = 200_000_000  # bytes that a download leaves free
SILENCE = 20.0  # seconds without a byte, after which the download counts as cut


class Download:
    """Runs on a thread of its own. `finished` says whether the model is there, or holds a BadInput."""

    def __init__(self, model: Offer, after: "Download | None" = None) -> None:
        self.model = model
        self.arrived = model.arrived
        self.checking = False
        self._cancelled = threading.Event()
        self.finished: Future[bool] = Abandonable().submit(self._run, after)

    def cancel(self) -> None:
        """What has arrived is kept."""
        self._cancelled.set()

    def _run(self, after: "Download | None") -> bool:
        if after:  # cancelled, but perhaps still waiting for its last piece
            after.finished.exception()
        model = self.model
        with claimed():
            if model.downloaded:
                return True
            check_memory(model.size)
            self.arrived = model.arrived
            if self.arrived < model.size:
                if self._room_lacking() > 0:
                    raise self._disk_full()
                self._fetch()
            return self._check()

    def _room_lacking(self) -> int:
        return self.model.size - self.arrived + ROOM_FOR_SAVES - shutil.disk_usage(self.model.path.parent).free

    def _disk_full(self) -> Exception:
        lacking = in_units(max(self._room_lacking(), ROOM_FOR_SAVES))
        return refusal("disk_full", size=lacking, folder=self.model.path.parent)

    def _fetch(self) -> None:
        import httpx2

        model, before = self.model, self.arrived
        headers = {"Range": f"bytes={before}-", "Accept-Encoding": "identity"}
        try:
            with httpx2.stream(
                "GET",
                model.url,
                headers=headers,
                follow_redirects=True,
                timeout=SILENCE,
                trust_env=not is_local(model.url),
            ) as response:
                self._keep(response)
        except (httpx2.HTTPError, httpx2.InvalidURL, ValueError):  # the last is for a proxy that is set wrongly
            raise refusal("offline" if self.arrived == before else "cut", host=model.host) from None
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
                raise self._disk_full() from None
            raise

    def _keep(self, response: "Response") -> None:
        model = self.model
        if response.status_code not in (200, 206):
            raise refusal("refused", host=model.host, status=response.status_code)
        start = self.arrived if response.status_code == 206 else 0  # a server may ignore the range
        length = response.headers.get("Content-Length", str(model.size - start))
        if length != str(model.size - start) or "text/html" in response.headers.get("Content-Type", ""):
            raise refusal("not_the_model", host=model.host)
        with model.part.open("ab" if start else "wb", PIECE) as part:
            self.arrived = start
            for piece in response.iter_bytes():
                self.arrived += part.write(piece)
                if self._cancelled.is_set() or self.arrived > model.size:
                    return
        if self.arrived < model.size:
            raise refusal("cut")

    def _check(self) -> bool:
        model, digest = self.model, hashlib.sha256()
        self.checking = True
        with model.part.open("rb") as part:
            while not self._cancelled.is_set() and (piece := part.read(PIECE)):
                digest.update(piece)
        if self._cancelled.is_set():
            return False
        if digest.hexdigest() != model.sha256.lower():
            model.part.unlink()
            raise refusal("wrong_hash")
        model.part.replace(model.path)
        return True
