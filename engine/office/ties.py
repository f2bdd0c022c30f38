"""Bonds, secrets and the past: the parts of an office that refer to its people."""

from collections.abc import Sequence
from typing import TypeVar

from engine.office.mistakes import Found, Mistake, quoted
from engine.office.names import Directory, unused_id
from engine.office.schema import PAIR_SECRETS, BondEntry, PastEntry, SecretEntry
from engine.office.spelling import fold
from engine.sim.state.definitions import PastEvent, StartingBond, StartingSecret
from engine.sim.vocab.bond_states import DATING, STATES, BondState
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import KINDS

T = TypeVar("T")
USUAL_AFFINITY = {state: about.affinity for state, about in STATES.items()}


def _readable(entries: Sequence[T | None]) -> list[tuple[int, T]]:
    """None keeps the place of an entry whose mistake is already known."""
    return [(index, entry) for index, entry in enumerate(entries) if entry]


def bonds_of(entries: Sequence[BondEntry | None], people: Directory) -> tuple[StartingBond, ...]:
    bonds: dict[tuple[str, str], StartingBond] = {}
    partners: dict[str, str] = {}
    found = Found()
    for index, entry in _readable(entries):
        with found.at("bonds", index):
            source, to = people.find(entry.source, "from"), people.find(entry.to, "to")
            if source == to:
                raise _same_person("to")
            if (source, to) in bonds:
                raise Mistake(
                    f"There is already a bond from {source} to {to}. Keep one of the two.",
                    f"{source} → {to} 관계가 이미 있습니다. 하나만 남겨 주세요.",
                )
            _check_mutual(entry.state, bonds.get((to, source)))
            if entry.state in DATING:
                _check_single(source, to, partners)
            affinity = USUAL_AFFINITY[entry.state] if entry.affinity is None else entry.affinity
            bonds[source, to] = StartingBond(source, to, affinity, entry.state, entry.casual)
    found.report()
    return tuple(bonds.values())


def _check_mutual(state: BondState, back: StartingBond | None) -> None:
    """A plain colleague on one side only states an affinity, and takes on the other side's state."""
    states = {state, back.state} if back else set()
    if back and len(states) == 2 and "colleague" not in states and states & set(DATING):
        raise Mistake(
            f"The bond from {back.source} to {back.to} is {back.state}. Give a couple one state both ways.",
            f"{back.source} → {back.to} 관계는 {back.state}입니다. 커플은 양쪽을 같은 상태로 적어 주세요.",
            "state",
        )


def _check_single(source: str, to: str, partners: dict[str, str]) -> None:
    for person, partner in ((source, to), (to, source)):
        if partners.setdefault(person, partner) != partner:
            raise Mistake(
                f"{person} is already with {partners[person]}. Make one of the two a crush or an ex.",
                f"{person}: 이미 연인({partners[person]})이 있습니다. 한쪽을 crush나 ex로 바꿔 주세요.",
                "state",
            )


def secrets_of(entries: Sequence[SecretEntry | None], people: Directory) -> tuple[StartingSecret, ...]:
    found, taken, secrets = Found(), set(), []
    with found.at():
        taken = stated_ids([entry.id if entry else None for entry in entries], "secrets")
    for index, entry in _readable(entries):
        secret_id = entry.id or unused_id("secret", taken)
        taken.add(fold(secret_id))
        with found.at("secrets", index):
            secrets.append(_secret(entry, secret_id, people))
    found.report()
    return tuple(secrets)


def stated_ids(ids: Sequence[str | None], key: str) -> set[str]:
    """The ids that the list under `key` states, folded. Each may be stated once."""
    first_use: dict[str, int] = {}
    found = Found()
    for index, stated in enumerate(ids):
        if stated and (first := first_use.setdefault(fold(stated), index)) != index:
            found.add(
                Mistake(
                    f"The id {quoted(stated)} is already used by #{first + 1}. Give each its own id.",
                    f"{quoted(stated)}: #{first + 1}에서 이미 쓴 id입니다. 서로 다른 id를 붙여 주세요.",
                    key,
                    index,
                    "id",
                )
            )
    found.report()
    return set(first_use)


def _secret(entry: SecretEntry, secret_id: str, people: Directory) -> StartingSecret:
    about = people.find_all(entry.about, "about")
    if bool(entry.kind) == bool(entry.words):
        raise Mistake(
            "A secret needs either text or a kind. Give exactly one of them.",
            "비밀에는 text와 kind 중 하나만 꼭 적어 주세요.",
        )
    if entry.kind is None:
        what = Happening("text", who=about[0] if about else None, text=entry.words)
    elif len(about) == (needed := 2 if entry.kind in PAIR_SECRETS else 1):
        what = Happening(entry.kind, who=about[0], whom=about[1] if needed == 2 else None)
    else:
        raise Mistake(
            f"{entry.kind} is about {'two people' if needed == 2 else 'one person'}. Name that many.",
            f"{entry.kind}에는 {needed}명을 적어 주세요.",
            "about",
        )
    insiders = about[:1] if entry.kind == "fell_for" else about
    known_by = insiders if entry.known_by is None else people.find_all(entry.known_by, "known_by")
    if not known_by:
        raise Mistake(
            "Nobody knows this secret, so it could never come out. Name someone.",
            "아는 사람이 없으면 비밀이 드러날 수 없습니다. 한 명 이상 적어 주세요.",
            "known_by",
        )
    hidden_from = people.find_all(entry.hidden_from, "hidden_from")
    if both := [person for person in hidden_from if person in known_by]:
        raise Mistake(
            f"{both[0]} already knows this secret. Remove them from known_by or from hidden_from.",
            f"{both[0]}: 이미 이 비밀을 아는 사람입니다. known_by나 hidden_from에서 빼 주세요.",
            "hidden_from",
        )
    return StartingSecret(secret_id, what, about, known_by, hidden_from)


def past_of(entries: Sequence[PastEntry | None], people: Directory) -> tuple[PastEvent, ...]:
    past = []
    found = Found()
    for index, entry in _readable(entries):
        with found.at("past", index):
            past.append(PastEvent(_happening(entry, people), entry.days_ago, entry.feeling))
    found.report()
    return tuple(past)


def _happening(entry: PastEntry, people: Directory) -> Happening:
    typed = {"who": entry.who, "whom": entry.whom, "other": entry.other}
    for key, value in (*typed.items(), ("text", entry.words)):
        if not value and key in (("text",) if entry.kind == "text" else KINDS[entry.kind].parts):
            raise Mistake(
                f"An event of kind {entry.kind} needs {key}. Add it.",
                f"{entry.kind}에는 {key} 항목이 필요합니다. 추가해 주세요.",
                key,
            )
    who, whom, other = (people.find(name, key) if name else None for key, name in typed.items())
    if who and who == whom:
        raise _same_person("whom")
    return Happening(entry.kind, who, whom, other, entry.words)


def _same_person(key: str) -> Mistake:
    return Mistake(
        "This is the same person twice. Name someone else.",
        "같은 사람을 두 번 적었습니다. 다른 사람을 적어 주세요.",
        key,
    )
