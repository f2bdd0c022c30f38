"""What a mistake or a quarrel is about. It is drawn once, and handed down to whatever grows from it."""

from collections.abc import Sequence
from dataclasses import replace

from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.state.scene import Move
from engine.sim.state.workplace import SOFTWARE, Workplace
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening, Particulars
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.subjects import DIGS, IDEAS, JOKES, MISTAKES, OLD_BONES, STRAWS, Subject, matter_of

# The particular that each kind carries, which is also its slot.
SLOT_OF: dict[Kind, str] = {
    **dict.fromkeys(("mocked", "bantered"), "butt"),
    "blamed": "mistake",
    **dict.fromkeys(("shot_down", "backed"), "idea"),
    **dict.fromkeys(("sniped", "quarrelled", "fell_out", "apologised", "rebuffed", "made_up"), "matter"),
    **dict.fromkeys(("blew_up", "grumbled", "dismissed", "comforted", "praised"), "matter"),
}
# The kinds that may bring a subject of their own.
SUBJECTS_OF: dict[Kind, tuple[Subject, ...]] = {
    "mocked": JOKES, "bantered": JOKES, "sniped": DIGS, "blew_up": STRAWS, "shot_down": IDEAS, "backed": IDEAS,
}  # fmt: skip
BY_TAG = {f"about={subject.id}": subject for subject in (*JOKES, *DIGS, *STRAWS, *IDEAS)}


def with_subject(world: World, move: Move, subjects: tuple[Subject, ...]) -> Move:
    """A move that harks back to nothing takes the next subject that suits, from a pack shuffled each time round."""
    if not subjects or move.story or subject_of(move):
        return move
    while True:
        lap, place = divmod(world.count(f"subject {subjects[0].id}"), len(subjects))
        subject = sorted(subjects, key=lambda s: Dice(world.seed, lap).roll("subject", s.id))[place]
        if _suits(world, subject, move):
            return replace(move, topic=subject.named, tags=(*move.tags, f"about={subject.id}"))


def subject_of(move: Move) -> Subject | None:
    return next((BY_TAG[tag] for tag in move.tags if tag in BY_TAG), None)


def of_mistake(dice: Dice, who: str | None, workplace: Workplace = SOFTWARE) -> Particulars:
    mistake, blunder = dice.pick(_mistakes(workplace), "mistake", who)
    return ("mistake", mistake), ("blunder", blunder)


def left_by(move: Move, kind: Kind) -> Particulars:
    """Those of a happening of this kind that comes of this move."""
    if kind not in SLOT_OF:
        return ()
    subject = subject_of(move)
    if subject and kind in SUBJECTS_OF:
        return _own(kind, subject)
    if move.story and move.story.kind == kind and kind in SUBJECTS_OF:  # a dig for a dig stays on the subject
        return move.story.particulars
    matter = subject.afterwards if subject else matter_of(move.story) if move.story else None
    return ((SLOT_OF[kind], matter),) if matter else ()


def furnished(world: World, what: Happening) -> Happening:
    """Something from before the first morning, of which the office file gives only the kind."""
    dice, subjects = Dice(world.seed), subjects_for(world, what.kind)
    if what.kind == "botched":
        return replace(what, particulars=of_mistake(dice, what.who, world.workplace))
    if what.particulars or not subjects:
        return what
    # Two people's quarrel, feud and apology are all over the same thing.
    purpose = ("old subject", *what.people) if what.kind in SUBJECTS_OF else ("old bone", *sorted(what.people))
    return replace(what, particulars=dice.pick(subjects, *purpose))


def subjects_for(world: World, kind: Kind) -> list[Particulars]:
    """What it may have been about, between any two people."""
    workplace = world.workplace
    if kind in SUBJECTS_OF:
        return [_own(kind, s) for s in SUBJECTS_OF[kind] if not (s.actor or s.target or s.from_lead or s.to_lead)]
    if kind == "comforted":  # people are cheered up after a slip, and not after a thermostat
        return [(("matter", named),) for named, _ in _mistakes(workplace)]
    if SLOT_OF.get(kind) == "matter" and kind != "praised":  # praise is for work, not for a sore point
        return [(("matter", bone),) for bone in workplace.bones or OLD_BONES]
    return []


def _mistakes(workplace: Workplace) -> Sequence[tuple[Text, Text]]:
    return [(mishap.named, mishap.doing) for mishap in workplace.mistakes] or MISTAKES


def _own(kind: Kind, subject: Subject) -> Particulars:
    return (SLOT_OF[kind], subject.named), ("afterwards", subject.afterwards)


def _suits(world: World, subject: Subject, move: Move) -> bool:
    actor, target = world.people[move.actor], world.people[move.target]
    return (
        (subject.actor is None or actor.has(subject.actor))
        and (subject.target is None or target.has(subject.target))
        and (not subject.from_lead or world.is_lead(actor))
        and (not subject.to_lead or world.is_lead(target))
        and world.minute >= subject.not_before
    )


def talk_of(story: Happening) -> str:
    """The key under which the world notes when this kind of thing last came up, so that it is not all the talk."""
    return f"talk of {story.kind}"
