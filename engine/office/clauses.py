"""Reads an incident's conditions and effects, each a few words: "not hero likes rival", "hero stress +10"."""

from collections.abc import Collection, Mapping

from engine.office import spelling
from engine.office.mistakes import Mistake, quoted
from engine.sim.state.incident import Clause
from engine.sim.story.conditions import CONDITIONS
from engine.sim.story.effects import EFFECTS
from engine.sim.story.verbs import Sort

_CONDITIONS = {verb: condition.sorts for verb, condition in CONDITIONS.items()}
_EFFECTS = {verb: effect.sorts for verb, effect in EFFECTS.items()}
# No part may have the name of a verb that can open a clause.
ABOUT_THE_OFFICE = tuple(verb for verb, sorts in (_CONDITIONS | _EFFECTS).items() if sorts[:1] != ("part",))


def condition(typed: str, cast: Collection[str]) -> Clause:
    words = typed.lower().split()
    negated = words[:1] == ["not"]
    return _clause(typed, words[negated:], cast, _CONDITIONS, negated)


def effect(typed: str, cast: Collection[str]) -> Clause:
    return _clause(typed, typed.lower().split(), cast, _EFFECTS, False)


def _clause(
    typed: str, words: list[str], cast: Collection[str], verbs: Mapping[str, tuple[Sort, ...]], negated: bool
) -> Clause:
    """One about a person begins with their part; one about the office, with its verb."""
    first = words[0] if words else ""
    if first not in cast and (first not in verbs or _personal(verbs[first])):
        first = spelling.choice(first, [*cast, *(verb for verb in verbs if not _personal(verbs[verb]))])
    if first in cast:
        verb, given = "".join(words[1:2]), [first, *words[2:]]
        if verb not in verbs or not _personal(verbs[verb]):
            verb = spelling.choice(verb, [verb for verb in verbs if _personal(verbs[verb])])
    else:
        verb, given = first, words[1:]
    sorts = verbs[verb]
    if len(given) != len(sorts):
        shape = [sort if isinstance(sort, str) else "number" if isinstance(sort, range) else "word" for sort in sorts]
        shape = [f"<{name}>" for name in shape]
        form = " ".join([*shape[: _personal(sorts)], verb, *shape[_personal(sorts) :]])
        raise Mistake(f"{quoted(typed)} should read: {form}.", f"{quoted(typed)}: 이런 꼴로 적어 주세요: {form}.")
    arguments = tuple(_argument(word, sort, cast) for word, sort in zip(given, sorts, strict=True))
    parts = tuple(word for word, sort in zip(arguments, sorts, strict=True) if sort == "part")
    if len(set(parts)) < len(parts):
        raise Mistake(
            f"{quoted(typed)} names one part twice. Name two different ones.",
            f"{quoted(typed)}: 같은 배역이 두 번 나옵니다. 서로 다른 배역을 적어 주세요.",
        )
    return Clause(verb, arguments, parts, negated)


def _personal(sorts: tuple[Sort, ...]) -> bool:
    return sorts[:1] == ("part",)


def _argument(word: str, sort: Sort, cast: Collection[str]) -> str:
    if isinstance(sort, range):
        return str(spelling.number(word.removeprefix("+"), sort[0], sort[-1]))
    return word if sort in ("mark", "role") else _one_of(word, cast if sort == "part" else sort)


def _one_of(word: str, choices: Collection[str]) -> str:
    return word if word in choices else spelling.choice(word, choices)
