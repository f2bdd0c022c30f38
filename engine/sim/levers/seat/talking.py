"""The player picks one of their person's legal moves, or an answer. Typed words replace a line, and nothing else."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.text import MAX_IDEA, BadInput, Text, scrub
from engine.sim.levers.move import PlayerMove, Someone, Words, at_work, refuse
from engine.sim.levers.seat.sitting import seated
from engine.sim.levers.seat.walking import LINGER
from engine.sim.person import plans
from engine.sim.state.person import Person
from engine.sim.state.reports import Captioned
from engine.sim.state.scene import Move
from engine.sim.state.sitting import Errand
from engine.sim.state.world import World
from engine.sim.talk import agenda, openings, pacing, scenes, spoken_to, wants
from engine.sim.vocab.because import joined
from engine.sim.vocab.events import About

WAITS = 45 * clock.MINUTE  # for the other to be free
# An outburst or a slip of the tongue is nobody's choice, and a life story is written already.
CHOOSABLE = {act.id: act for act in ACTS.values() if not (act.urgent or act.scripted or act.spontaneous)}

Id = Annotated[str, Words("id")]
Typed = Annotated[str, Words("idea", may_be_empty=True)]


def legal_moves(world: World, person: Person, other: Person) -> list[Move]:
    """All that this person could start with the other now. One that tells a fact comes once for each that it could."""
    found = (
        agenda.as_of_now(world, Move(act.id, person.id, other.id, "seat", fact=fact, by="player"))
        for act in wants.open_acts(world, person, CHOOSABLE.values())
        for fact in (reversed(person.beliefs) if act.tells or act.stakes else [None])
    )
    return [move for move in found if move]


@dataclass(frozen=True, slots=True)
class Approach(PlayerMove):
    act: Id
    target: Someone
    fact: Annotated[str, Words("line")] = ""  # which to tell; else the latest that they could
    words: Typed = ""

    do = "act"
    logs: ClassVar = {"approached": About("feed", by_player=True)}

    def flaw(self) -> Text | None:
        if self.act not in CHOOSABLE:
            known = ", ".join(sorted(CHOOSABLE))
            return Text(f"There is no such act. Choose one of: {known}.", f"없는 행동이에요. 쓸 수 있는 것: {known}.")
        if CHOOSABLE[self.act].own_topic and not scrub(self.words):
            return Text(
                f"“{self.act}” needs something to say. Give `words`.",
                f"“{self.act}”에는 할 말이 필요해요. `words`에 적어 주세요.",
            )
        return _too_long(self.words)

    def make(self, world: World) -> None:
        refuse(self.flaw())
        seat, person = seated(world)
        at_work(world, person.id)
        other, words = at_work(world, self.target), scrub(self.words)
        if other is person:
            raise BadInput("That is you. Choose a colleague.", "본인이에요. 다른 동료를 골라 주세요.")
        legal = legal_moves(world, person, other)
        move = next((move for move in legal if move.act == self.act and self.fact in ("", move.fact)), None)
        me, them = person.persona.name, other.persona.name
        if move is None:
            known = ", ".join(dict.fromkeys(move.act for move in legal))
            raise BadInput(
                f"{me.en} cannot do that with {them.en} just now. Choose one of: {known}.",
                f"{me.ko} 님은 지금 {them.ko} 님에게 그럴 수 없어요. 할 수 있는 것: {known}.",
            )
        told = Text(f"As {me.en}, you turned to {them.en}", f"{me.ko} 님이 되어 {them.ko} 님에게 말을 걸었다")
        fields = {"act": move.act, "fact": move.fact, "words": words, "text": Captioned(told, "act", move.act)}
        self.log(world, "approached", None, person.id, other.id, **fields)
        topic = Text.of(words[: agenda.MAX_TOPIC]) if ACTS[move.act].own_topic else move.topic
        seat.moved = world.tick
        seat.errand = Errand(
            move=replace(move, topic=topic, because=world.because), words=words, until=world.tick + WAITS
        )
        run_errand(world)


@dataclass(frozen=True, slots=True)
class Respond(PlayerMove):
    outcome: Id
    words: Typed = ""

    do = "answer"
    logs: ClassVar = {"answered": About("feed", by_player=True)}

    def flaw(self) -> Text | None:
        return _too_long(self.words)

    def make(self, world: World) -> None:
        refuse(self.flaw())
        seat, person = seated(world)
        if (question := spoken_to.waiting(world)) is None:
            raise BadInput(
                "Nobody is waiting for your answer. Answer when someone has spoken to you.",
                "대답을 기다리는 사람이 없어요. 누가 말을 걸면 대답해 주세요.",
            )
        if self.outcome not in question.outcomes:
            known = ", ".join(question.outcomes)
            raise BadInput(
                f"That is no answer to this. Choose one of: {known}.", f"할 수 없는 대답이에요. 할 수 있는 것: {known}."
            )
        scene, words = world.scenes[question.scene], scrub(self.words)
        move = scene.beats[question.opening].move
        me, them = person.persona.name, world.people[move.actor].persona.name
        told = Text(f"As {me.en}, you answered {them.en}", f"{me.ko} 님이 되어 {them.ko} 님에게 대답했다")
        fields = {"act": move.act, "outcome": self.outcome, "words": words}
        self.log(
            world, "answered", None, person.id, move.actor, text=Captioned(told, "outcome", self.outcome), **fields
        )
        scene.because = joined((scene.because, world.because))
        seat.moved, seat.question = world.tick, None
        if spoken_to.take(world, question, person.id, self.outcome, words) and len(scene.lines) < len(scene.beats):
            scene.stage = "scripting"
            scenes.ask(world, scene)


def run_errand(world: World) -> None:
    """It waits for no turn and uses up none, or a talkative player would silence the rest of the office."""
    seat = world.hand.seat
    if seat is None or (errand := seat.errand) is None:
        return
    person, other = world.people[seat.who], world.people.get(errand.move.target)
    in_time = world.tick < errand.until and world.minute < plans.LAST_ORDERS
    if in_time and person.tile and other and other.tile:
        if person.scene or not (openings.available(world, other) and openings.within_reach(world, person, other)):
            return
        if move := agenda.as_of_now(world, errand.move):
            seat.errand = None
            person.action = replace(person.action, until=max(person.action.until, world.tick + LINGER))
            pacing.begin(world, move, wants.channels(world, move)[0], errand.words)
            return
    seat.errand = None
    text = Text(
        "The moment passed before the two of you could talk. Try again when they are free.",
        "말을 걸 틈이 나지 않았어요. 상대가 한가할 때 다시 해 주세요.",
    )
    world.log("move_refused", None, because=errand.move.because, text=text)


def _too_long(words: str) -> Text | None:
    if len(scrub(words)) <= MAX_IDEA:
        return None
    return Text(f"Say it in at most {MAX_IDEA} characters.", f"{MAX_IDEA}자 안으로 줄여 주세요.")
