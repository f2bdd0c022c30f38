"""How much of an office's talk belongs to its own trade, and whether any belongs to another."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from engine.office.workplaces import WORKPLACES, shipped
from engine.session.records import Record
from engine.sim.base.text import Lang
from engine.sim.state.workplace import Workplace
from engine.sim.state.world import World
from engine.speech.phrasebook import phrasebook

# What any firm says, and no ward or staff room.
COMMERCE: dict[Lang, tuple[str, ...]] = {
    "en": ("client", "investor", "CEO", "chairman", "head office", "revenue",
           "the company", "this company", "team lead"),
    "ko": ("거래처", "고객사", "투자자", "투자사", "대표님", "매출", "미수금", "본사", "임원",
           "전무", "상무", "사원증", "팀장", "우리 회사", "이 회사"),
}  # fmt: skip


def own_share(lines: Sequence[Record], world: World, lang: Lang) -> float | None:
    """In %: written for the trade, or naming its work. None for a workplace with no lines of its own."""
    workplace, office = world.workplace, world.office
    if not workplace.lines(lang):
        return None
    written = {phrase.id for phrase in phrasebook(lang, workplace).by_id.values() if phrase.trade}
    for incident in world.library.incidents.values():
        if workplace.owns(incident.workplaces):
            endings = incident.endings.values()
            turns = (*incident.turns, *(e.turn for e in endings), *(e.later for e in endings if e.later))
            written |= {line.id for turn in turns for line in turn.lines}
    work = [task for project in (office.project, *office.next_projects) for task in project.tasks]
    work += [form for mishap in workplace.mistakes for form in (mishap.named, mishap.doing)]
    names = _any_of((*workplace.jargon.get(lang, ()), *(name(lang) for name in work)), lang)
    return 100 * sum(line.get("phrase") in written or bool(names.search(line["text"])) for line in lines) / len(lines)


def foreign(texts: Iterable[str], workplace: Workplace, lang: Lang) -> list[str]:
    """Those with a word of another trade, each after that word."""
    words = _foreign_words(workplace, lang)
    return [f"{found[0]}: {text}" for text in texts if (found := words.search(text))]


@cache
def _foreign_words(workplace: Workplace, lang: Lang) -> re.Pattern[str]:
    others = [shipped(id) for id in WORKPLACES if id not in workplace.known_as]
    words = {word for other in others for word in other.jargon.get(lang, ())}
    words.update(() if workplace.commercial else COMMERCE[lang])
    return _any_of(words - set(workplace.jargon.get(lang, ())), lang)


def _any_of(words: Iterable[str], lang: Lang) -> re.Pattern[str]:
    """A Korean word has its particle attached, and an English one may be plural."""
    ending = "" if lang == "ko" else r"s?(?!\w)"
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(words))) or '(?!)'}){ending}", re.IGNORECASE)
