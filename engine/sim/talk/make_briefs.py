"""Builds what a mind is told. What an audience may not know is left out, never merely forbidden."""

from collections.abc import Mapping
from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.acts.pair import Pair
from engine.sim.base import clock
from engine.sim.company import work
from engine.sim.person import bonds, plans, stress
from engine.sim.person.remembering import recollect
from engine.sim.social import versions
from engine.sim.space.layout import distance
from engine.sim.state.briefs import (
    AnswerBrief,
    EndingBrief,
    IntendBrief,
    Known,
    Option,
    Profile,
    ReplyBrief,
    Self,
    Setting,
    Tie,
    VoiceBrief,
)
from engine.sim.state.latitude import Matter
from engine.sim.state.memory import Memory, Recalled, Reminder
from engine.sim.state.person import Person
from engine.sim.state.scene import Cue, Line, Scene
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from engine.sim.talk import catchphrases, extra_lines, offering, own_life, wants
from engine.sim.talk.cues import cue_for
from engine.sim.talk.staging import leanings, on_their_mind, reminder
from engine.sim.vocab.happenings import Happening

# Each of these is paid for in tokens on every call.
PRIVATE_MEMORIES = 8
MEMORIES_TO_LEAD = 4  # a leading model is shown more of what they know, and their threads
SCENE_MEMORIES = 2  # for each speaker
TIES = 4
KNOWN = 3
KNOWN_TO_LEAD = 4  # a leading model names the subject of a move from these
OPTIONS = 6
NEAR = 3
REFLECT_AT = 45  # importance gathered


def intend_brief(world: World, person: Person) -> IntendBrief:
    subjects = _what_matters(world, person)
    shown = MEMORIES_TO_LEAD if world.model_leads else PRIVATE_MEMORIES
    memories: dict[int, Recalled] = {}
    for cue in [Reminder(id) for id in subjects] or [Reminder()]:
        recalled = recollect(world, person, cue, shown // max(1, len(subjects)))
        memories |= {r.memory.id: r for r in recalled}
    colleagues = wants.circle(world, person, world.people.values())
    acts = [
        act
        for act in ACTS.values()
        if act.plannable and wants.allowed(world, person, act) and wants.rested(world, person, act)
    ]
    urges = wants.best_urges(world, person, acts, [Pair(world, person, other) for other in colleagues])
    options = []
    for urge in sorted(urges, key=lambda urge: -urge.strength)[:OPTIONS]:
        task = work.task_by_id(world, urge.move.task)
        name = task.name if task else urge.move.topic
        channels = wants.channels(world, urge.move)
        options.append(Option(urge.move, ACTS[urge.move.act].says, name, channels, urge.strength))
    me = _self(world, person, tuple(memories.values()))
    known = [fact.id for fact in me.knows]
    return IntendBrief(
        setting_of(world, person, ()),
        me,
        person.to_intend or "morning",
        subjects,
        tuple(options),
        tuple(other.id for other in colleagues),
        latitude=offering.for_plan(world, person, colleagues, known) if world.model_leads else None,
    )


def answer_brief(world: World, scene: Scene) -> AnswerBrief:
    move = scene.move
    actor, target = world.people[move.actor], world.people[move.target]
    scored = leanings(world, move)
    asked = cue_for(world, f"{move.act}.open", actor, target, scene.channel, move)
    return AnswerBrief(
        setting_of(world, target, scene.cast),
        _self(world, target, on_their_mind(world, target, actor.id, move), first=actor.id),
        scene.id,
        replace(asked, tags=()),
        {name: ACTS[move.act].outcomes[name].says for name in scored},
        {name: score for name, (score, _) in scored.items()},
        words=scene.words,
    )


def ending_brief(world: World, thread: Thread, endings: Mapping[str, Happening | None], lean: str) -> EndingBrief:
    person, others = world.people[thread.concerned], tuple(thread.cast.values())[1:]
    memories = recollect(world, person, Reminder(people=others), PRIVATE_MEMORIES)
    tales = tuple(tale for tale in thread.tales if any(memory.what == tale for memory in person.memories))
    return EndingBrief(
        setting=setting_of(world, person, ()),
        me=_self(world, person, memories, first=next(iter(others), None)),
        thread=thread.id,
        matter=Matter(tales=tales, question=thread.question, due_day=thread.due_day),
        endings=endings,
        lean=lean,
    )


def voice_brief(
    world: World, scene: Scene, cues: Mapping[int, Cue], at_once: bool, scripted: bool = False
) -> VoiceBrief:
    thinking = all(cue.channel == "thought" for cue in cues.values())
    before = () if thinking else _settled(scene)
    voiced = (*(cue for cue, _ in before), *cues.values())
    speakers = [world.people[id] for id in dict.fromkeys(cue.speaker for cue in voiced)]
    # Anyone may walk into earshot of what is said aloud, so its audience is the whole office.
    leads = world.model_leads and not at_once and not scripted and not scene.played
    sealed = leads and offering.holds_a_secret(world, scene)
    hushed = thinking or (scene.channel == "whisper" and (sealed or not leads))
    audience = tuple(p.id for p in speakers) if thinking else scene.cast if hushed else tuple(world.people)

    def open_to(memory: Memory) -> bool:
        return _may_come_up(world, memory, scene.cast, audience)

    memories = {}
    if not at_once:
        for person in speakers:
            partner = next(cue.listener for cue in voiced if cue.speaker == person.id)
            open_to_all = list(filter(open_to, person.memories))
            cue = reminder(world, person, partner, scene.move)
            # A leading model is also told the threads and the pair's last talk.
            count = 1 if leads and (len(speakers) > 2 or person.id != scene.move.actor) else SCENE_MEMORIES
            memories[person.id] = recollect(world, person, cue, count, open_to_all)
    host = world.people[scene.move.target]
    setting = setting_of(world, host, scene.cast)
    if scene.channel == "whisper":  # nobody else hears it, so a model is not told who is near
        setting = replace(setting, near=())
    pairs = dict.fromkeys((cue.speaker, cue.listener) for cue in cues.values() if cue.listener)
    return VoiceBrief(
        replace(setting, place="messenger", near=()) if scene.channel == "chat" else setting,
        scene.id,
        tuple(_speaker(world, scene, person, leads) for person in speakers),
        tuple(_open_tie(world.people[a], b, hushed) for a, b in pairs),
        memories,
        cues,
        audience,
        at_once,
        () if at_once else extra_lines.cues(scene, cues),
        latitude=offering.for_scene(world, scene, sealed, open_to) if leads else None,
        scripted=scripted,
        said=() if at_once else _said_today(world),
        before=before,
    )


def reply_brief(
    world: World, person_id: str, question: str, about: str | None = None, likeness: Mapping[int, float] | None = None
) -> ReplyBrief:
    person = world.people[person_id]
    about = about if about in person.bonds else None
    memories = recollect(world, person, Reminder(about, likeness=likeness or {}), PRIVATE_MEMORIES)
    me = _self(world, person, memories, first=about)
    return ReplyBrief(setting_of(world, person, ()), me, question, about, life=own_life.of(world, person))


def _settled(scene: Scene) -> tuple[tuple[Cue, Line], ...]:
    """The lines that stand already, when the player has typed the opening or changed an answer."""
    if not scene.played and scene.typed is None:
        return ()
    lines = ((scene.beats[index].cue, line) for index, line in sorted(scene.lines.items()))
    return tuple((cue, line) for cue, line in lines if cue.channel != "thought")


def _said_today(world: World) -> tuple[str, ...]:
    """With the lines that are written and still to come."""
    lines = (line for scene in world.scenes.values() for line in scene.lines.values())
    return *world.said_today, *(line.text for line in lines if line.source == "model")


def _may_come_up(world: World, memory: Memory, cast: tuple[str, ...], audience: tuple[str, ...]) -> bool:
    if memory.circle is not None and not all(id in memory.circle for id in audience):
        return False
    if memory.fact is None:
        return True
    # Even plain news is left out unless the others have it, or it would travel without a source.
    fact = world.facts.get(memory.fact)
    return fact is not None and all(fact.id in world.people[id].beliefs for id in (audience if fact.secret else cast))


def _open_tie(person: Person, other: str, hushed: bool) -> Tie:
    bond = person.bonds[other]
    hidden = bond.state == "crush" or (bond.state in ("secret_couple", "ex") and not hushed)
    return Tie(person.id, other, bonds.state_for(bond.affinity) if hidden else bond.state, round(bond.affinity))


def _what_matters(world: World, person: Person) -> tuple[str, ...]:
    """The two people who weigh most in recent memory, if enough has built up to reflect on."""
    if person.unreflected < REFLECT_AT or "reflection" in world.without or "memory" in world.without:
        return ()
    weight: dict[str, float] = {}
    for memory in person.memories:
        if person.id in memory.what.people and not memory.is_insight and world.tick - memory.tick < 3 * clock.DAY:
            for id in memory.what.people[:2]:
                if id in person.bonds:
                    weight[id] = weight.get(id, 0.0) + memory.importance
    return tuple(sorted(weight, key=lambda id: -weight[id])[:2])


def setting_of(world: World, person: Person, cast: tuple[str, ...] = ()) -> Setting:
    here, project = person.spot, world.project
    near = [p.id for p in world.present() if here and distance(p.tile or here, here) <= 3]
    return Setting(
        world.office.company,
        project.name,
        project.description,
        world.office.ground_rules,
        work.days_left(world),
        work.behind(world),
        world.layout.place(here),
        tuple(id for id in near if id != person.id and id not in cast)[:NEAR],
        world.roster(),
        world.dice,
        invent=world.office.invent,
    )


def profile_of(world: World, person: Person) -> Profile:
    p = person.persona
    instructions = next(role.instructions for role in world.office.roles if role.id == p.role)
    left = plans.minutes_left(world, person)
    return Profile(
        p.id,
        p.age,
        p.type,
        p.mbti,
        p.traits,
        p.drive,
        p.persona,
        instructions,
        round(person.stress),
        left,
        manner=person.manner,
        talkativeness=p.talkativeness,
        catchphrases=p.catchphrases,
        leaving=person.notice is not None,
    )


def _speaker(world: World, scene: Scene, person: Person, leads: bool) -> Profile:
    """Told of a catchphrase in every scene, a model would use it in every scene."""
    profile = profile_of(world, person)
    if not profile.catchphrases:
        return profile
    if leads:  # it plays the first exchange alone, whatever the rules would have gone on to
        scene = replace(scene, beats=tuple(beat for beat in scene.beats if beat.move.act == scene.move.act))
    due = catchphrases.suiting(world, scene, person)
    return replace(profile, catchphrases=(due,) if due else ())


def _self(world: World, person: Person, memories: tuple[Recalled, ...], first: str | None = None) -> Self:
    def strength(id: str) -> tuple[bool, bool, float]:
        bond = person.bonds[id]
        return id == first, bond.state not in bonds.BY_AFFINITY, abs(bond.affinity - 50)

    closest = sorted(person.bonds, key=strength, reverse=True)[:TIES]
    facts = sorted(
        (world.facts[id] for id in person.beliefs),
        key=lambda f: person.beliefs[f.id].tick + clock.DAY * (2 * f.secret + 3 * (f.origin == "planted")),
        reverse=True,
    )
    current = [f for f in facts if (f.at is None or f.at > world.tick) and (f.true or f.settled is None)]
    current = current[: KNOWN_TO_LEAD if world.model_leads else KNOWN]
    return Self(
        profile_of(world, person),
        person.persona.goal,
        person.persona.private,
        world.tools(person),
        tuple(task.name for task in work.tasks_of(world, person)),
        stress.worry(person),
        tuple(Tie(person.id, id, person.bonds[id].state, round(person.bonds[id].affinity)) for id in closest),
        tuple(Known(f.id, versions.held(person, f), f.secret, person.beliefs[f.id].source, f.at) for f in current),
        memories,
        plans.note(world, person),
        tuple(f.what for f in facts if f.secret),
    )
