"""Works out what a line has to do, and what it may presuppose before its audience."""

from collections.abc import Iterator

from engine.sim.acts import ACTS, DIRECTIONS
from engine.sim.acts.act import Act
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.company import occasions, overtime, work
from engine.sim.person import stress
from engine.sim.person.particulars import subject_of
from engine.sim.state.person import Person
from engine.sim.state.scene import Channel, Cue, Move, Register
from engine.sim.state.world import World
from engine.sim.talk.date_tags import date_tags
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.kinds import KINDS, TOPIC_OF
from engine.sim.vocab.postscripts import POSTSCRIPTS, SNAG, attraction_tag, snag_for
from engine.sim.vocab.qualities import talk_tag
from engine.sim.vocab.solo_cues import SOLO_CUES
from engine.sim.vocab.subjects import OWN_BIRTHDAY, task_or_matter


def cue_for(
    world: World,
    key: str,
    speaker: Person,
    listener: Person | None,
    channel: Channel,
    move: Move,
    tags: tuple[str, ...] = (),
) -> Cue:
    fact = world.facts.get(move.fact or "")
    party = fact if fact and fact.at is not None else None
    belief = speaker.beliefs.get(move.fact or "")
    source = belief.source if belief else None
    if listener and source == listener.id:
        source = None
    lead = world.lead()
    task, topic = _subject(world, move)
    direction = DIRECTIONS[key]
    if move.when is None:
        direction = direction.replace(", {when}", "")
    if move.story is None:
        direction = direction.replace(", because {story}", "")
    if move.story and key.endswith(".open") and "{story}" not in direction:
        direction += ", recalling that {story}"
    if key.endswith(".open") and subject_of(move):
        direction += ", about {topic}"
        tags = (*tags, "set_subject")
    if key.endswith(".open") and party and listener and party.what.whom == listener.id and not ACTS[move.act].crowd:
        tags = (*tags, "set_subject", OWN_BIRTHDAY)
    if source and "how they know" in direction:
        direction += ": from {source}"
    all_tags = [
        *tags,
        *move.tags,
        *_speaker_tags(world, speaker, key),
        *_moment_tags(world, speaker),
        *_story_tags(world, move, speaker, listener),
    ]
    if other := listener or world.people.get(move.other or ""):
        private = channel == "thought" or (channel == "whisper" and listener is not None)
        all_tags += _listener_tags(world, speaker, other, private, key)
    all_tags += ["hearsay"] * bool(source) + ["seen"] * bool(belief and belief.how == "seen")
    theirs = listener.beliefs.get(move.fact or "") if listener else None
    all_tags += ["you_saw"] * bool(theirs and theirs.how == "seen")  # an eyewitness is not asked for a source
    all_tags += ["own"] * bool(fact and speaker.id == fact.what.who)
    snag = Text()
    if POSTSCRIPTS.get(key, "").startswith(SNAG):
        snag = _snag(world, task_or_matter(task, move.story))
    elif key in POSTSCRIPTS:
        all_tags += _attraction_tags(world, move, party.at if party else None)
    act = _act_of(key)
    all_tags += ["asking"] * bool(act and act.says.startswith(("asks", "invites")))
    if key.endswith(".open") and act:
        all_tags += ["climax"] * act.climax + ["signature"] * act.signature
    written = move.exchange[0 if key.endswith(".open") else 1 + key.endswith("_close")] if move.exchange else None
    return Cue(
        key,
        speaker.id,
        listener.id if listener else None,
        channel,
        _register(world, key, speaker, listener, channel, move.act in ACTS and ACTS[move.act].crowd),
        direction,
        world.tick,
        tuple(all_tags),
        other=move.other,
        source=source,
        lead=lead.id if lead and lead is not speaker and lead is not listener else None,
        project=world.project.name,
        task=task,
        topic=topic,
        story=None if written and not key.endswith(".open") else move.story,
        when=move.when,
        party=party.what if party else None,
        at=party.at if party else None,
        written=written,
        snag=snag,
    )


def _act_of(key: str) -> Act | None:
    """None for a bystander's word or a lone one."""
    return ACTS.get(key.partition(".")[0])


def _subject(world: World, move: Move) -> tuple[Text, Text]:
    """The task and the topic: the move's own, or else its story's."""
    task, story = work.task_by_id(world, move.task), move.story
    name, topic = task.name if task else Text(), move.topic
    if story and story.kind in ("talked_hobby", "discussed"):
        topic = topic or story.text
    elif story and TOPIC_OF[story.kind] in ("work", "conflict") and not story.kind.startswith("project"):
        name = name or story.text
    return name or (topic if move.act in ACTS and ACTS[move.act].topic_is_task else Text()), topic


def _snag(world: World, task: Text) -> Text:
    """A planned task goes by its place in the plans, so that it keeps its snag after its project, and in a salvage."""
    plans = (world.office.project, *world.office.next_projects)
    planned = list(dict.fromkeys(name.en.lower() for plan in plans for name in plan.tasks))
    numbers = {own.name.en.lower(): len(planned) + own.id for own in world.project.tasks}
    numbers |= {name: number for number, name in enumerate(planned)}
    if task.en.lower() not in numbers:
        return Text()
    lists = (plan.tasks for plan in plans if any(name.en.lower() == task.en.lower() for name in plan.tasks))
    among = next(lists, [own.name for own in world.project.tasks])
    return snag_for(world.workplace.snags_among(among), world.seed, numbers[task.en.lower()])


def _attraction_tags(world: World, move: Move, planned_for: int | None) -> Iterator[str]:
    """A party goes by its day, which is all that its invitation and the memory of it have in common."""
    tick = move.when if move.story and move.story.kind == "gathered" else planned_for
    if tick is not None:
        yield attraction_tag(world.seed, clock.day_of(tick))


def _register(
    world: World, key: str, speaker: Person, listener: Person | None, channel: Channel, crowd: bool
) -> Register:
    act = _act_of(key)
    if act and (fixed := act.registers.get(key.partition(".")[2])):
        return fixed
    if listener is None or channel == "thought":
        return "polite"
    bond = speaker.bonds[listener.id]
    if channel == "whisper" and bond.state in DATING:
        return "casual"
    if speaker.action.activity == "meeting":
        return "formal"
    if world.is_lead(listener):
        return "formal" if act and act.formal_to_lead else "polite"
    return "casual" if bond.casual and bond.state != "secret_couple" and not crowd else "polite"


def _speaker_tags(world: World, speaker: Person, key: str) -> Iterator[str]:
    persona = speaker.persona
    yield from (persona.type, persona.drive, *persona.traits, talk_tag(persona.talkativeness), f"role={persona.role}")
    if speaker.manner:
        yield f"manner={speaker.manner}"
    if world.is_lead(speaker):
        yield "boss"
    if speaker.stress >= stress.STRESSED:
        yield "stressed"
    elif speaker.stress < 30:
        yield "relaxed"
    worry = stress.worry(speaker)
    solo = SOLO_CUES.get(key)
    about = solo or _act_of(key)
    lifted = worry == "overtime" and overtime.is_off(world)
    if (
        about
        and about.airs_worry
        and not lifted
        and (worry not in ("secret", "heartache") or (solo and not solo.aloud))
    ):
        yield f"cause={worry}"


def _listener_tags(world: World, speaker: Person, other: Person, private: bool, key: str) -> Iterator[str]:
    bond = speaker.bonds.get(other.id)
    if bond is None:
        return
    gap = world.level(other) - world.level(speaker)
    act = _act_of(key)
    holds = {
        f"you={other.persona.type}": True,
        "to_boss": world.is_lead(other),
        "up": gap > 0,
        "down": gap < 0,
        "close": bond.affinity >= 70,
        "cold": bond.affinity <= 35,
        "feud": bond.state == "feud",
        "dating": private and bond.state in DATING,
        "secret_couple": private and bond.state == "secret_couple",
        "crush": private and bond.state == "crush" and (key in SOLO_CUES or bool(act and act.shows_crush)),
    }
    yield from (tag for tag, true in holds.items() if true)


def _moment_tags(world: World, speaker: Person) -> Iterator[str]:
    yield world.phase
    if world.office.invent:
        yield "invent"
    yield from date_tags(world.seed, world.day)
    scene = world.scenes.get(speaker.scene or 0)
    yield f"at={world.layout.place(scene.spot if scene and scene.spot else speaker.tile)}"
    if speaker.action.activity in ("meeting", "party"):
        yield speaker.action.activity
    pressure = work.pressure(world)
    if pressure >= 0.6:
        yield "crunch"
    elif pressure < 0.35:
        yield "calm_days"
    if occasions.overtime_tonight(world):
        yield "overtime"


def _story_tags(world: World, move: Move, speaker: Person, listener: Person | None) -> Iterator[str]:
    if (story := move.story) is None:
        return
    yield f"past={story.kind}"
    if KINDS[story.kind].humdrum:
        yield "humdrum"
    for name, id in (("me", speaker.id), ("you", listener and listener.id)):
        if id and story.who == id:
            yield f"by_{name}"
        if id and story.whom == id:
            yield f"to_{name}"
    if move.when is not None and clock.day_of(move.when) == world.day:
        yield "today"
