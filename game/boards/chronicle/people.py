"""A person at a time: their career, and their history with each of the others."""

from collections.abc import Iterable

from engine.chronicle import annals
from engine.sim.base import clock
from engine.sim.state.person import Person
from engine.sim.vocab.pictures import Face
from engine.store.log import Entry, Search
from game.boards.chronicle.page import Choice, Page
from game.boards.chronicle.rows import Heading, Moment, Row
from game.boards.chronicle.seasons import in_context
from game.cast import job_of, label, short_name, term
from game.expressions import bond_face
from game.ui import language, t


class CareersPage(Page):
    name, icon = "careers", "person"

    def choices(self) -> list[Choice]:
        return self._listed(self.world.people.values())

    def _listed(self, people: Iterable[Person]) -> list[Choice]:
        return [Choice(person.id, "", self._note(person), person.id) for person in people]

    def _note(self, person: Person) -> str:
        if leaver := self.world.former.get(person.id):
            return t(f"chronicle.left.{leaver.reason}", day=clock.day_of(leaver.tick))
        return term(self.world.workplace, "role", person.persona.role)

    def rows(self, chosen: str) -> list[Row]:
        world = self.world
        person = world.former[chosen].person if chosen in world.former else world.people[chosen]
        own = self.log(Search(kinds=(*annals.CAREER, annals.THREAD), person=chosen))
        events = sorted((*own, *self.log(Search(kinds=("season",)))), key=lambda entry: entry.number)
        since = t("chronicle.careers.since", day=clock.day_of(max(person.joined, 0)))
        facts = [job_of(world.workplace, person.persona), since] + [self._note(person)] * (chosen in world.former)
        marks = " · ".join(mark.name(language()) for mark in person.marks)
        note = " · ".join(facts) + (f"\n{t('chronicle.careers.marks', marks=marks)}" if marks else "")
        moments = (self._moment(entry, chosen) for entry in annals.career(events, chosen))
        return [Heading(person.persona.name(language()), note, (chosen,)), *moments]

    def _moment(self, entry: Entry, person: str) -> Moment:
        event = entry.record
        if grade := event.get("reviews", {}).get(person):
            review = t("chronicle.careers.review", grade=t(f"boards.season.grade.{grade}"))
            return Moment(entry, review, event["text"])
        return Moment(entry, strong=True) if annals.changes_staff(event) else in_context(entry)


class LeaversPage(CareersPage):
    name, icon = "leavers", "home"

    def choices(self) -> list[Choice]:
        return self._listed(leaver.person for leaver in reversed(self.world.former.values()))


class PairsPage(CareersPage):
    name, icon = "pairs", "heart"

    def choices(self) -> list[Choice]:
        leavers = (leaver.person for leaver in reversed(self.world.former.values()))
        return self._listed((*self.world.people.values(), *leavers))

    def rows(self, chosen: str) -> list[Row]:
        rows: list[Row] = []
        events = self.log(Search(kinds=(*annals.BETWEEN_TWO, annals.THREAD), person=chosen))
        histories = annals.pairs(events).items()
        for two, history in sorted(histories, key=lambda pair: not self.world.former.keys().isdisjoint(pair[0])):
            if chosen in two and all(map(self.world.persona, two)):
                pair = two if two[0] == chosen else two[::-1]
                a, b = (short_name(self.world, id) for id in pair)
                rows += [
                    Heading(t("chronicle.pairs.two", a=a, b=b), self._standing(*pair), pair, faces=self._faces(*pair))
                ]
                rows += map(in_context, history)
        return rows

    def _faces(self, a: str, b: str) -> tuple[Face, Face]:
        people = self.world.people
        if a not in people or b not in people:
            return "neutral", "neutral"
        return bond_face(people[a].bonds[b].state), bond_face(people[b].bonds[a].state)

    def _standing(self, a: str, b: str) -> str:
        """How each stands towards the other today."""
        people = self.world.people
        if a not in people or b not in people:
            return ""
        states = {id: label("state", people[id].bonds[other].state) for id, other in ((a, b), (b, a))}
        names = {id: short_name(self.world, id) for id in states}
        each = (f"{names[id]} → {names[other]} ({states[id]})" for id, other in ((a, b), (b, a)))
        return t("chronicle.pairs.now", standing=states[a] if states[a] == states[b] else " · ".join(each))
