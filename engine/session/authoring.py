"""Has a model read the player's free text and write for the storyteller. With none, only plain words are read."""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.llm.client.jobs import Result
from engine.minds.mind import Call, Mind
from engine.office import proposals
from engine.office.plain_reading import with_words_read
from engine.session.model import model_of
from engine.sim.base.text import Lang
from engine.sim.levers import idea_reading
from engine.sim.levers.inputs import EditOffice, PlayerMove
from engine.sim.person import reading
from engine.sim.state.commissions import Commission, IdeaBrief, ParticularsBrief, PersonBrief, ProposalBrief
from engine.sim.state.world import World
from engine.sim.story import commissioning, threads
from engine.sim.talk import make_briefs

if TYPE_CHECKING:
    from engine.llm import ModelMind

AT_ONCE = 3  # so that a large office being read holds up no plans

Wanted = tuple[Hashable, Callable[[], Commission]]  # what it is for, and how to make its brief


def as_read(world: World, move: PlayerMove) -> PlayerMove:
    """An edit is read before it is made, so that the log holds what was read, and a replay needs no reading."""
    if not isinstance(move, EditOffice):
        return move
    people = tuple(reading.carried_over(persona, world.persona(persona.id)) for persona in move.office.people)
    return EditOffice(with_words_read(replace(move.office, people=people)))


class Authoring:
    def __init__(self, world: World, log: Callable[[Call], None]) -> None:
        self._world = world
        self._log = log
        self._mind: ModelMind | None = None
        self._open: list[tuple[Commission, Future[Result]]] = []
        self._asked: set[Hashable] = set()  # of this model; what it fails at is not paid for again and again
        for thread in world.storyline.threads:
            if thread.recipe and (incident := proposals.read_proposal(thread.recipe)):
                world.proposed[incident.id] = incident

    def run(self, mind: Mind | None, lang: Lang, wait: bool) -> None:
        """Before each tick, so that a plan made in it knows what has been read."""
        world, model = self._world, model_of(mind)
        if model is not self._mind:
            self._mind, self._open, self._asked = model, [], set()
        world.has_author = bool(model and not model.guided and model.status().working)
        if model and world.present():
            while self._send(model, lang) and wait:
                model.wait_for([result for _, result in self._open])
                self._collect()
            self._collect()

    def _send(self, model: "ModelMind", lang: Lang) -> bool:
        """Whether anything is under way."""
        for key, make_brief in self._wanted(model):
            if key not in self._asked:
                if len(self._open) >= AT_ONCE or not model.has_time:
                    break
                brief = make_brief()
                self._asked.add(key)
                self._open.append((brief, model.commission(brief, lang)))
        return any(not result.done() for _, result in self._open)

    def _wanted(self, model: "ModelMind") -> Iterator[Wanted]:
        """The most pressing first. A weak model is asked only to read people, which takes nothing but choosing."""
        world = self._world
        if not model.guided:
            for fact, thinker in idea_reading.unread(world):
                yield fact.id, partial(idea_reading.brief, world, fact, thinker)
            for thread in world.storyline.threads:
                if thread.unwritten and (incident := threads.incident_of(world, thread)):
                    yield thread.id, partial(commissioning.particulars_brief, world, thread, incident)
        for person in world.people.values():
            if reading.is_unread(persona := person.persona):
                yield (persona.id, reading.own_words(persona), world.day), partial(self._person_brief, persona.id)
        key = ("proposal", world.day)
        if not model.guided and key not in self._asked and (proposal := commissioning.proposal_brief(world)):
            yield key, lambda: proposal

    def _person_brief(self, id: str) -> PersonBrief:
        person = self._world.people[id]
        return PersonBrief(make_briefs.setting_of(self._world, person), person.persona, reading.unset(person.persona))

    def _collect(self) -> None:
        for entry in [entry for entry in self._open if entry[1].done()]:
            self._open.remove(entry)
            brief, result = entry[0], entry[1].result()
            for call in result.calls:
                self._log(call)
            self._take(brief, result.value)

    def _take(self, brief: Commission, answer: Any) -> None:
        """`answer` is None if there is none that can be used."""
        world = self._world
        match brief:
            case PersonBrief() if answer:
                reading.take(world, brief.persona, answer)
            case IdeaBrief() if answer:
                idea_reading.take(world, brief, answer)
            case ParticularsBrief():
                for thread in world.storyline.threads:
                    if thread.id == brief.thread:
                        threads.fix_particulars(world, thread, answer or {})
            case ProposalBrief():
                world.last["proposal"] = world.tick
                recipe = proposals.recipe_of(answer) if answer else ""
                if incident := proposals.read_proposal(recipe):
                    commissioning.open_proposal(world, brief, incident, recipe)
