"""The faces that go beside an event or a bond, so that nobody smiles at bad news."""

from typing import Any

from engine.sim.catalogue import about_what
from engine.sim.state.incident import Turn
from engine.sim.state.world import World
from engine.sim.story.effects import EFFECTS
from engine.sim.vocab.bond_states import DISLIKED, LIKED, STATES, BondState
from engine.sim.vocab.feelings import FACE_OF
from engine.sim.vocab.kinds import KINDS, About
from engine.sim.vocab.pictures import Face
from engine.store.log import Record

_USUAL: dict[str, Face] = {"romance": "shy", "conflict": "angry", "coffee": "happy", "social": "happy"}  # by topic
_STAGED: dict[Any, About] = {about.staged: about for about in KINDS.values() if about.staged}
_FEELINGS: dict[Any, Face] = dict(FACE_OF.items())


def event_faces(world: World, event: Record) -> tuple[Face, Face]:
    """Of the first two whom it concerns."""
    first, second = _of_kind(_STAGED.get(event.get("staged")) or about_what(event.get("what")))
    incident = world.library.incidents.get(event["template"]) if "template" in event else None
    if not incident:
        return first, second
    # A tale may say anything, so its own kind tells little.
    if incident.tone in ("tense", "painful") and first == "neutral":
        first = second = "tired"
    ending = incident.endings.get(event.get("ending", ""))
    felt = _felt_in(ending.turn) if ending else {}
    return felt.get(0, first), felt.get(1, second)


def bond_face(state: BondState) -> Face:
    about = STATES[state]
    if about.affinity < DISLIKED:
        return "sad" if about.romantic else "angry" if about.mutual else "tired"
    if about.romantic:
        return "smitten" if about.dating else "shy"
    return "happy" if about.affinity >= LIKED else "neutral"


def _of_kind(about: About) -> tuple[Face, Face]:
    usual = about.face or _USUAL.get(about.topic, "neutral")
    return usual, "sad" if about.wrong and usual != "angry" else usual


def _felt_in(turn: Turn) -> dict[int, Face]:
    """By their place in its tale. What someone is said to feel counts for more than what befalls them."""
    faces: dict[str, Face] = {}
    for clause in turn.effects:
        if clause.verb == "feels" and clause.arguments[-1] in _FEELINGS:
            faces[clause.parts[0]] = _FEELINGS[clause.arguments[-1]]
        elif kind := EFFECTS[clause.verb].amounts_to:
            faces = dict(zip(clause.parts, _of_kind(KINDS[kind]), strict=False)) | faces
    return {place: faces[part] for place, part in enumerate(turn.tale.parts if turn.tale else ()) if part in faces}
