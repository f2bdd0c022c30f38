"""What a beat does to the people in it and around it, at the moment it is played."""

from engine.sim.acts import ACTS
from engine.sim.acts.act import Act, Outcome
from engine.sim.base.text import Text
from engine.sim.company import work
from engine.sim.person import bonds, stress
from engine.sim.person.particulars import left_by, talk_of
from engine.sim.person.remembering import bring_up, remember
from engine.sim.social import facts, onlookers, romance, versions
from engine.sim.space.layout import distance
from engine.sim.state.person import Person
from engine.sim.state.scene import Beat, Move, Scene
from engine.sim.state.world import World
from engine.sim.talk import agenda
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import KINDNESSES, KINDS
from engine.sim.vocab.solo_cues import CHIMES

# A model's feeling tag adds this share of the feeling's usual effect, within these bounds.
TAG_SHARE = 0.35
TAG_LIMIT = 3.0
TAG_IMPORTANCE = 7  # a tag cannot make a memory more important than this

EYESHOT = 6  # tiles
NOTICES_WHISPER = 0.12
# A bystander's word moves the two who were talking: their liking for each other, and their stress.
CHIME_EFFECTS = {"mediate": (4, -3), "stir": (-2.5, 2), "joke": (0, -1.5)}


def apply(world: World, scene: Scene, beat: Beat, heard_by: tuple[str, ...]) -> None:
    move, speaker = beat.move, world.people[beat.cue.speaker]
    act = ACTS.get(move.act)
    if act is None:
        bring_up(world, speaker, move.memory, raised=False)
    elif beat.cue.key.startswith("chime."):
        _chime(world, speaker, move, beat.step)
    elif beat.step == "open":
        _open(world, scene, act, move, heard_by)
    elif outcome := act.outcomes.get(beat.step):
        _outcome(world, scene, act, outcome, beat, heard_by)


def take_tags(world: World, scene: Scene) -> None:
    """At the end of a scene, the feelings that a model saw in it."""
    move = scene.move
    for id, tag in scene.feelings.items():
        liking, strain = (max(-TAG_LIMIT, min(TAG_LIMIT, TAG_SHARE * x)) for x in FEELINGS[tag][1:])
        bonds.nudge(world, world.people[id], move.target if id == move.actor else move.actor, liking)
        stress.add(world.people[id], ACTS[move.act].cause, strain, world.because)


def _open(world: World, scene: Scene, act: Act, move: Move, heard_by: tuple[str, ...]) -> None:
    actor = world.people[move.actor]
    actor.lately[act.id] = world.last[act.id] = world.tick
    if move.story and not move.story.told:
        world.last[talk_of(move.story)] = world.tick
    actor.intentions = [i for i in actor.intentions if (i.move.act, i.move.target) != (act.id, move.target)]
    agenda.played(actor, move)
    bring_up(world, actor, move.memory)
    for a, b in bonds.both_ways(world, move):
        bonds.change(a, b.id, talked=world.tick)
    for memory in world.people[move.target].memories:
        if memory.what == move.story and act.shares_story:
            bring_up(world, world.people[move.target], memory.id)
    if act.tells and (fact := world.facts.get(move.fact or "")):
        for id in heard_by:
            facts.learn(world, world.people[id], fact, "told", actor.id, scene.id, versions.as_told(fact, move))
        facts.share(world, fact, (actor.id, *heard_by))
    if act.opens:
        act.opens(world, move)
    if scene.channel == "whisper" and move is scene.beats[0].move:
        _notice_whisper(world, actor, world.people[move.target])


def _outcome(world: World, scene: Scene, act: Act, outcome: Outcome, beat: Beat, heard_by: tuple[str, ...]) -> None:
    move = beat.move
    who, whom = (move.target, move.actor) if outcome.by_target else (move.actor, move.target)
    kind = outcome.leaves or "chatted"
    subject = (beat.cue.task or beat.cue.topic) if "text" in KINDS[kind].parts else Text()
    third = move.other if "other" in KINDS[kind].parts else None
    what = Happening(kind, who, whom, third, subject, particulars=left_by(move, kind))
    gist = scene.gist if move.act == scene.move.act else ""
    # What a model wrote in private, or about a topic of someone's own, stays with those who heard it.
    private = scene.channel == "whisper" or ACTS[scene.move.act].own_topic or (scene.room == "backroom" and gist)
    if scene.sealed is not None:
        private = scene.sealed
    circle = (beat.cue.speaker, *heard_by) if private else None
    for (person, other), feeling in zip(bonds.both_ways(world, move), outcome.feels, strict=True):
        bonds.nudge(world, person, other.id, FEELINGS[feeling].liking)
        stress.add(person, act.cause, FEELINGS[feeling].stress, world.because)
        romance.stir(world, person, other, FEELINGS[feeling].liking)
        tag = scene.feelings.get(person.id, feeling)
        if FEELINGS[feeling].importance <= FEELINGS[tag].importance <= TAG_IMPORTANCE:
            feeling = tag
        if outcome.leaves or (gist and not (person.id == move.actor and "also" in beat.cue.tags)):
            remember(world, person, what, feeling, circle=circle, words=gist, fact=move.fact if gist else None)
    if act.costly and beat.step != "redirect":
        task = work.task_by_id(world, move.task)
        world.log("request", what, move.actor, move.target, accepted=beat.step == "accept", task=task and task.name)
    if outcome.witnessed and scene.channel == "say":
        here = world.people[who].tile or world.floor.door
        nearest = sorted(heard_by, key=lambda id: distance(world.people[id].tile or here, here))
        facts.witness(world, what, nearest, scene.id)
        for id in heard_by:
            if kind == "slipped" and id not in what.people:
                romance.suspect(world, world.people[id], who, whom)
    if move.by == "player" and (kind in KINDNESSES or (act.romantic and kind == "flirted")):
        onlookers.see_favour(world, world.people[move.actor], world.people[move.target], act.romantic)
    if outcome.then:
        outcome.then(world, move)


def _chime(world: World, speaker: Person, move: Move, step: str) -> None:
    liking, strain = CHIME_EFFECTS.get(step, (0, 0))
    if step in CHIMES:
        speaker.lately["chime"] = world.last["chime"] = world.tick
    for person, other in bonds.both_ways(world, move):
        bonds.nudge(world, person, other.id, liking)
        bonds.nudge(world, person, speaker.id, -0.5 * strain)
        stress.add(person, "conflict", strain, world.because)


def _notice_whisper(world: World, a: Person, b: Person) -> None:
    what = Happening("whispered", min(a.id, b.id), max(a.id, b.id))
    place = world.layout.place(a.tile)
    for person in world.present():
        if person in (a, b) or not person.tile or not a.tile or distance(person.tile, a.tile) > EYESHOT:
            continue
        pining = any(person.bonds[id].state == "crush" for id in what.people)
        nosy = NOTICES_WHISPER * (1 + person.has("gossip") + person.has("verify") + 2 * pining)
        if world.layout.place(person.tile) == place and world.dice.roll("notices", person.id) < nosy:
            memory = remember(world, person, what, "jealous" if pining else "curious")
            if memory.times > 1 or pining:
                person.muse("think.noticed", "suspicion", target=a.id, other=b.id, memory=memory.id)
            romance.suspect(world, person, a.id, b.id)
