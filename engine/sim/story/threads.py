"""A thread's life: it opens, turns in scene after scene, and on its due day the person concerned ends it."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.sim.base import clock
from engine.sim.base.chance import Dice
from engine.sim.base.text import LANGS, Lang, Text
from engine.sim.company import work
from engine.sim.person.remembering import remember
from engine.sim.social import facts, invention, legends, stakes, verdicts
from engine.sim.space.layout import distance
from engine.sim.state.briefs import Decision, EndingBrief
from engine.sim.state.incident import IDEA, TELLER, Clause, Ending, Incident, Origin, Telling, Turn
from engine.sim.state.scene import Chooser
from engine.sim.state.thread import Thread
from engine.sim.state.world import Fact, World
from engine.sim.story import advice, conditions, effects, free_will, premises, thread_scenes
from engine.sim.talk import make_briefs
from engine.sim.vocab.because import Because, joined
from engine.sim.vocab.happenings import MATTER, Happening, Particulars
from engine.sim.vocab.reasons import Reason

WHIM = 1.0  # how much chance sways an ending, where a lean has a weight of 1 or so
BREATH = 40 * clock.MINUTE  # between two scenes of one thread
LAST_CALL = 15 * 60  # on the due day, from when the ending is not kept waiting
WRITTEN_WITHIN = clock.HOUR  # or the particulars that were drawn stand
ECHO_DAYS = (11, 26)  # after an ending, when it comes up again
ECHO_FADES = 40 * clock.DAY
ONLOOKERS = 5  # tiles
OVERTAKEN = "overtaken"  # the ending of a thread that has lost one of its people, its premise or its file
RUMOUR_ORIGINS: dict[str, Origin] = {"planted": "player", "model": "model"}


class Verdict(NamedTuple):
    ending: Ending
    reason: Reason  # what weighed most
    because: Because


def begin(
    world: World, incident: Incident, cast: dict[str, str], days: int, rumour: Fact | None = None, dealt: bool = False
) -> Thread:
    """`days` counts today, if there is enough of it left. One about a rumour is due when that is.

    One that the player `dealt` keeps the particulars that its card showed.
    """
    number, particulars = world.count("thread"), draw_particulars(world, incident, cast, rumour)
    thread = Thread(
        id=f"{incident.id}-{number}",
        template=incident.id,
        origin="player" if dealt else incident.origin,
        question=happening(incident.question, cast, particulars),
        cast=cast,
        particulars=particulars,
        opened=world.tick,
        due_day=world.day + days - (world.minute < clock.LUNCH),
        next_turn=world.tick,
        unwritten=world.has_author and bool(incident.particulars) and not dealt,
        because=joined((world.because, rumour.because if rumour else conditions.grounds(world, incident.must, cast))),
    )
    if rumour:
        thread.fact, thread.due_day = rumour.id, verdicts.last_day(rumour)
        thread.origin = RUMOUR_ORIGINS.get(rumour.origin, "state")
    world.storyline.threads.append(thread)
    drawn = (_use_of(incident, name, wording) for name, wording in particulars if name in incident.particulars)
    world.storyline.used.update(dict.fromkeys(drawn, world.tick))
    if not thread.veiled:
        _log(world, thread, "opened", thread.question)
    return thread


def draw_particulars(world: World, incident: Incident, cast: dict[str, str], rumour: Fact | None = None) -> Particulars:
    drawn = {
        name: world.dice.pick(_freshest(world, incident, name), "particular", name) for name in incident.particulars
    }
    drawn |= {IDEA: stakes.gist(rumour)} if rumour else {}
    task = work.open_task(world, world.people[cast[incident.cast[0]]])
    return _with_matter(incident, {"project": world.project.name, "task": task.name} | drawn)


def _freshest(world: World, incident: Incident, name: str) -> list[Text]:
    """The wordings of a particular that have gone unused for longest, so that a repeat is not the same story."""
    used, options = world.storyline.used, incident.particulars[name]
    last = [used.get(_use_of(incident, name, option), clock.LONG_AGO) for option in options]
    oldest = min(last)
    return [option for option, tick in zip(options, last, strict=True) if tick == oldest]


def _use_of(incident: Incident, name: str, wording: Text) -> str:
    return f"{incident.id} {name}: {wording.en or wording.ko}"


def fix_particulars(world: World, thread: Thread, written: Mapping[str, Text]) -> None:
    """A model's take the place of those that were drawn. After this they never change."""
    if not thread.unwritten:
        return
    veiled, thread.unwritten = thread.veiled, False
    if written and (incident := incident_of(world, thread)):
        thread.particulars = _with_matter(incident, dict(thread.particulars) | dict(written))
        thread.question = happening(incident.question, thread.cast, thread.particulars)
    if veiled:
        _log(world, thread, "opened", thread.question)


def _with_matter(incident: Incident, drawn: dict[str, Text]) -> Particulars:
    if incident.known_as:
        drawn[MATTER] = Text(*(_named(incident.known_as(lang), drawn, lang) for lang in LANGS))
    return tuple(drawn.items())


def _named(known_as: str, drawn: dict[str, Text], lang: Lang) -> str:
    return re.sub(r"\{(\w+)\}", lambda slot: drawn[slot[1]](lang), known_as)


def follow(world: World) -> None:
    """Each tick, after the scenes have moved on. One that was cut short counts, once a word of it has been said."""
    for thread in (*world.storyline.threads, *world.storyline.echoes):
        if thread.scene in world.scenes:
            thread.said = world.scenes[thread.scene].played
        elif thread.scene is not None:
            if thread.said:
                _pass(world, thread)
            else:
                thread.next_turn = world.tick + 10 * clock.MINUTE
            thread.scene, thread.said = None, 0


def advance(world: World) -> None:
    """Each minute: hold the scene that has waited longest, if its people are free and there is room for it."""
    waiting = [t for t in (*world.storyline.threads, *world.storyline.echoes) if t.scene is None]
    for thread in sorted(waiting, key=lambda thread: thread.next_turn):
        if (incident := incident_of(world, thread)) is None:
            overtake(world, thread)
        elif thread.closed is None and (upset := premises.of_thread(world, thread, incident)):
            thread.because = joined((thread.because, upset.because))
            overtake(world, thread, upset.tale)
        elif thread.unwritten:
            if not world.has_author or world.tick - thread.opened >= WRITTEN_WITHIN:
                fix_particulars(world, thread, {})
        elif thread.next_turn <= world.tick and (turn := _next_turn(world, thread)):
            late = thread.closed is None and (world.day, world.minute) >= (thread.due_day, LAST_CALL)
            if late and thread.ending is None:
                _pass(world, thread)
            elif thread.closed is not None and premises.outlived(world, thread, turn):
                overtake(world, thread)
            elif thread_scenes.hold(world, thread, turn, tale_of(thread, turn) if thread.closed else None, late):
                return


def end_day(world: World) -> None:
    """What is due and found no moment ends unseen."""
    follow(world)
    for thread in list(world.storyline.threads):
        fix_particulars(world, thread, {})
        while thread.due_day <= world.day and thread.closed is None:
            _pass(world, thread)
    legends.note_who_knows(world)
    storyline = world.storyline
    storyline.echoes = [thread for thread in storyline.echoes if world.tick - (thread.closed or 0) < ECHO_FADES]


def incident_of(world: World, thread: Thread) -> Incident | None:
    """None if it can no longer be played: someone has gone, or its file has gone or has other parts now."""
    incident = (world.proposed if thread.recipe else world.library.incidents).get(thread.template)
    if incident is None or tuple(thread.cast) != incident.cast or thread.ending not in (None, *incident.endings):
        return None
    if (incident.stake is None) != (thread.fact is None):
        return None
    whole = dict(thread.particulars).keys() >= incident.particulars.keys()
    return incident if whole and all(id in world.people for id in thread.cast.values()) else None


def _next_turn(world: World, thread: Thread) -> Turn | None:
    """Passes over scenes that do not fit. When none is left, the person concerned makes up their mind."""
    if (incident := incident_of(world, thread)) is None:
        return None
    if thread.ending is None:
        for turn in incident.turns[thread.turns :]:
            if _fits(world, turn, thread.terms) and not free_will.gives_away(world, thread, turn):
                return turn
            thread.turns += 1
        if world.day < thread.due_day:
            _schedule(world, thread, incident)
            return None
        if not _ask_for_ending(world, thread, incident):
            _decide(world, thread, incident)
    if thread.ending is None:
        return None
    ending = incident.endings[thread.ending]
    return ending.turn if thread.closed is None else ending.later


def _fits(world: World, turn: Turn, cast: dict[str, str]) -> bool:
    return (
        invention.may_play(world, turn)
        and conditions.hold(world, turn.must, cast)
        and effects.legal(world, turn.effects, cast)
    )


def _weighed(world: World, ending: Ending, cast: dict[str, str]) -> list[tuple[float, Clause]]:
    return [(weight * conditions.degree(world, clause, cast), clause) for clause, weight in ending.leans]


def ranked_endings(world: World, incident: Incident, cast: dict[str, str], id: str) -> list[tuple[float, Ending]]:
    """The possible ones by score. Whim is drawn once for a thread, so only events change a leaning."""

    def score(ending: Ending) -> float:
        whim = WHIM * Dice(world.seed).roll("ending", id, ending.id)
        return sum(weight for weight, _ in _weighed(world, ending, cast)) + whim

    possible = (ending for ending in incident.endings.values() if _fits(world, ending.turn, cast))
    return sorted(((score(ending), ending) for ending in possible), key=lambda scored: -scored[0])


def choose_ending(world: World, incident: Incident, cast: dict[str, str], id: str) -> Verdict | None:
    """None if no ending is possible any longer."""
    ranked = ranked_endings(world, incident, cast, id)
    if not ranked:
        return None
    best, chosen = ranked[0]
    leans = _weighed(world, chosen, cast)
    most, verb = max(((weight, clause.verb) for weight, clause in leans), default=(0, ""))
    # Its causes are what it required, what weighed most, and whatever it would have lost without.
    margin = best - ranked[1][0] if ranked[1:] else most
    swayed = [clause for weight, clause in leans if weight > 0 and weight >= min(most, margin)]
    because = conditions.grounds(world, (*chosen.turn.must, *swayed), cast)
    return Verdict(chosen, conditions.CONDITIONS[verb].reason if most > 0 else "whim", because)


def _ask_for_ending(world: World, thread: Thread, incident: Incident) -> bool:
    """Whether a model has been asked for it, now or before."""
    if thread.asked is not None or not world.model_leads:
        return thread.asked is not None
    incident = free_will.bounded(thread, incident)
    possible = [ending for ending in incident.endings.values() if _fits(world, ending.turn, thread.terms)]
    lean = choose_ending(world, incident, thread.terms, thread.id)
    if lean is None or not free_will.may_choose(incident, possible):
        return False
    thread.asked = world.tick
    tales = {ending.id: tale_of(thread, ending.turn) for ending in possible}
    world.questions.append(make_briefs.ending_brief(world, thread, tales, lean.ending.id))
    return True


def take_ending(world: World, brief: EndingBrief, decision: Decision, by: Chooser) -> bool:
    thread = next(thread for thread in world.storyline.threads if thread.id == brief.thread)
    incident = incident_of(world, thread)
    if decision.outcome not in brief.endings:
        return False
    thread.asked = None
    if incident and by != "rules" and _fits(world, incident.endings[decision.outcome].turn, thread.terms):
        thread.ending, thread.reason, thread.decided_by = decision.outcome, "decided", by
        _hear_advice(world, thread, incident)
        if decision.thought and thread.ending == decision.outcome:
            world.people[thread.concerned].asides.insert(0, decision.thought)
    elif incident:
        _decide(world, thread, incident)
    return True


def _decide(world: World, thread: Thread, incident: Incident) -> None:
    thread.asked = None
    if chosen := choose_ending(world, free_will.bounded(thread, incident), thread.terms, thread.id):
        thread.ending, thread.reason = chosen.ending.id, chosen.reason
        _hear_advice(world, thread, incident)
        if thread.ending == chosen.ending.id:
            thread.because = joined((thread.because, chosen.because))
    else:
        overtake(world, thread)


def _hear_advice(world: World, thread: Thread, incident: Incident) -> None:
    endings = free_will.bounded(thread, incident).endings.values()
    advice.weigh(world, thread, [ending.id for ending in endings if _fits(world, ending.turn, thread.terms)])


def _pass(world: World, thread: Thread) -> None:
    """The thread's present turn has been played, or has had to happen unseen."""
    incident = incident_of(world, thread)
    if incident is None:
        overtake(world, thread)
    elif thread.closed is not None:
        world.storyline.echoes.remove(thread)
    elif thread.ending:
        ending = incident.endings[thread.ending]
        told = tale_of(thread, ending.turn) or thread.question
        _close(world, thread, ending.id, told, **_staging(world, thread, ending.turn))
        if (rumour := world.facts.get(thread.fact or "")) and stakes.is_live(world, rumour):
            with world.following(thread.because, thread.scene):
                verdicts.settle(world, rumour, world.people[thread.cast[TELLER]])
        with world.following(thread.because, thread.scene):
            _take_effect(world, thread, incident, ending.turn)
        advice.look_back(world, thread, ending.turn)
        if ending.later:
            thread.next_turn = world.tick + world.dice.between(*ECHO_DAYS, "echo") * clock.DAY
            world.storyline.echoes.append(thread)
    elif thread.turns < len(incident.turns):
        turn = incident.turns[thread.turns]
        thread.turns += 1
        if _fits(world, turn, thread.terms) and not free_will.gives_away(world, thread, turn):
            if tale := tale_of(thread, turn):
                thread.tales.append(tale)
                _log(world, thread, "turned", tale, **_staging(world, thread, turn))
            with world.following(thread.because, thread.scene):
                _take_effect(world, thread, incident, turn)
        _schedule(world, thread, incident)
    else:
        _decide(world, thread, incident)


def _schedule(world: World, thread: Thread, incident: Incident) -> None:
    """The scenes that are left are spread evenly up to the ending."""
    ends = clock.tick_at(thread.due_day, world.dice.between(10 * 60, LAST_CALL, "ends", thread.id))
    left = max(0, len(incident.turns) - thread.turns)
    thread.next_turn = world.tick + max(BREATH, (ends - world.tick) // (left + 1))


def _take_effect(world: World, thread: Thread, incident: Incident, turn: Turn) -> None:
    tale, speakers = tale_of(thread, turn), [world.people[thread.cast[part]] for part in turn.speakers]
    private = turn.channel == "whisper" or all(line.thought for line in turn.lines)
    circle = tuple(person.id for person in speakers) if private else None
    if tale and private:
        for person in speakers:
            remember(world, person, tale, "curious", circle=circle)
    elif tale:
        here = speakers[0].tile or speakers[0].desk
        near = (p for p in world.present() if turn.channel == "chat" or distance(p.tile or here, here) <= ONLOOKERS)
        facts.witness(world, tale, (person.id for person in (*speakers, *near)))
        legends.begin(world, thread, tale, incident.tone)
    aloud = tuple(thread.cast[line.speaker] for line in turn.lines[: thread.said] if not line.thought)
    occasion = effects.Occasion(
        world, tale or thread.question, circle, incident.marks, thread.scene, aloud, thread.fact
    )
    effects.apply(occasion, turn.effects, thread.cast)


def overtake(world: World, thread: Thread, tale: Happening | None = None) -> None:
    if thread.closed is None:
        fix_particulars(world, thread, {})
        _close(world, thread, OVERTAKEN, tale or Happening("came_to_nothing", thread.concerned))
    else:
        world.storyline.echoes.remove(thread)


def _close(world: World, thread: Thread, ending: str, tale: Happening, **details: Any) -> None:
    thread.closed = world.last["thread"] = world.tick
    world.storyline.threads.remove(thread)
    _log(world, thread, "closed", tale, ending=ending, **details)


def _staging(world: World, thread: Thread, turn: Turn) -> dict[str, Any]:
    """For the log, since a replay outlasts the incident's file."""
    if turn.staged:
        return {"staged": turn.staged}
    implied = effects.staged(world, turn.effects, thread.cast)
    return {"staged": implied[0], "pictured": implied[1]} if implied else {}


def tale_of(thread: Thread, turn: Turn) -> Happening | None:
    return happening(turn.tale, thread.cast, thread.particulars) if turn.tale else None


def happening(telling: Telling, cast: dict[str, str], particulars: Particulars) -> Happening:
    words = (telling.told.en + telling.told.ko).lower()
    named = tuple((name, text) for name, text in particulars if name == MATTER or f"{{{name}" in words)
    who, whom, other = (*(cast[part] for part in telling.parts), None, None, None)[:3]
    return Happening(telling.kind, who, whom, other, particulars=named, told=telling.told)


def _log(world: World, thread: Thread, stage: str, what: Happening, **details: Any) -> None:
    fields = {"thread": thread.id, "template": thread.template, "origin": thread.origin, "due_day": thread.due_day}
    people = what.people or (thread.concerned,)
    details |= {"stage": stage, "question": thread.question, "scene": thread.scene}
    thread.because = world.log("thread", what, *people, because=thread.because, **fields, **details)
