"""The cards of a recap: a story with its quote, and an exchange that was overheard."""

from collections.abc import Callable

from engine.chronicle.stories import Story
from engine.sim.state.world import World
from engine.store.log import Record
from game.cast import BIG_FACE, FACE, face, label, narrate, quoted
from game.expressions import event_faces
from game.ui import Box, Colour, Style, Ui, t, theme

WhyButton = Callable[[Ui, Box, list[Record]], None]  # cuts its own room off a card's top row
INDENT = 12
STAMP = 44
# The icon and the colour, by the topic of a story's main event.
TOPICS: dict[str, tuple[str, Colour]] = {
    "romance": ("heart", "love"),
    "conflict": ("bolt", "bad"),
    "gossip": ("whisper", "info"),
    "work": ("board", "warn"),
    "coffee": ("cup", "warn"),
    "social": ("people", "good"),
}


def _quote_height(ui: Ui, world: World, lines: list[Record], width: int) -> int:
    return sum(ui.text_height(quoted(world, line), width - INDENT) + 2 for line in lines)


def _quote(ui: Ui, column: Box, world: World, lines: list[Record]) -> None:
    room = column.cut_top(_quote_height(ui, world, lines, column.w))
    ui.fill(room.cut_left(3, INDENT - 3), "line")
    for line in lines:
        ui.write(room, quoted(world, line), colour="accent", gap=2)


def story_card(ui: Ui, column: Box, world: World, story: Story, quote: list[Record], why: WhyButton, top: bool) -> None:
    size, width = BIG_FACE if top else FACE, column.w - 2 * BIG_FACE - 36
    style: Style = "heading" if top else "bold"
    fact = world.facts.get(story.lead.get("fact", ""))
    about = narrate(world, fact.what) if fact else ""
    others = [event for _, event in sorted(story.events[1:])]
    height = 24 + ui.text_height(story.lead["text"], width, style) + _quote_height(ui, world, quote, width)
    height += sum(ui.text_height(event["text"], width - STAMP) + 4 for event in others)
    height += ui.text_height(about, width) + 4 if about else 0
    room = ui.card(column.cut_top(max(height, size) + 20, 6), 10, theme.WHITE)
    topic = story.topic if story.topic in TOPICS else "social"
    icon, colour = TOPICS[topic]
    faces = room.cut_left(2 * BIG_FACE + 4, 12).cut_top(size)
    if people := list(filter(None, map(world.persona, story.people))):
        faces = faces.centred(len(people) * (size + 4) - 4, size)
    else:
        ui.icon(faces, icon, colour, 4 if top else 2)
    for persona, mood in zip(people, event_faces(world, story.lead), strict=False):
        face(ui, faces.cut_left(size, 4), persona, mood)
    chips = room.cut_top(16, 4)
    ui.chip(chips, t(f"boards.recap.topic.{topic}"), colour, icon=icon)
    why(ui, chips, quote)
    ui.label(chips, story.lead["time"], "small", "dim")
    ui.write(room, story.lead["text"], style)
    if about:
        ui.write(room, about, colour="dim")
    _quote(ui, room, world, quote)
    for event in others:
        room.cut_top(4)
        row = Box(room)
        ui.label(row.cut_left(STAMP).cut_top(16), event["time"], "small", "dim")
        room.cut_top(ui.paragraph(row, event["text"]))


def overheard_cards(ui: Ui, column: Box, world: World, exchanges: list[list[Record]], why: WhyButton) -> None:
    """Two abreast."""
    width = (column.w - 6) // 2 - 16 - FACE - 8
    for start in range(0, len(exchanges), 2):
        pair = exchanges[start : start + 2]
        height = max(_quote_height(ui, world, lines, width) for lines in pair) + 36
        for lines, place in zip(pair, column.cut_top(height, 6).columns(2, 6), strict=False):
            room, opening = ui.card(place, 8, theme.WHITE), lines[0]
            seat = room.cut_left(FACE, 8).cut_top(FACE)
            if persona := world.persona(opening["speaker"]):
                face(ui, seat, persona)
            room.w = width
            chips = room.cut_top(16, 4)
            ui.chip(chips, label("act", opening["act"]))
            why(ui, chips, lines)
            ui.label(chips, opening["time"], "small", "dim")
            _quote(ui, room, world, lines)
