"""How a person is named, coloured and pictured, wherever they turn up on the screen."""

from pygame import Rect

from engine.sim.base import clock
from engine.sim.person.stress import STRESSED, WARNING
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.feelings import FACE_OF
from game.cast import BACKDROP, label, short_name, term
from game.sprites import portrait
from game.ui import RGB, Colour, Ui, language, t, theme

# A name is written in the colour of its owner's top, darkened to read on paper.
_INKS = {
    "red": 0xB03A44, "orange": 0xA8551C, "yellow": 0x8A6410, "green": 0x2F7048,
    "teal": 0x22696C, "blue": 0x3560B0, "navy": 0x2E3A78, "purple": 0x6C419C,
    "pink": 0xAD3672, "white": 0x5D5670, "grey": 0x565A6C, "black": 0x2E2A42,
}  # fmt: skip
AT_EASE = 25  # stress
FEELING_SHOWS = 20 * clock.MINUTE


def name(world: World, who: str) -> str:
    """The log may name someone whom the office no longer knows."""
    return short_name(world, who) if world.persona(who) else who


def ink(world: World, who: str) -> RGB:
    persona = world.persona(who)
    return theme.rgb(_INKS[persona.look.top if persona else "grey"])


def near_limit(person: Person) -> bool:
    return round(person.stress) >= WARNING


def stress_tone(stress: float) -> Colour:
    stress = round(stress)  # as the player reads it
    return "bad" if stress >= WARNING else "warn" if stress >= STRESSED else "good"


def mood(person: Person) -> str:
    if near_limit(person):
        return "angry" if person.has("hot_tempered") else "sad"
    return "tired" if person.stress >= STRESSED else "happy" if person.stress < AT_EASE else "neutral"


def passing_mood(world: World, person: Person) -> str:
    """What has just happened to them shows for a while, and then how they are."""
    for memory in reversed(person.memories):
        if world.tick - memory.tick > FEELING_SHOWS:
            break
        if memory.feeling in FACE_OF:
            return FACE_OF[memory.feeling]
    return mood(person)


def face(ui: Ui, rect: Rect, world: World, who: str, feeling: str = "", zoom: int = 1) -> None:
    """Their portrait, as they feel now unless told otherwise."""
    ui.box(rect, BACKDROP)
    if persona := world.persona(who):
        feeling = feeling or (mood(world.people[who]) if who in world.people else "neutral")
        with ui.clip(rect):
            ui.image(rect, portrait(persona.look, feeling), zoom, fill=True)
    else:
        ui.icon(rect, "person", "faint", 2)


def doing(world: World, person: Person) -> str:
    if person.action.kind == "attend":
        return f"{label('action', 'attend')} · {term(world.workplace, 'place', world.layout.place(person.spot))}"
    return label("action", person.action.kind) if person.tile else t("watch.person.out")


def summary(world: World, person: Person) -> str:
    """For a tooltip: who they are, what they are doing and how they are."""
    persona = person.persona
    lines = [f"{persona.name(language())} · {term(world.workplace, 'role', persona.role)}", doing(world, person)]
    lines.append(t("watch.person.stress_of", level=round(person.stress)))
    return "\n".join([*lines, t("watch.person.near_limit")] if near_limit(person) else lines)
