"""A scene's course: decided, scripted, gathered, then played one beat at a time."""

from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.company import work
from engine.sim.person import movement
from engine.sim.person.particulars import with_subject
from engine.sim.space.floor import Tile
from engine.sim.space.layout import distance
from engine.sim.state.briefs import Decision, Script, VoiceBrief
from engine.sim.state.latitude import Take
from engine.sim.state.person import Person
from engine.sim.state.reports import Said
from engine.sim.state.scene import Beat, Channel, Chooser, Line, Move, Scene
from engine.sim.state.world import World
from engine.sim.talk import (
    catchphrases,
    consequences,
    exchanges,
    make_briefs,
    offering,
    scene_effects,
    spoken_to,
    takes,
    wants,
)
from engine.sim.talk.staging import Staging, leanings
from engine.sim.talk.volume import bustle
from engine.sim.vocab.feelings import FEELINGS

BEAT = 18  # ticks. The same in both languages, or the wording would change the story.
EARSHOT = 2  # tiles
TALKING_DISTANCE = {"say": 2, "whisper": 1}
LOST_AFTER = 45 * clock.MINUTE  # a scene that cannot come together is dropped


def start(world: World, move: Move, channel: Channel, cast: tuple[str, ...], words: str = "") -> Scene:
    act = ACTS[move.act]
    move = with_subject(world, move, act.subjects)
    spot = world.people[move.target].spot if channel != "chat" else None
    scene = Scene(world.count("scene"), move, channel, cast, world.tick, room=act.room, spot=spot, words=words)
    world.scenes[scene.id] = scene
    for id in cast:
        world.people[id].scene = scene.id
    if act.turning_point:
        scene.stage = "deciding"
    else:
        _lay_out(world, scene, Staging(world, scene))
    ask(world, scene)
    return scene


def ask(world: World, scene: Scene) -> None:
    """Put the scene's open questions. Thoughts go in briefs of their own, one mind to each."""
    if scene.stage == "deciding":
        world.questions.append(make_briefs.answer_brief(world, scene))
        return
    groups: dict[str | None, list[int]] = {}
    for index, beat in enumerate(scene.beats):
        if index not in scene.lines:
            groups.setdefault(beat.cue.speaker if beat.cue.channel == "thought" else None, []).append(index)
    scripted = scene.move.act in ACTS and ACTS[scene.move.act].scripted
    scripted = scripted or scene.beats[0].cue.written is not None
    # Once a model has had its turn, the phrasebook says whatever is still missing.
    patching = scene.typed is None and any(scene.beats[index].cue.channel != "thought" for index in scene.lines)
    for thinker, indexes in groups.items():
        # The office's very first words do not wait for a model either.
        at_once = thinker is not None or len(scene.cast) == 1 or ("spoken" not in world.last and not scene.words)
        at_once = at_once or patching or (scripted and not world.model_leads)
        cues = {index: scene.beats[index].cue for index in indexes}
        world.questions.append(make_briefs.voice_brief(world, scene, cues, at_once, scripted))
    if len(scene.cast) > 1:
        world.last["spoken"] = world.tick


def take_decision(world: World, scene: Scene, decision: Decision, by: Chooser = "rules") -> bool:
    if decision.outcome not in leanings(world, scene.move):
        return False
    _lay_out(world, scene, Staging(world, scene, decision.outcome, bool(decision.thought)))
    if by != "rules":
        scene.beats = tuple(_decided(beat, decision.outcome, by) for beat in scene.beats)
    if decision.thought:
        scene.lines[2] = Line(decision.thought, "model")  # after the question and its answer
    ask(world, scene)
    return True


def take_script(world: World, scene: Scene, script: Script, wanted: list[int]) -> bool:
    written = {index: line for index in wanted if (line := script.lines.get(index)) and line.text}
    if not written:
        return False
    scene.lines |= written
    _written(world, scene, script, len(written) < len(wanted))
    return True


def take_layout(world: World, scene: Scene, brief: VoiceBrief, take: Take) -> bool:
    if not brief.latitude or not takes.lay_out(scene, brief, brief.latitude, take):
        return False
    _written(world, scene, take, len(scene.lines) < len(scene.beats))
    return True


def _written(world: World, scene: Scene, script: Script | Take, gaps: bool) -> None:
    scene.feelings |= {id: tag for id, tag in script.feelings.items() if id in scene.cast and tag in FEELINGS}
    scene.gist = script.gist or scene.gist
    if gaps:
        ask(world, scene)
    elif len(scene.lines) == len(scene.beats):
        scene.stage = "playing" if len(scene.cast) == 1 or scene.played else "gathering"
        scene.since = world.tick


def _decided(beat: Beat, outcome: str, by: Chooser) -> Beat:
    reason = "decided" if beat.step in (outcome, f"{outcome}_inner") else beat.trace.reason
    return replace(beat, trace=replace(beat.trace, reason=reason, outcome_by=by))


def stages(world: World) -> int:
    """How many conversations may be under way at once."""
    return max(2, int(2 * bustle(world)))


def advance(world: World, scene: Scene) -> None:
    if scene.stage == "gathering" and (world.tick - scene.since > LOST_AFTER or not _gather(world, scene)):
        end(world, scene)
    # The player's typed answer does not wait for the word back to be written.
    ready = scene.stage == "playing" or (scene.played > 0 and scene.played in scene.lines)
    if ready and world.tick >= scene.next_beat and not spoken_to.holds_up(world, scene):
        if scene.played < len(scene.beats) and _still_holds(world, scene, scene.beats[scene.played]):
            play(world, scene)
        else:
            end(world, scene)


def play(world: World, scene: Scene) -> None:
    """The next line and its effects commit together."""
    beat, line = scene.beats[scene.played], scene.lines[scene.played]
    speaker = world.people[beat.cue.speaker]
    heard_by = _heard_by(world, scene, beat)
    if scene.spot and beat.cue.channel != "thought":
        _face(world, scene, speaker, beat.cue.listener)
    world.reports.append(Said(world.tick, scene.id, scene.room, beat, line, heard_by))
    if beat.step == "open" and beat.move.act in ACTS:
        scene.because = exchanges.log(world, scene, beat.move)
        spoken_to.put(world, scene)
    with world.following(scene.because, scene.id):
        consequences.apply(world, scene, beat, heard_by)
        later = (b.cue.speaker for b in scene.beats[scene.played + 1 :] if b.cue.channel != "thought")
        if scene.effect and scene.effect.by == speaker.id and heard_by and speaker.id not in later:
            scene_effects.apply(world, scene, scene.effect, heard_by)
    speaker.spoke = world.tick
    if line.source == "model":
        world.said_today.append(line.text)
    reading = clock.TICKS_PER_SECOND * (1 + 0.06 * len(line.text)) if line.source != "phrasebook" else 0
    scene.played += 1
    scene.next_beat = world.tick + max(BEAT, round(0.8 * reading))


def end(world: World, scene: Scene) -> None:
    if world.scenes.pop(scene.id, None) is None:
        return
    if world.model_leads:
        offering.note_exchange(world, scene)
    if scene.played == len(scene.beats) and scene.feelings and scene.move.act in ACTS:
        consequences.take_tags(world, scene)
    for person in (world.people[id] for id in scene.cast if id in world.people):
        if person.scene == scene.id:
            person.scene = None
            if not person.path:
                movement.settle(world, person)
            moves_on = person.spot not in world.layout.seat_at or person.id == scene.move.actor
            if moves_on and person.id != world.hand.steered(world.tick):
                person.action = replace(person.action, until=world.tick)
    if scene.played == len(scene.beats) and (act := ACTS.get(scene.move.act)) and act.all_react:
        _have_their_say(world, scene)
    elif scene.beats and scene.played == len(scene.beats):
        catchphrases.sign_off(world, scene)


def _lay_out(world: World, scene: Scene, staging: Staging) -> None:
    scene.beats, scene.stage, scene.since = staging.beats(), "scripting", world.tick
    if scene.words:
        scene.lines[0] = Line(scene.words, "player")
    speakers = {beat.cue.speaker for beat in scene.beats}
    for id in scene.cast:
        if id not in speakers:
            world.people[id].scene = None
    scene.cast = tuple(id for id in scene.cast if id in speakers)


def _gather(world: World, scene: Scene) -> bool:
    """Walk the opener over, and begin when everyone is still. False if they cannot meet."""
    act = ACTS.get(scene.move.act)
    if scene.spot and not (act and act.loud and act.crowd):
        # An act's bystanders were there already. A thread calls its people from wherever they are.
        called = [scene.move.actor] if act else [id for id in scene.cast if id != scene.move.target]
        if scene.next_beat == 0 and not all(_come_over(world, scene, scene.spot, world.people[id]) for id in called):
            return False
        scene.next_beat = world.tick + 1
        if any(world.people[id].path for id in scene.cast):
            return True
    if sum(s.stage == "playing" and len(s.cast) > 1 for s in world.scenes.values()) < stages(world):
        scene.stage, scene.next_beat = "playing", world.tick
    return True


def _come_over(world: World, scene: Scene, spot: Tile, person: Person) -> bool:
    here = person.spot or person.desk
    together = world.layout.room_at.get(here) is world.layout.room_at.get(spot)
    reach = 99 if person.action.activity in ("meeting", "party") and scene.channel == "say" else 0
    if together and distance(here, spot) <= max(reach, TALKING_DISTANCE[scene.channel]):
        return True
    beside = movement.place_beside(world, person, spot)
    return beside is not None and movement.walk(world, person, beside)


def _still_holds(world: World, scene: Scene, beat: Beat) -> bool:
    move = beat.move
    if any(world.people[id].tile is None for id in scene.cast):
        return False
    if move.fact is not None and move.fact not in world.people[move.actor].beliefs:
        return False
    act = ACTS.get(move.act)
    if act is None or beat.step != "open":
        return True
    if wants.leaks(world, move):
        return False
    task = work.task_by_id(world, move.task)
    return wants.allowed(world, world.people[move.actor], act) and (move.task is None or task is not None)


def _heard_by(world: World, scene: Scene, beat: Beat) -> tuple[str, ...]:
    speaker, channel = world.people[beat.cue.speaker], beat.cue.channel
    others = [p for p in world.people.values() if p is not speaker]
    if channel == "thought":
        return ()
    if channel == "chat":
        return tuple(p.id for p in others if scene.room == "all" or not world.is_lead(p))
    if channel == "whisper":
        return tuple(id for id in scene.cast if id != speaker.id)
    act, at = ACTS.get(beat.move.act), world.layout.room_at
    here = speaker.tile or speaker.desk
    reach = 99 if speaker.action.activity in ("meeting", "party") else EARSHOT

    def hears(p: Person) -> bool:
        near = p.tile is not None and at.get(p.tile) is at.get(here) and distance(p.tile, here) <= reach
        return p.id in scene.cast or near or bool(p.tile and act and act.loud)

    return tuple(p.id for p in others if hears(p))


def _face(world: World, scene: Scene, speaker: Person, listener: str | None) -> None:
    for person in (world.people[id] for id in scene.cast):
        other = world.people[listener or scene.move.target] if person is speaker else speaker
        if person.tile and other.tile and person.tile != other.tile and not person.path:
            person.facing = movement.facing(person.tile, other.tile)


def _have_their_say(world: World, scene: Scene) -> None:
    """A scene holds four at most, so a reaction that had no voice in it gets its word in afterwards."""
    heard = {beat.step for beat in scene.beats}
    needs_no_reply = [name for name, outcome in ACTS[scene.move.act].outcomes.items() if not outcome.close]
    for person in world.present():
        if person.id not in scene.cast and not world.is_lead(person):
            scored = leanings(world, replace(scene.move, target=person.id))
            outcome = max((name for name in scored if name in needs_no_reply), key=lambda name: scored[name][0])
            if outcome not in heard:
                heard.add(outcome)
                person.hold(Move(f"{scene.move.act}.{outcome}", person.id, scene.move.actor, "character"))
