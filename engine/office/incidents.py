"""From an incident file to a whole, consistent incident."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, PlainValidator

from engine.office import clauses, incident_words, spelling
from engine.office.fields import DAYS, Entry, Name, Switch, number, one_of, text, up_to, words
from engine.office.files import read_text
from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake, at, missing, quoted
from engine.office.syntax import line_of, parse_toml
from engine.office.workplaces import WORKPLACES, own_workplaces, shipped
from engine.sim.base.clock import PHASES, Phase
from engine.sim.base.text import Text, scrub
from engine.sim.state.incident import (
    IDEA,
    SUBJECT,
    TALKERS,
    TELLER,
    Clause,
    Ending,
    Incident,
    Origin,
    Tone,
    Turn,
    WrittenLine,
)
from engine.sim.state.workplace import COMMERCIAL
from engine.sim.story.threads import OVERTAKEN
from engine.sim.vocab.claims import ACCUSATIONS, INVENTED, STAKES, Invented, Stake
from engine.sim.vocab.happenings import MATTER
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.pictures import SceneStaging

GIVEN = ("project", "task")  # particulars that every thread has
RESERVED = (
    *incident_words.PLACES,
    "you",
    "me",
    "both",
    "text",
    "party",
    MATTER,
    *TALKERS,
    "not",
    *clauses.ABOUT_THE_OFFICE,
)
TALES: dict[str | None, Kind] = {None: "tale", "wrong": "tale_wrong", "kindness": "tale_kindness"}
IMPLIED: dict[str, Invented] = {"hides": "secret", "fancies": "romance"}  # by an effect, whatever is declared


def _block(typed: object) -> str:
    return typed if isinstance(typed, str) else spelling.words(typed, "line")


def _weight(typed: object) -> float:
    if isinstance(typed, bool) or not isinstance(typed, int | float) or not -5 <= typed <= 5:
        raise Mistake(
            f"{quoted(typed)} does not fit. Give a number from -5 to 5.",
            f"{quoted(typed)}: 쓸 수 없는 값입니다. -5부터 5까지의 수를 적어 주세요.",
        )
    return typed


def _workplace(typed: object) -> str:
    return spelling.choice(typed, (*WORKPLACES, COMMERCIAL, *own_workplaces()), "workplace")


Block = Annotated[str, PlainValidator(_block)]
Clauses = Annotated[list[Annotated[str, words("line")]], up_to(LIMITS["clauses"], commas=True)]
Sentence = Annotated[Text, text("line", required=True)]
Particular = Annotated[Text, text("task", required=True)]
Invents = Annotated[list[Annotated[Invented, one_of(INVENTED, "invents")]], up_to(len(INVENTED), commas=True)]
Few: Any = Field(default_factory=dict, max_length=LIMITS["clauses"])


class _Lines(Entry):
    en: Block = ""
    ko: Block = ""


class _Talk(_Lines):
    later: _Lines | None = None


class _Exchange(_Lines):
    channel: Annotated[Literal["say", "whisper", "chat"], one_of(("say", "whisper", "chat"))] = "say"
    at: Annotated[Phase, one_of(PHASES)] | None = None


class _Scene(_Exchange):
    must: Clauses = Field(default_factory=list)
    tale: Sentence | None = None
    counts_as: Annotated[str, one_of(("wrong", "kindness"))] | None = None
    staged: Annotated[SceneStaging, one_of(get_args(SceneStaging))] | None = None
    effects: Clauses = Field(default_factory=list)
    invents: Invents = Field(default_factory=list)


@cache
def _blank_scene() -> _Scene:
    return _Scene.model_construct()  # slow, so it is made once and copied


class _Ending(_Scene):
    id: Name
    leans: dict[str, Annotated[float, PlainValidator(_weight)]] = Few
    later: _Exchange | None = None
    advice: Sentence | None = None


class _Incident(Entry):
    question: Sentence
    known_as: Particular | None = None
    tone: Annotated[Tone, one_of(get_args(Tone))] = "funny"
    origin: Annotated[Origin, one_of(get_args(Origin))] = "incident"
    theme: Name | None = None
    stake: Annotated[Stake, one_of(STAKES)] | None = None
    urgent: Switch = False
    workplaces: Annotated[list[Annotated[str, PlainValidator(_workplace)]], up_to(LIMITS["terms"], commas=True)] = (
        Field(default_factory=list)
    )
    invents: Invents = Field(default_factory=list)
    days: Annotated[int, number(1, LIMITS["thread_days"], DAYS)] = 3
    cast: Annotated[list[Name], up_to(LIMITS["parts"], commas=True)]
    must: Clauses = Field(default_factory=list)
    prefer: Clauses = Field(default_factory=list)
    particulars: dict[str, Annotated[list[Particular], up_to(LIMITS["clauses"])]] = Few
    marks: dict[str, Particular] = Few
    scenes: Annotated[list[_Scene], up_to(LIMITS["scenes"])] = Field(default_factory=list)
    endings: Annotated[list[_Ending], up_to(LIMITS["scenes"])]
    talk: _Talk = Field(default_factory=_Talk)


def is_incident(path: Path) -> bool:
    """By its keys, so that one with a slip in it is still checked as an incident."""
    try:
        return bool(
            re.search(r"^[ \t]*(question\s*[.=]|\[\[\s*endings)", read_text(path), re.MULTILINE | re.IGNORECASE)
        )
    except Mistake:
        return False


def load_incident(path: Path) -> Incident:
    """Its id is its file's name. Raises BadInput, naming the file, the place and the fix."""
    source, content = scrub(str(path)), ""
    try:
        content = read_text(path)
        return read_incident(spelling.slug(path.stem), parse_toml(content, source))
    except Mistake as mistake:
        raise mistake.explained(source, line_of(content, mistake.place)) from None


def read_incident(id: str, document: object) -> Incident:
    """From the tables of a file. Raises Mistake."""
    return _Reading(id, _Incident.read(document)).incident()


class _Reading:
    def __init__(self, id: str, entry: _Incident) -> None:
        self._id, self._entry, self._cast = id, entry, tuple(entry.cast)
        self._slots = (*entry.cast, *entry.particulars, *GIVEN, *([IDEA] if entry.stake else []))

    def incident(self) -> Incident:
        entry = self._entry
        _check_names(entry.cast, (), "cast")
        _check_names(entry.particulars, entry.cast, "particulars")
        if not entry.cast:
            raise missing("cast")
        _check_rumour_parts(entry)
        for name, options in entry.particulars.items():
            if not options:
                raise missing("particulars", name)
        ids = [ending.id for ending in entry.endings]
        if len({*ids} - {OVERTAKEN}) < max(2, len(ids)):
            raise Mistake(
                "An incident needs two endings or more, each with an id of its own. Add [[endings]].",
                "결말은 둘 이상이어야 하고 id가 서로 달라야 합니다. [[endings]]를 추가해 주세요.",
                "endings",
            )
        with at("question"):
            question = incident_words.telling("question", entry.question, self._cast, self._slots)
        with at("known_as"):
            known_as = incident_words.nickname(entry.known_as or Text(), (*entry.particulars, *GIVEN))
        return Incident(
            id=self._id,
            tone=entry.tone,
            origin=entry.origin,
            theme=entry.theme or self._id,
            urgent=entry.urgent,
            stake=entry.stake,
            workplaces=tuple(entry.workplaces),
            invents=tuple(entry.invents),
            days=entry.days,
            question=question,
            known_as=known_as,
            cast=self._cast,
            must=self._clauses(clauses.condition, entry.must, "must"),
            prefer=self._clauses(clauses.condition, entry.prefer, "prefer"),
            particulars={name: tuple(options) for name, options in entry.particulars.items()},
            marks=entry.marks,
            turns=tuple(self._turn(scene, "scenes", index) for index, scene in enumerate(entry.scenes)),
            endings={ending.id: self._ending(ending, index) for index, ending in enumerate(entry.endings)},
            talk=self._talk(entry.talk, "talk"),
            talk_later=self._talk(entry.talk.later or _Lines(), "talk", "later"),
        )

    def _clauses(
        self, read: Callable[[str, Collection[str]], Clause], typed: Iterable[str], key: str
    ) -> tuple[Clause, ...]:
        with at(key):
            return tuple(self._with_known_role(read(clause, self._cast)) for clause in typed)

    def _with_known_role(self, clause: Clause) -> Clause:
        """Only where the incident names the game's own workplaces, since an office may bring any role."""
        named = self._entry.workplaces
        if clause.verb != "works_as" or not named or not set(named) <= set(WORKPLACES):
            return clause
        role = spelling.choice(clause.arguments[1], [role for id in named for role in shipped(id).role])
        return replace(clause, arguments=(clause.arguments[0], role))

    def _turn(self, scene: _Scene, *place: str | int) -> Turn:
        with at(*place):
            effects = self._clauses(clauses.effect, scene.effects, "effects")
            for effect in effects:
                if effect.verb == "gets" and effect.arguments[1] not in self._entry.marks:
                    raise Mistake(
                        f"The mark {quoted(effect.arguments[1])} has no name. Add it under [marks].",
                        f"{quoted(effect.arguments[1])}: 이름이 없는 흔적입니다. [marks] 아래에 추가해 주세요.",
                        "effects",
                    )
            with at("tale"):
                tale = scene.tale and incident_words.telling(
                    TALES[scene.counts_as], scene.tale, self._cast, self._slots
                )
            if not tale and (isinstance(scene, _Ending) or any(e.verb in ("feels", "gets") for e in effects)):
                raise Mistake(
                    "This is missing. An ending, a feeling and a mark each need a tale to be remembered by. Add one.",
                    "결말과 감정, 흔적에는 기억될 이야기가 필요합니다. tale을 추가해 주세요.",
                    "tale",
                )
            if scene.counts_as and len(tale.parts if tale else ()) < 2:
                raise Mistake(
                    "A wrong or a kindness is done by one part to another. Name both in the tale, the doer first.",
                    "잘못이나 호의에는 두 배역이 필요합니다. tale에 한 사람, 받은 사람 순으로 적어 주세요.",
                    "counts_as",
                )
            return Turn(
                lines=incident_words.script(scene.en, scene.ko, self._cast, self._slots, self._id),
                channel=scene.channel,
                at=scene.at,
                must=self._clauses(clauses.condition, scene.must, "must"),
                tale=tale or None,
                effects=effects,
                staged=scene.staged,
                invents=tuple(
                    dict.fromkeys((*scene.invents, *(IMPLIED[e.verb] for e in effects if e.verb in IMPLIED)))
                ),
            )

    def _talk(self, talk: _Lines, *place: str) -> tuple[WrittenLine, ...]:
        if not (talk.en or talk.ko):
            return ()
        with at(*place):
            lines = incident_words.script(talk.en, talk.ko, TALKERS, (*self._slots, *TALKERS), self._id)
            if [line.speaker for line in lines if not line.thought] != [*TALKERS, TALKERS[0]] or len(lines) > 3:
                raise Mistake(
                    "Talk is three spoken lines. Give them to `one`, `two` and `one`, in that order.",
                    "talk는 소리 내어 하는 대사 세 줄입니다. `one`, `two`, `one` 순으로 적어 주세요.",
                )
            if not self._entry.known_as:
                raise Mistake(
                    "People talk only of an affair that has a name. Add `known_as` at the top.",
                    "이름이 붙은 사건이라야 사람들 입에 오릅니다. 맨 위에 `known_as`를 추가해 주세요.",
                )
            return lines

    def _ending(self, entry: _Ending, index: int) -> Ending:
        turn = self._turn(entry, "endings", index)
        with at("endings", index):
            leans = self._clauses(clauses.condition, entry.leans, "leans")
            echo = _blank_scene().model_copy(update=dict(entry.later, tale=entry.tale)) if entry.later else None
            later = self._turn(echo, "later") if echo else None
        with at("endings", index, "advice"):
            advice = incident_words.telling("question", entry.advice, self._cast, self._slots) if entry.advice else None
        weights = tuple(zip(leans, entry.leans.values(), strict=True))
        return Ending(id=entry.id, turn=turn, leans=weights, later=later, advice=advice)


def _check_rumour_parts(entry: _Incident) -> None:
    first = [SUBJECT, TELLER] if entry.stake in ACCUSATIONS else [TELLER]
    if entry.stake and (entry.cast[: len(first)] != first or IDEA in (*entry.cast, *entry.particulars)):
        parts = ", ".join(map(quoted, first))
        raise Mistake(
            f"The rumour fills the first parts. Begin the cast with {parts}, and call nothing {IDEA}.",
            f"소문이 첫 배역을 정합니다. cast를 {parts} 순으로 시작하고, {IDEA}라는 이름은 쓰지 마세요.",
            "cast",
        )


def _check_names(names: Iterable[str], taken: Iterable[str], key: str) -> None:
    seen = {*RESERVED, *GIVEN, *taken}
    for name in names:
        if name in seen or name != name.lower() or not re.fullmatch(r"\w+", name):
            raise Mistake(
                f"{quoted(name)} cannot be a name here. Use one word in lower case that is not taken.",
                f"{quoted(name)}: 쓸 수 없는 이름입니다. 다른 데 쓰지 않은 한 낱말(영문은 소문자)로 바꿔 주세요.",
                key,
            )
        seen.add(name)
