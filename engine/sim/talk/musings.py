"""Lines of one person alone: thoughts, and the odd word said to nobody."""

from engine.sim.acts.pair import SETTLING_TIME
from engine.sim.base import clock
from engine.sim.person import ambitions, hindsight, plans, stress
from engine.sim.state.memory import Memory
from engine.sim.state.person import Person
from engine.sim.state.scene import Beat, Channel, Line, Move, Scene, SpeakerScore, Trace
from engine.sim.state.world import World
from engine.sim.talk import scenes
from engine.sim.talk.cues import cue_for
from engine.sim.talk.staging import on_their_mind
from engine.sim.talk.volume import bustle
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.solo_cues import SOLO_CUES

GAP = 14 * clock.MINUTE  # between one thought on screen and the next, in an office of ten
IDLE_GAP = 55 * clock.MINUTE
ASIDE_GAP = 45 * clock.MINUTE
WANDERS_EVERY = clock.HOUR  # in a quiet spell, one mind is looked into this often
JUST_HAPPENED = 8 * clock.HOUR
STRIKES_HOME = 5  # the importance of a feeling
HAUNTS_AFTER = 10 * clock.DAY


def think_aloud(world: World, person: Person, moves: list[Move], line: Line | None = None) -> None:
    beats = []
    for move in moves:
        if move.act in SOLO_CUES and SOLO_CUES[move.act].rest:
            person.lately[move.act] = world.tick
        listener = world.people.get(move.target) if move.target != person.id else None
        aloud = move.act not in SOLO_CUES or SOLO_CUES[move.act].aloud
        channel: Channel = "say" if aloud else "thought"
        cue = cue_for(world, move.act, person, listener, channel, move)
        if line:  # it was written with their plan, and nothing is scored or recalled for it now
            trace = Trace((), (), plans.note(world, person), "written")
        else:
            score = SpeakerScore(person.id, {"urgency": round(person.stress / 100, 2), "timing": 1.0})
            memories = on_their_mind(world, person, move.other, move)
            trace = Trace((score,), memories, plans.note(world, person), move.reason)
        beats.append(Beat(cue, move, move.act.partition(".")[2], trace))
    scene = Scene(world.count("scene"), moves[0], beats[0].cue.channel, (person.id,), world.tick, beats=tuple(beats))
    world.scenes[scene.id] = scene
    world.last["musing"] = world.tick
    if line:
        scene.lines[0], scene.stage = line, "playing"
    else:
        scenes.ask(world, scene)


def muse(world: World) -> None:
    """Give one waiting thought its turn, or in a quiet spell let a mind wander."""
    quiet = world.since("musing") * max(1, bustle(world))
    if quiet < scenes.BEAT:
        return
    free = [p for p in world.present() if p.scene is None]
    for person in world.present():
        for move in person.musings:
            if (quiet >= GAP and person.scene is None) or _pressing(move):
                person.musings.remove(move)
                if _still_so(world, person, move) and _rested(world, person, move.act):
                    think_aloud(world, person, [*_grounds(world, person, move), move], _written(person, move))
                return
    if quiet >= ASIDE_GAP and (thinkers := [p for p in free if p.asides]):
        person = min(thinkers, key=lambda p: p.spoke)
        think_aloud(world, person, [Move("think.idle", person.id, person.id)], Line(person.asides.pop(0), "model"))
    elif quiet >= IDLE_GAP and free and world.tick >= clock.HOUR and world.tick % WANDERS_EVERY == 0:
        person = world.dice.pick(free, "muses")
        thought = _wandering(world, person)
        if thought is None and (haunted := [p for p in free if _is_haunted(world, p)]):
            person = world.dice.pick(haunted, "haunted")
            thought = _wandering(world, person)
        if thought:
            think_aloud(world, person, [thought])
        else:
            _relive_a_legend(world, free)


def _relive_a_legend(world: World, free: list[Person]) -> None:
    """Whoever an old tale was about thinks back on it, once."""
    for legend in world.storyline.legends if "memory" not in world.without else ():
        tale = legend.tale
        if (
            legend.relived
            or world.tick - legend.tick <= HAUNTS_AFTER
            or not world.former.keys().isdisjoint(tale.people)
        ):
            continue
        if person := next((p for p in free if p.id == tale.who and _rested(world, p, "think.mull")), None):
            legend.relived, me = True, person.id
            think_aloud(world, person, [Move("think.mull", me, me, "memory", tale.whom, story=tale, when=legend.tick)])
            return


def _written(person: Person, move: Move) -> Line | None:
    """The one lone thought that is known in advance, so that a model can word it along with the plan."""
    if move.act != ambitions.THOUGHT or not person.dream:
        return None
    words, person.dream = person.dream, ""
    return Line(words, "model")


def _pressing(move: Move) -> bool:
    """What is no lone line is a reaction to a scene that has just ended."""
    return move.act not in SOLO_CUES or SOLO_CUES[move.act].pressing


def _still_so(world: World, person: Person, move: Move) -> bool:
    """A thought may have waited for hours, and be out of date."""
    if move.fact is not None and move.fact not in person.beliefs:
        return False
    if move.reason == "crush" and move.other in person.bonds:
        return person.bonds[move.other].state == "crush"
    memory = next((m for m in person.memories if m.id == move.memory), None)
    return memory is None or hindsight.holds(person, memory, world.tick)


def _rested(world: World, person: Person, cue: str) -> bool:
    return cue not in SOLO_CUES or world.tick - person.lately.get(cue, clock.LONG_AGO) >= SOLO_CUES[cue].rest


def _mulling(me: str, memory: Memory) -> Move:
    what, tags = memory.what, FEELINGS[memory.feeling].mood
    other = next((id for id in what.people if id != me), None)
    return Move("think.mull", me, me, "memory", other, memory=memory.id, story=what, when=memory.tick, tags=tags)


def _grounds(world: World, person: Person, move: Move) -> list[Move]:
    """An insight is thought after the strongest thing it rests on."""
    evidence = next((m.evidence for m in person.memories if m.id == move.memory), ())
    lived = sorted((m for m in evidence if _can_dwell_on(world, person, m)), key=lambda m: -m.importance)
    return [_mulling(person.id, memory) for memory in lived[:1]]


def _can_dwell_on(world: World, person: Person, memory: Memory) -> bool:
    """The lines for it take the thinker to have been in it, and everyone else in it to be still around."""
    people = memory.what.people
    if memory.is_insight or person.id not in people[:2] or not world.former.keys().isdisjoint(people):
        return False
    return hindsight.holds(person, memory, world.tick)


def _haunts(memory: Memory, now: int) -> bool:
    """A turning point rests for longer the older it was when it last came up: 10 days, then 20, then 40."""
    return memory.milestone and now - memory.recalled > HAUNTS_AFTER + memory.recalled - memory.tick


def _is_haunted(world: World, person: Person) -> bool:
    return any(m.fact is None and _haunts(m, world.tick) and _can_dwell_on(world, person, m) for m in person.memories)


def _worth_dwelling_on(memory: Memory, now: int) -> bool:
    """What has just struck home, once; and a turning point that has lain quiet for long."""
    if _haunts(memory, now):
        return True
    fresh = memory.recalled == memory.tick and SETTLING_TIME < now - memory.tick < JUST_HAPPENED
    return fresh and FEELINGS[memory.feeling].importance >= STRIKES_HOME and memory.what.kind != "near_limit"


def _wandering(world: World, person: Person) -> Move | None:
    """Only what tells the player something is thought. With nothing of the kind, there is silence."""
    me, now = person.id, world.tick
    choices: dict[Move, float] = {}
    if person.stress >= stress.STRESSED and person.warned is None:
        choices[Move("think.idle", me, me, "stress")] = 0.5
    for id, bond in person.bonds.items():
        if bond.state == "crush" and world.office.romance:
            choices[Move("think.crush", me, me, "crush", other=id)] = 1.0
    for fact in (world.facts[id] for id in person.beliefs):
        if fact.secret and me in fact.about and fact.what.kind != "fell_for":
            choices[Move("think.secret", me, me, "secrecy", fact=fact.id, story=fact.what)] = 0.4
    for memory in person.memories if "memory" not in world.without else ():
        if memory.fact is None and _worth_dwelling_on(memory, now) and _can_dwell_on(world, person, memory):
            choices[_mulling(me, memory)] = memory.weight(now) / 3
    choices = {move: weight for move, weight in choices.items() if _rested(world, person, move.act)}
    return world.dice.weighted(choices, "wanders", me) if choices else None
