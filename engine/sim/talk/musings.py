"""Lines of one person alone: thoughts, and the odd word said to nobody."""

from engine.sim.acts.pair import SETTLING_TIME
from engine.sim.base import clock
from engine.sim.person import plans
from engine.sim.state.memory import Memory
from engine.sim.state.person import Person
from engine.sim.state.scene import Beat, Channel, Line, Move, Scene, SpeakerScore, Trace
from engine.sim.state.world import World
from engine.sim.talk import scenes
from engine.sim.talk.cues import cue_for
from engine.sim.talk.staging import on_their_mind
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.solo_cues import SOLO_CUES

GAP = 14 * clock.MINUTE  # between one thought on screen and the next, in an office of ten
IDLE_GAP = 55 * clock.MINUTE
ASIDE_GAP = 45 * clock.MINUTE


def think_aloud(world: World, person: Person, moves: list[Move], line: Line | None = None) -> None:
    beats = []
    for move in moves:
        listener = world.people.get(move.target) if move.target != person.id else None
        aloud = move.act not in SOLO_CUES or SOLO_CUES[move.act].aloud
        channel: Channel = "say" if aloud else "thought"
        cue = cue_for(world, move.act, person, listener, channel, move)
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
    quiet = world.since("musing") * max(1, scenes.bustle(world))
    if quiet < scenes.BEAT:
        return
    free = [p for p in world.present() if p.scene is None]
    for person in world.present():
        for move in person.musings:
            if (quiet >= GAP and person.scene is None) or _pressing(move):
                person.musings.remove(move)
                if move.fact is None or move.fact in person.beliefs:
                    think_aloud(world, person, [*_grounds(person, move), move])
                return
    if quiet >= ASIDE_GAP and (thinkers := [p for p in free if p.asides]):
        person = min(thinkers, key=lambda p: p.spoke)
        think_aloud(world, person, [Move("think.idle", person.id, person.id)], Line(person.asides.pop(0), "model"))
    elif quiet >= IDLE_GAP and free and world.tick >= clock.HOUR:
        person = world.dice.pick(free, "muses")
        think_aloud(world, person, [_wandering(world, person)])


def _pressing(move: Move) -> bool:
    """What is no lone line is a reaction to a scene that has just ended."""
    return move.act not in SOLO_CUES or SOLO_CUES[move.act].pressing


def _mulling(me: str, memory: Memory) -> Move:
    tags = FEELINGS[memory.feeling].mood
    return Move("think.mull", me, me, "memory", memory=memory.id, story=memory.what, when=memory.tick, tags=tags)


def _grounds(person: Person, move: Move) -> list[Move]:
    """An insight is thought after the strongest thing it rests on."""
    evidence = next((m.evidence for m in person.memories if m.id == move.memory), ())
    lived = sorted((m for m in evidence if not m.is_insight), key=lambda m: -m.importance)
    return [_mulling(person.id, memory) for memory in lived[:1]]


def _wandering(world: World, person: Person) -> Move:
    me, now = person.id, world.tick
    choices = {Move("think.idle", me, me): 0.5}
    for id, bond in person.bonds.items():
        if bond.state == "crush" and world.office.romance:
            choices[Move("think.crush", me, me, "crush", other=id)] = 1.0
    for fact in (world.facts[id] for id in person.beliefs):
        if fact.secret and me in fact.about and fact.what.kind != "fell_for":
            choices[Move("think.secret", me, me, "secrecy", fact=fact.id, story=fact.what)] = 0.4
    past = [
        m
        for m in person.memories
        if now - m.recalled > (clock.DAY if m.recalled > m.tick else SETTLING_TIME)
        and m.fact is None
        and not m.is_insight
        and me in m.what.people
        and m.feeling not in ("neutral", "amused", "tired", "curious")
    ]
    # The lines for dwelling on something take everyone in it to be still around.
    past = [m for m in past if world.former.keys().isdisjoint(m.what.people)]
    if past and "memory" not in world.without:
        weights = {m.id: m.weight(now) ** 2 * 0.5 ** ((now - m.tick) / (4 * clock.DAY)) + 1e-9 for m in past}
        chosen = world.dice.weighted(weights, "mulls", me)
        m = next(m for m in past if m.id == chosen)
        choices[_mulling(me, m)] = 4.0
    return world.dice.weighted(choices, "wanders", me)
