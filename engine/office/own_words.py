"""A job or an adjective that the game does not know is kept as words, and the player is told."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from engine.office import spelling
from engine.office.mistakes import at, quoted
from engine.office.plain_words import meanings
from engine.office.schema import PersonEntry
from engine.office.spelling import did_you_mean, fold, slug, spellings
from engine.sim.base.text import LANGS, Text
from engine.sim.state.definitions import Role
from engine.sim.state.workplace import Workplace
from engine.sim.vocab.qualities import TRAITS

Tell = Callable[[Text], object]


def untold(note: Text) -> None:
    """For a caller with nobody to tell."""


def kind_of_job(job: str, workplace: Workplace) -> str | None:
    """The role that it ends in, as "English teacher" and 야간간호사 do. A lead's powers are never implied."""
    roles, words = spellings(workplace.ids("role"), "role", workplace), job.split()
    endings = (job[at:] for at in range(1, len(job) - 1)) if re.search("[가-힣]$", job) else words[1:][-1:]
    found = (roles.get(fold(ending)) for ending in endings)
    return next((role for role in found if role and role != workplace.lead_role), None)


def settle_jobs(
    people: Sequence[PersonEntry], roles: Sequence[Role], workplace: Workplace, tell: Tell
) -> tuple[Role, ...]:
    """Puts an id in place of each typed role. Returns `roles`, and one more for each job that is new.

    A new job does the work of the one that it is a kind of, or else of the usual role that the office has least of.
    """
    declared = spellings(tuple(role.id for role in roles), "role", workplace)
    known, added = dict(declared), []
    held = Counter(declared.get(fold(person.role)) for person in people if person.role)
    for person in people:
        if person.role and fold(person.role) not in known:
            kind = kind_of_job(person.role, workplace)
            like = kind or min(workplace.usual_roles, key=lambda role: held[role] / workplace.usual_roles.count(role))
            held[like] += 1
            tools = tuple(tool for tool in workplace.role[like].tools if tool in workplace.work_tools)
            added.append(Role(slug(person.role), tools))
            known[fold(person.role)] = added[-1].id
            job, usual = quoted(person.role), workplace.role[like].name
            hint = Text() if kind else did_you_mean(person.role, declared)
            tell(
                Text(
                    f"The game does not know the job {job}. It is kept as words, and does the work of: "
                    f"{usual.en}. {hint.en}".strip(),
                    f"{job}: 게임에 없는 직무라 적힌 그대로 두고, {usual.ko} 업무를 맡깁니다. {hint.ko}".strip(),
                )
            )
        person.role = person.role and known[fold(person.role)]
    return (*roles, *added)


def settle_traits(person: PersonEntry, tell: Tell) -> None:
    """Moves the adjectives that are no trait to the end of the persona."""
    known, typed = spellings(TRAITS, "trait"), person.traits or ()
    own = [word for word in typed if word not in TRAITS]
    person.traits = person.traits and [word for word in typed if word in TRAITS]
    if not own:
        return
    words = ", ".join(own)
    sentence = f"{words[0].upper()}{words[1:]}."
    if not person.traits and any(meaning.field == "traits" for meaning in meanings(sentence)):
        person.traits = None  # so that they are read
    with at("persona"):
        person.persona = spelling.text({lang: f"{person.persona(lang)} {sentence}" for lang in LANGS}, "persona")
    hint = next(filter(None, (did_you_mean(word, known) for word in own)), Text())
    listed = ", ".join(map(quoted, own))
    tell(
        Text(
            f"{person.name.en}: the game does not know the trait {listed}. It is kept as words in their persona, "
            f"where only plain words count without a model. {hint.en}".strip(),
            f"{person.name.ko}: {listed} 성격은 게임에 없어 소개 글에 그대로 남깁니다. "
            f"모델이 없으면 쉬운 말만 반영됩니다. {hint.ko}".strip(),
        )
    )
