"""Everyone has a story going on outside work, and tells it a part at a time."""

from engine.sim.acts.act import Act, Outcome, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.chance import Dice
from engine.sim.base.clock import DAY, HOUR
from engine.sim.state.life_story import LIFE_STORIES, PARTS, Telling
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World

APART = 2 * HOUR  # between any two instalments in an office
SPARE = 3  # stories kept back for people who have yet to join


def next_part(world: World, person: Person) -> tuple[str, int] | None:
    """The story that this person would go on with, or begin, and the part, from 1."""
    begun = world.life_stories
    own = [id for id, telling in begun.items() if telling.teller == person.id]
    if going := next((id for id in own if id in LIFE_STORIES and begun[id].told < PARTS), None):
        return going, begun[going].told + 1
    unused = [id for id in LIFE_STORIES if id not in begun]
    without = world.people.keys() - {telling.teller for telling in begun.values()}
    if own and len(unused) <= len(without) + SPARE:
        return None
    fitting = [id for id in unused if person.persona.age in LIFE_STORIES[id]]
    return (Dice(world.seed).pick(fitting, "life_story", person.id), 1) if fitting else None


def _tell(p: Pair) -> Urge | None:
    world = p.world
    if p.feud or p.liking < -0.2 or world.since("life_story") < APART:
        return None
    # One at a time, or two people could begin the same story.
    if any(scene.move.act == "life_story" for scene in world.scenes.values()):
        return None
    if (upcoming := next_part(world, p.me)) is None:
        return None
    story, part = upcoming
    following = part > 1 and world.life_stories[story].listener == p.you.id
    urge = p.wants(whim=0.85, likes=0.2 * p.liking, memory=0.2 * following)
    return urge.about(tags=(f"life={story}", f"part={part}", *("prompted",) * following))


def _told(world: World, move: Move) -> None:
    """The move says which part it was, since the staff may have changed while they walked over."""
    said = dict(tag.split("=") for tag in move.tags if "=" in tag)
    world.life_stories[said["life"]] = Telling(teller=move.actor, told=int(said["part"]), listener=move.target)


ACTS = (
    Act("life_story", "tells {you} the latest from life outside work", _tell, {
        "listen": Outcome("comments on it", lambda p: why(likes=1), ("happy", "amused"), "chatted",
                          close="adds one more detail"),
    }, channels=("say",), rest=4 * DAY, plannable=False, final=True, cast=2, opens=_told, scripted=True,
       prompt="asks {you} what has happened since", juice=5),
)  # fmt: skip
