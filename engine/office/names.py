"""Who a typed name means, and the id that a name leads to."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import chain, count

from engine.office.limits import LIMITS
from engine.office.mistakes import Found, Mistake, quoted
from engine.office.spelling import fold, slug, suggestion
from engine.released import keep_old_names
from engine.sim.base.text import Text
from engine.sim.state.definitions import Office
from engine.speech.titles import LONG_SURNAMES


def _parts(name: str) -> list[str]:
    """The parts of a name by which someone may be called."""
    if re.fullmatch("[가-힣]{2,5}", name):
        return [name[1:], name[2:]] if name.startswith(LONG_SURNAMES) else [name[1:]]
    return name.split()


class Directory:
    """Finds people by id, else by full name, else by a part of the name."""

    def __init__(self, names: Mapping[str, Text]) -> None:
        self._names = names
        self._called: dict[str, list[str]] = {}
        by_part: dict[str, list[str]] = {}
        for person, name in names.items():
            for full in {fold(name.en), fold(name.ko)}:
                self._called.setdefault(full, []).append(person)
            for part in sorted({fold(part) for part in _parts(name.en) + _parts(name.ko)} - {""}):
                by_part.setdefault(part, []).append(person)
        self._called = by_part | self._called | {fold(person): [person] for person in names}

    @classmethod
    def of(cls, office: Office) -> "Directory":
        return cls({person.id: person.name for person in office.people})

    def knows(self, typed: str) -> bool:
        return fold(typed) in self._called

    def find(self, typed: str, *place: str | int) -> str:
        found = self._called.get(fold(typed), [])
        if len(found) == 1:
            return found[0]
        if found:
            en = ", ".join(f"{person} ({self._names[person].en})" for person in found)
            ko = ", ".join(f"{person} ({self._names[person].ko})" for person in found)
            raise Mistake(
                f"{quoted(typed)} could be several people. Use an id: {en}.",
                f"{quoted(typed)}: 해당하는 사람이 여럿입니다. id로 적어 주세요: {ko}.",
                *place,
            )
        hint = suggestion(typed, {spelling: people[0] for spelling, people in sorted(self._called.items())})
        raise Mistake(
            f"Nobody here is called {quoted(typed)}. {hint.en}",
            f"{quoted(typed)}: 이 사무실에 없는 사람입니다. {hint.ko}",
            *place,
        )

    def find_all(self, typed: Iterable[str], key: str) -> tuple[str, ...]:
        found, people = Found(), []
        for name in typed:
            with found.at(key):
                people.append(self.find(name))
        found.report()
        return tuple(dict.fromkeys(people))


def find_person(office: Office, typed: str) -> str:
    """The id of the person meant by an id, a name or a given name, in either language."""
    try:
        return Directory.of(office).find(typed)
    except Mistake as mistake:
        raise mistake.explained() from None


def unused_id(name: str, taken: Collection[str], shared: Collection[str] = ()) -> str:
    """The name's first word, else all of it, else with a number. `taken` and `shared` are folded.

    A word that several people's names share is nobody's id, or it would quietly mean the first of them.
    """
    room_for_a_number = LIMITS["id"] - 4
    parts = re.findall(r"[^\W_]+", slug(name)[:room_for_a_number]) or ["person"]
    whole = "_".join(parts)
    first = () if fold(parts[0]) in shared else (parts[0],)
    numbered = (f"{whole}_{n}" for n in count(2))
    return next(option for option in chain(first, (whole,), numbered) if fold(option) not in taken)


keep_old_names(__name__)
