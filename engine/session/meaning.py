"""How like a free-text cue each memory is: by an embedding model if there is one, else by shared words."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from hashlib import blake2b

import numpy as np

from engine.llm.client.jobs import Result
from engine.minds.mind import Call, Mind
from engine.session.model import model_of
from engine.sim import rules
from engine.sim.base.text import Lang
from engine.sim.state.world import World
from engine.speech import keywords
from engine.speech.grammar import grammar

MAX_VECTORS = 2000  # at a byte a dimension, 3 MB at most with the usual models
LONGEST_TEXT = 300  # characters; small embedding models refuse more than 512 tokens
MEANING = 0.8  # the likeness of the best match by meaning, if it shares no word

Vectors = dict[str, bytes]  # least recently used first


def by_words(cue: str, texts: Sequence[str]) -> list[float]:
    """Cosines over words and their pieces, the rare ones counting most. Pieces see past Korean particles."""
    counted = [Counter(keywords.pieces(text)) for text in (cue, *texts)]
    spread = Counter(piece for pieces in counted[1:] for piece in pieces)
    wanted, *rows = ({piece: math.log(1 + len(texts) / (spread[piece] or 1)) for piece in pieces} for pieces in counted)
    lengths = [math.hypot(*row.values()) * math.hypot(*wanted.values()) for row in rows]
    dots = [sum(weight * row.get(piece, 0) for piece, weight in wanted.items()) for row in rows]
    return [math.sqrt(dot / length) if length else 0.0 for dot, length in zip(dots, lengths, strict=True)]


def by_vectors(cue: bytes, vectors: Sequence[bytes]) -> list[float]:
    """Cosines, less each text's mean cosine to the others: some texts are close to everything."""
    rows = np.array([np.frombuffer(vector, np.int8) for vector in (cue, *vectors)], np.float32)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-9)
    cosines = rows[1:] @ rows.T
    usual = (cosines[:, 1:].sum(axis=1) - 1) / max(1, len(vectors) - 1)
    lift = cosines[:, 0] - usual
    # Models differ in how widely their cosines spread, so the scale comes from the texts themselves.
    lift -= np.median(lift)
    return [float(x) for x in (lift / max(lift.max(), 3 * lift.std(), 1e-9)).clip(0, 1)]


class Comparison:
    """One cue against one person's memories. Embeddings that are not cached yet take a call."""

    def __init__(
        self, cue: str, memories: Mapping[int, str], vectors: Vectors, mind: Mind | None, urgent: bool
    ) -> None:
        self._ids = list(memories)
        self._texts = [text[:LONGEST_TEXT] for text in (cue, *memories.values())]
        self._vectors = vectors
        self._model = ""
        self._missing: list[str] = []
        self.call: Future[Result] | None = None
        if memories and (model := model_of(mind)) and model.choice.embedding_model:
            self._model = model.choice.embedding_model
            self._missing = [text for text in dict.fromkeys(self._texts) if self._key(text) not in vectors]
            self.call = model.embed(self._missing, urgent) if self._missing else None

    @property
    def ready(self) -> bool:
        return self.call is None or self.call.done()

    def likeness(self) -> dict[int, float]:
        """By memory id. Until the embeddings are in, and if they fail, it goes by words."""
        if self.call and self.call.done() and (fresh := self.call.result().value):
            self._vectors.update(zip(map(self._key, self._missing), fresh, strict=True))
        keys = [self._key(text) for text in self._texts]
        found = {key: self._vectors.pop(key) for key in dict.fromkeys(keys) if key in self._vectors}
        # Vectors of two lengths mean that the name now stands for another model: they are dropped.
        if usable := len({len(vector) for vector in found.values()}) == 1:
            self._vectors.update(found)
        for key in list(self._vectors)[:-MAX_VECTORS]:
            del self._vectors[key]
        scores = by_words(self._texts[0], self._texts[1:])
        if usable and len(found) == len(set(keys)):
            # Embeddings miss names and rare words, which is just what words are good at.
            meanings = by_vectors(found[keys[0]], [found[key] for key in keys[1:]])
            scores = [
                1 - (1 - words) * (1 - MEANING * meaning) for words, meaning in zip(scores, meanings, strict=True)
            ]
        return {memory: round(score, 3) for memory, score in zip(self._ids, scores, strict=True) if score > 0}

    def _key(self, text: str) -> str:
        return f"{self._model}:{blake2b(text.encode('utf-8', 'replace'), digest_size=12).hexdigest()}"


def memory_texts(world: World, person: str, lang: Lang) -> dict[int, str]:
    roster = world.roster()
    return {m.id: grammar(lang).memory(m, person, roster) for m in world.people[person].memories}


class Associations:
    """Tells the rules what planted ideas and a model's own topics remind people of."""

    def __init__(self, world: World, vectors: Vectors, log: Callable[[Call], None]) -> None:
        self._world = world
        self._vectors = vectors
        self._log = log
        self._open: list[tuple[str, str, Comparison]] = []

    def add(self, person: str, cue: str, lang: Lang, mind: Mind) -> None:
        comparison = Comparison(cue, memory_texts(self._world, person, lang), self._vectors, mind, urgent=False)
        rules.associate(self._world, person, cue, comparison.likeness())
        if comparison.call:
            self._open.append((person, cue, comparison))

    def collect(self, mind: Mind, wait: bool) -> None:
        """Replace the likeness by words with that by meaning, as embeddings come in."""
        if wait and (model := model_of(mind)):
            model.wait_for([comparison.call for _, _, comparison in self._open if comparison.call])
        for entry in [entry for entry in self._open if entry[2].ready]:
            self._open.remove(entry)
            person, cue, comparison = entry
            for call in comparison.call.result().calls if comparison.call else ():
                self._log(call)
            if person in self._world.people:
                rules.associate(self._world, person, cue, comparison.likeness())
