"""How often a free-text question finds its memory among the first three, by words and by embeddings."""

import argparse
import sys
import tomllib
from concurrent import futures
from pathlib import Path

from engine.llm import ModelChoice, ModelMind, connect
from engine.session.meaning import Comparison, Vectors
from engine.sim.base.text import LANGS, Lang

MEMORIES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))["memories"]
TOP = 3


def found(lang: Lang, kind: str, mind: ModelMind | None) -> str:
    """By likeness alone. In play, recency and importance count as well."""
    texts = {n: memory[lang] for n, memory in enumerate(MEMORIES)}
    questions = {n: memory[kind][LANGS.index(lang)] for n, memory in enumerate(MEMORIES) if kind in memory}
    vectors: Vectors = {}
    hits = 0
    for wanted, question in questions.items():
        comparison = Comparison(question, texts, vectors, mind, urgent=True)
        if comparison.call:
            futures.wait([comparison.call])
        if mind and not (comparison.call and comparison.call.result().value):
            sys.exit("The embedding model does not answer.")
        likeness = comparison.likeness()
        # A tie counts against the memory that is wanted.
        hits += sum(likeness.get(n, 0) >= likeness.get(wanted, 0) for n in texts) <= TOP
    return f"{hits}/{len(questions)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base-url")
    parser.add_argument("--embedding-model", help="without it, only the built-in relevance is measured")
    args = parser.parse_args()
    minds: dict[str, ModelMind | None] = {"words": None}
    if name := args.embedding_model:
        minds[name] = connect(ModelChoice(name, args.base_url, name))
    print(f"| Among {len(MEMORIES)} memories, by | Language | Direct | Reworded |\n|---|---|---|---|")
    for name, mind in minds.items():
        for lang in LANGS:
            print(f"| {name} | {lang} | {found(lang, 'direct', mind)} | {found(lang, 'reworded', mind)} |")


if __name__ == "__main__":
    main()
