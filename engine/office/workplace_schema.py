"""The tables of a workplace file, each checked on its own. docs/workplaces.md describes them."""

import re
import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator

from engine.office import spelling
from engine.office.fields import Entry, Name, Switch, number, one_of, text, up_to, words
from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake, at, quoted
from engine.office.schema import Age, ProjectEntry
from engine.sim.base.text import LANGS, Lang, Text
from engine.sim.state.workplace import Wardrobe
from engine.sim.vocab.looks import CHOICES
from engine.sim.vocab.routine import ACTION_KINDS, ActionKind
from engine.sim.vocab.snags import TENSES
from engine.speech.particles import is_hangul, takes_any_ending

TERMS = LIMITS["terms"]
Empty: Any = Field(default_factory=list)
Bare: Any = Field(default_factory=dict)


def _wardrobe(typed: object) -> Wardrobe:
    wardrobe = {}
    for part, options in spelling.table(typed, CHOICES).items():
        with at(part):
            listed = spelling.entries(options, TERMS, commas=True)
            wardrobe[part] = tuple(spelling.choice(option, CHOICES[part], "look") for option in listed)
    return {part: options for part, options in wardrobe.items() if options}


def _called(typed: object) -> Text:
    """A language that is left out keeps its own rules, so the other does not stand in for it."""
    given = spelling.table(typed, LANGS, "language") if isinstance(typed, dict) else dict.fromkeys(LANGS, typed)
    forms = [spelling.words(given.get(lang, ""), "name") for lang in LANGS]
    for form in forms:
        if re.search("[{}]", re.sub(r"\{(?:name|surname)\}", "", form)):
            raise Mistake(
                f"{quoted(form)} has a slot that is not known. Use {{name}} or {{surname}}.",
                f"{quoted(form)}: 없는 칸이 있습니다. {{name}}이나 {{surname}}을 써 주세요.",
            )
    return Text(*forms)


def _plain(typed: object) -> str:
    """Words that are put into a line before its slots are read."""
    word = spelling.words(typed, "name", required=True)
    if re.search(r"[{}|/]", word):
        raise Mistake(
            f"{quoted(word)} holds one of {{ }} | /. Use plain words.",
            f"{quoted(word)}: {{ }} | / 기호는 쓸 수 없습니다. 낱말만 적어 주세요.",
        )
    return word


def _swaps(typed: object) -> dict[Lang, dict[str, str]]:
    swaps: dict[Any, dict[str, str]] = {}
    for lang, table in spelling.table(typed, LANGS, "language").items():
        with at(lang):
            if not isinstance(table, dict):
                raise Mistake(
                    'Write one swap on a line under [words.en]: "office" = "ward".',
                    '[words.ko] 아래에 한 줄에 하나씩 적어 주세요: "회사" = "병원".',
                )
            spelling.entries(list(table), LIMITS["words"])
            swaps[lang] = {}
            for old, new in table.items():
                with at(quoted(old).strip('"')):
                    swaps[lang][_plain(old)] = _plain(new)
    return swaps


def _jargon(typed: object) -> dict[Lang, tuple[str, ...]]:
    jargon: dict[Any, tuple[str, ...]] = {}
    for lang, listed in spelling.table(typed, LANGS, "language").items():
        with at(lang):
            jargon[lang] = tuple(map(_plain, spelling.entries(listed, LIMITS["words"], commas=True)))
    return jargon


def _pages(typed: object) -> Text:
    pages = spelling.table(typed, LANGS, "language")
    for lang, page in pages.items():
        with at(lang):
            spelling.entries(
                page.splitlines() if isinstance(page, str) else spelling.words(page, "line"), LIMITS["lines"]
            )
    return Text(*(unicodedata.normalize("NFC", str(pages.get(lang, ""))) for lang in LANGS))


def _snag(typed: object) -> Text:
    """Each language inflects its own, so neither stands in for the other. A plain string is in one of them."""
    if not isinstance(typed, dict):
        clause = spelling.words(typed, "task", required=True)
        typed = {"ko" if is_hangul(clause.rstrip(".!")[-1:]) else "en": clause}
    given = spelling.table(typed, LANGS, "language")
    en, ko = (spelling.words(given.get(lang, ""), "task").rstrip(".!") for lang in LANGS)
    spelling.words(en or ko, "task", required=True)
    if en and not TENSES.search(en):
        raise Mistake(
            f'{quoted(en)} needs its verb in the present and the past: "the van is/was stuck".',
            f'{quoted(en)}: 영어 동사는 현재형/과거형을 함께 적어 주세요: "the van is/was stuck".',
        )
    if ko and not (ko.endswith("다") and takes_any_ending(ko[:-1])):
        raise Mistake(
            f'{quoted(ko)} has to end in 있다, 없다 or a past tense: "트럭이 고장 났다".',
            f'{quoted(ko)}: 있다, 없다 또는 과거형으로 끝내 주세요: "트럭이 고장 났다".',
        )
    return Text(en, ko)


def _span(ages: list[int]) -> list[int]:
    if len(ages) != 2 or ages[0] > ages[1]:
        raise Mistake(
            "Give the youngest age and then the oldest: [25, 30].",
            "가장 어린 나이, 많은 나이 순으로 적어 주세요: [25, 30].",
        )
    return ages


Id = Annotated[Name, AfterValidator(spelling.slug)]
Ids = Annotated[list[Id], up_to(TERMS, commas=True)]
Label = Annotated[Text, text("name", required=True)]
Phrase = Annotated[Text, text("task", required=True)]
Called = Annotated[Text, PlainValidator(_called)]
Wears = Annotated[Wardrobe, PlainValidator(_wardrobe)]


class TermEntry(Entry):
    id: Id
    name: Label
    spellings: Annotated[list[Name], up_to(TERMS, commas=True)] = Empty


class ToolEntry(TermEntry):
    by_another: Switch = False
    room: Id | None = None


class StandardRoleEntry(TermEntry):
    tools: Ids
    rank: Id | None = None
    title: Annotated[str, words("name")] = ""
    called: Called = Text()
    wears: Wears = Bare


class RankEntry(TermEntry):
    ages: Annotated[list[Age], up_to(TERMS, commas=True), AfterValidator(_span)]
    title: Annotated[str, words("name")] = ""
    called: Called = Text()


class RoomEntry(TermEntry):
    capacity: Annotated[int, number(1, LIMITS["people"])] | None = None
    needs_seats: Switch = True
    needed: Switch = True


class VenueEntry(Entry):
    action: Annotated[ActionKind, one_of(ACTION_KINDS)]
    rooms: Ids


class MishapEntry(Entry):
    named: Phrase
    doing: Phrase


class WorkplaceEntry(Entry):
    id: Id
    name: Label | None = None
    based_on: Annotated[str, words("id")] = ""
    commercial: Switch = False
    map: Annotated[str, words("line")] = ""
    company: Annotated[Text, text("company")] = Text()
    ground_rules: Annotated[Text, text("ground_rules")] = Text()
    tools: Annotated[list[ToolEntry], up_to(TERMS)]
    roles: Annotated[list[StandardRoleEntry], up_to(TERMS)]
    ranks: Annotated[list[RankEntry], up_to(TERMS)]
    rooms: Annotated[list[RoomEntry], up_to(TERMS)]
    venues: Annotated[list[VenueEntry], up_to(TERMS)] = Empty
    lead_role: Id
    lead_rank: Id
    usual_roles: Ids
    usual_ranks: Ids
    projects: Annotated[list[ProjectEntry], up_to(LIMITS["next_projects"])] = Empty
    wears: Wears = Bare
    mistakes: Annotated[list[MishapEntry], up_to(LIMITS["words"])] = Empty
    bones: Annotated[list[Phrase], up_to(LIMITS["words"])] = Empty
    snags: Annotated[list[Annotated[Text, PlainValidator(_snag)]], up_to(LIMITS["words"])] = Empty
    snags_for: Annotated[list[Annotated[str, words("task", required=True)]], up_to(LIMITS["words"])] = Empty
    jargon: Annotated[dict[Lang, tuple[str, ...]], PlainValidator(_jargon)] = Bare
    words: Annotated[dict[Lang, dict[str, str]], PlainValidator(_swaps)] = Bare
    lines: Annotated[Text, PlainValidator(_pages)] = Text()
