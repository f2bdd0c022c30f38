"""Puts the parts of a brief into words, with the templates in assets/prompts/."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from engine.folders import ASSETS
from engine.llm.prompts.tongues import asks_for_another
from engine.minds.mind import Prompt
from engine.sim.base import calendar, clock
from engine.sim.base.text import Lang, Text, scrub
from engine.sim.base.weather import weather_of
from engine.sim.state.briefs import Profile, Self, Setting, Tie
from engine.sim.state.memory import Recalled
from engine.sim.state.scene import Cue
from engine.sim.vocab.happenings import Happening
from engine.speech.grammar import grammar

LAYERS = (
    "rules", "company", "project", "ground_rules", "employee", "partner", "relationship", "memories", "time",
    "place", "task",
)  # fmt: skip
LONGEST_QUOTE = 800  # characters
TENSE, FRAYED = 55, 80  # stress
# The quotation marks, and what a chat template could take for its own control tokens.
DELIMITERS = re.compile(r"[«»]|<[|｜]|[|｜]>|\[/?INST\]|</?(?:s|think|start_of_turn|end_of_turn)>")


@cache
def templates(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "prompts" / f"{name}.toml").read_text(encoding="utf-8"))


def bare(words: str) -> str:
    words = scrub(words)[:LONGEST_QUOTE]
    while DELIMITERS.search(words):
        words = DELIMITERS.sub("", words)
    return words


def quoted(words: str, longest: int = LONGEST_QUOTE) -> str:
    """Text from the player or from a model: one line, between marks that it cannot itself contain."""
    words = bare(words)[:longest].removesuffix(".")
    return f"«{words}»" if words else ""


def rules(lang: Lang) -> str:
    shared = templates("shared")
    return str(shared["rules"].format(language=shared["language"][lang]))


def spaced(key: str) -> str:
    return bare(key).replace("_", " ")


class Layers:
    """The words for one brief's setting, in one language."""

    def __init__(self, setting: Setting, lang: Lang) -> None:
        self.setting = setting
        self.lang = lang
        self._grammar = grammar(lang)
        self._shared = templates("shared")
        short = {person: self._grammar.short_name(badge) for person, badge in setting.roster.items()}
        count = Counter(short.values())
        self.names = {
            person: bare(name if count[name] == 1 else setting.roster[person].name(lang))
            for person, name in short.items()
        }

    def prompt(self, minutes_left: int, cast: Iterable[str], **own: str) -> Prompt:
        """Every layer that has something to say, in the order of LAYERS. A `place` given is added to the usual."""
        setting = self.setting
        project = ": ".join(filter(None, (setting.project(self.lang), setting.project_description(self.lang))))
        layers = own | {
            "rules": rules(self.lang),
            "company": self._labelled(self._shared["company"], setting.company),
            "project": self._labelled(self._shared["project"], Text.of(project)),
            "ground_rules": self._labelled(self._shared["ground_rules"], setting.ground_rules),
            "time": self._time(minutes_left),
            "place": self._place(set(cast)) + own.get("place", ""),
        }
        if not setting.invent:
            layers["ground_rules"] += self._shared["no_invention"]
        if asks_for_another(setting.ground_rules(self.lang), self.lang):
            layers["ground_rules"] += self._shared["language_stands"][self.lang]
        return tuple((name, layers[name]) for name in LAYERS if layers.get(name))

    def apart(self, task: str, *needless: str) -> Prompt:
        """For a task that belongs to no time or place."""
        return tuple(layer for layer in self.prompt(0, (), task=task) if layer[0] not in ("time", "place", *needless))

    def job(self, person: str) -> str:
        badge = self.setting.roster[person]
        if badge.job:
            return "lead " * badge.is_lead + quoted(badge.job(self.lang))
        return spaced(badge.role if badge.rank == badge.role else f"{badge.rank} {badge.role}")

    def profile(self, profile: Profile, longest: int = LONGEST_QUOTE) -> str:
        shared = self._shared
        manner = [shared["types"][profile.type], *map(spaced, profile.traits)]
        if profile.manner:
            manner.append(shared["manners"][profile.manner])
        if profile.talkativeness in shared["talkativeness"]:
            manner.append(shared["talkativeness"][profile.talkativeness])
        if title := quoted(self.setting.roster[profile.id].title(self.lang)):
            manner.append(shared["title"].format(text=title))
        if phrases := " ".join(quoted(phrase(self.lang)) for phrase in profile.catchphrases):
            manner.append(shared["catchphrase"].format(list=phrases))
        if profile.leaving:
            manner.append(shared["leaving"])
        if profile.stress >= TENSE:
            manner.append(shared["stress"]["frayed" if profile.stress >= FRAYED else "tense"])
        line: str = shared["profile"].format(
            name=self.names[profile.id],
            age=profile.age,
            job=self.job(profile.id),
            mbti=profile.mbti,
            manner=", ".join(manner),
            persona=quoted(profile.persona(self.lang), longest),
        )
        return line.strip()

    def ties(self, ties: Sequence[Tie]) -> str:
        """Two people who stand alike towards each other take one entry."""
        left = {(tie.source, tie.to): tie for tie in ties}
        entries = []
        while left:
            tie = left.pop(next(iter(left)))
            template, affinity = "tie", str(tie.affinity)
            if (back := left.get((tie.to, tie.source))) and back.state == tie.state:
                del left[tie.to, tie.source]
                template, affinity = "mutual_tie", f"{tie.affinity}, {back.affinity}"
            names = {"source": self.names[tie.source], "to": self.names[tie.to]}
            entries.append(self._shared[template].format(state=spaced(tie.state), affinity=affinity, **names))
        return "; ".join(entries)

    def recalled(self, owner: str, memories: Sequence[Recalled]) -> str:
        roster = self.setting.roster
        return " ".join(
            self._shared["memory"].format(
                text=quoted(self._grammar.memory(r.memory, owner, roster)),
                importance=max(1, round(r.imp * 10)),
            )
            for r in memories
        )

    def whole_mind(self, me: Self) -> dict[str, str]:
        """The employee, relationship and memories layers of a private question."""
        own = self._shared["self"]
        employee = (
            own["you"].format(profile=self.profile(me.profile)),
            self._labelled(own["role"], me.profile.instructions),
            self._labelled(own["goal"], me.goal),
            self._labelled(own["private"], me.private),
            _listed(own["tasks"], " ".join(quoted(task(self.lang)) for task in me.tasks)),
            own["worry"].format(cause=me.worry) if me.worry else "",
        )
        ties = ", ".join(f"{self.names[tie.to]} {spaced(tie.state)} {tie.affinity}" for tie in me.ties)
        remembered = {r.memory.what for r in me.memories}
        knows = [
            f"{self.story(known.what)} {self.when(known.at, ahead=True)}".strip() + own["secret"] * known.secret
            for known in me.knows
            if known.secret or known.at or known.what not in remembered
        ]
        memories = (
            _listed(own["knows"], " ".join(knows)),
            _listed(own["memories"], self.recalled(me.profile.id, me.memories)),
        )
        return {
            "employee": "\n".join(filter(None, employee)),
            "relationship": _listed(own["ties"], ties),
            "memories": "\n".join(filter(None, memories)),
        }

    def partner(self, person: str) -> str:
        return str(self._shared["self"]["partner"].format(name=self.names[person], job=self.job(person)))

    def story(self, what: Happening) -> str:
        return quoted(self._grammar.narrate(what, self.setting.roster))

    def direction(self, cue: Cue, told_by: Cue | None = None) -> str:
        """A cue's English direction, with its slots filled in the office's language.

        With `told_by`, its story has that cue's I and you, since a small model copies it as it stands.
        """
        people = {"you": cue.listener, "other": cue.other, "source": cue.source, "lead": cue.lead}
        texts = {"task": cue.task, "topic": cue.topic, "project": cue.project or self.setting.project}
        stories = {"story": cue.story, "party": cue.party}

        def slot(match: re.Match[str]) -> str:
            name = match[1]
            if name in people:
                return self.names.get(people[name] or "", "everyone" if name == "you" else "someone")
            if name in texts:
                return quoted(texts[name](self.lang)) or "it"
            if name in stories:
                if (story := stories[name]) and told_by:
                    return quoted(self._grammar.retold(story, told_by, self.setting.roster))
                return self.story(story) if story else "something"
            return self.when(cue.at if name == "at" else cue.when, ahead=name == "at")

        return re.sub(r"\{(\w+)\}", slot, cue.direction).rstrip(", ")

    def when(self, tick: int | None, ahead: bool) -> str:
        if tick is None:
            return ""
        when: dict[str, str] = self._shared["when"]
        if ahead:
            return when["at"].format(day=clock.day_of(tick), time=clock.hhmm(clock.minute_of(tick)))
        days = calendar.days_between(clock.day_of(tick), clock.day_of(self.setting.dice.tick))
        return when["today" if days < 1 else "yesterday" if days == 1 else "ago"].format(days=days)

    def _time(self, minutes: int) -> str:
        setting, shared = self.setting, self._shared
        left = shared["left"]["hours" if minutes >= 90 else "minutes" if minutes > 0 else "none"]
        today = clock.day_of(setting.dice.tick)
        date, weather = calendar.date_of(today), weather_of(setting.dice.seed, today)
        days = calendar.days_between(today, today + setting.days_to_deadline)
        deadline = shared["deadline"]["days" if days > 1 else "tomorrow" if days == 1 else "today"].format(days=days)
        line: str = shared["time"].format(
            day=today,
            weekday=date.weekday.title(),
            weather=date.season if weather == "fair" else shared["weather"][weather],
            phase=clock.phase_of(setting.dice.tick),
            left=left.format(hours=round(minutes / 60), minutes=minutes),
            deadline=shared["deadline"]["behind"].format(deadline=deadline) if setting.behind else deadline,
        )
        return line

    def _place(self, cast: set[str]) -> str:
        place = self._shared["places"].get(self.setting.place) or spaced(self.setting.place)
        near = ", ".join(self.names[person] for person in self.setting.near if person not in cast)
        return str(self._shared["near" if near else "place"].format(place=place, names=near))

    def _labelled(self, template: str, text: Text) -> str:
        words = quoted(text(self.lang))
        return template.format(text=words) if words else ""


def _listed(template: str, entries: str) -> str:
    return template.format(list=entries) if entries else ""
