"""The picture of who told whom and when: a tree that grows to the right."""

from typing import NamedTuple

from engine.sim.state.person import Belief
from engine.sim.state.world import Fact, World
from game.boards.ties import badge, stroke
from game.cast import name_tag, narrate, short_name, tiles, when
from game.tie_styles import TieStyle
from game.ui import Box, Ui, t, theme

WIDTH, HEIGHT, GAP = 164, 44, 6
LINK = 30
INDENT = 28
BRANCH = TieStyle("whisper", theme.TEAL.base, "solid")
FORBIDDEN = TieStyle("warning", theme.RED.base, "solid")
COMING = {"yes": TieStyle("check", theme.ON_PAPER["good"], "solid"), "no": FORBIDDEN._replace(icon="close")}


class Knower(NamedTuple):
    id: str
    teller: str | None
    depth: int


def beliefs_in(world: World, fact: Fact) -> dict[str, Belief]:
    """Leavers' too: they are still links in the chain."""
    everyone = (*world.people.values(), *(leaver.person for leaver in world.former.values()))
    return {person.id: person.beliefs[fact.id] for person in everyone if fact.id in person.beliefs}


def knowers(world: World, fact: Fact) -> list[Knower]:
    """Everyone who knows, each followed by those they told, earliest first."""
    beliefs = beliefs_in(world, fact)
    in_turn = sorted(beliefs, key=lambda id: beliefs[id].tick)
    found: dict[str, Knower] = {}

    def follow(id: str, teller: str | None, depth: int) -> None:
        if id not in found:
            found[id] = Knower(id, teller, depth)
            for hearer in in_turn:
                if beliefs[hearer].source == id:
                    follow(hearer, id, depth + 1)

    for id in sorted(in_turn, key=lambda id: beliefs[id].source in beliefs):
        follow(id, None, 0)
    return list(found.values())


def draw_grapevine(ui: Ui, column: Box, world: World, fact: Fact) -> None:
    everyone = knowers(world, fact)
    tellers = {knower.teller for knower in everyone}
    tree = [knower for knower in everyone if knower.teller or knower.id in tellers]
    places = _lay_out(column, tree)
    for knower in tree:
        if knower.teller:
            _branch(ui, places[knower.teller], places[knower.id])
    silent = [knower.id for knower in everyone if knower.id not in places and knower.id in world.people]
    if silent:
        ui.write(column, t("boards.rumours.silent"), "small", "dim")
    places |= {id: Box(tile.topleft, (WIDTH, HEIGHT)) for id, tile in tiles(column, silent, WIDTH, HEIGHT, GAP)}
    for id, place in places.items():
        if ui.visible(place):
            _card(ui, place, world, fact, id)


def _lay_out(column: Box, tree: list[Knower]) -> dict[str, Box]:
    """The first to hear sits beside the teller. A chain too long for that goes down in steps."""
    deepest = max((knower.depth for knower in tree), default=1)
    room = (column.w - WIDTH - 10) // deepest
    side_by_side = room >= WIDTH + LINK // 2
    step = min(room, WIDTH + 2 * LINK if side_by_side else 2 * INDENT)
    places: dict[str, Box] = {}
    previous, top = None, 0
    for knower in tree:
        if not (side_by_side and knower.teller and knower.teller == previous):
            top = column.cut_top(HEIGHT, GAP).y
        places[knower.id] = Box(column.x + knower.depth * step, top, WIDTH, HEIGHT)
        previous = knower.id
    return places


def _branch(ui: Ui, teller: Box, hearer: Box) -> None:
    if hearer.left > teller.right:
        trunk = teller.right + (hearer.left - teller.right) // 3
        bends = [teller.midright, (trunk, teller.centery), (trunk, hearer.centery)]
    else:
        trunk = teller.left + min(INDENT, hearer.left - teller.left) // 2
        bends = [(trunk, teller.bottom), (trunk, hearer.centery)]
    ui.lines(bends, BRANCH.colour, BRANCH.width)
    stroke(ui, (bends[-1], hearer.midleft), BRANCH, arrow=True)


def _card(ui: Ui, place: Box, world: World, fact: Fact, id: str) -> None:
    person = world.people.get(id) or world.former[id].person
    belief = person.beliefs[fact.id]
    note = when(belief.tick) if belief.tick > 0 or belief.how == "planted" else t("boards.rumours.from_start")
    how = t(f"boards.rumours.how.{belief.how}", name=short_name(world, belief.source) if belief.source else "")
    if id == fact.author:
        how = t("boards.rumours.lie", name=short_name(world, id))
    elif belief.version:
        how = f"{how}: {narrate(world, belief.version)}"
    forbidden = id in fact.hidden_from
    ui.box(
        place,
        theme.WHITE if id in world.people else theme.PAPER,
        FORBIDDEN.colour if forbidden else theme.CREAM.outline,
    )
    name_tag(ui, place.inset(4), person.persona, note, "angry" if forbidden else "neutral")
    ui.tip(place, how if id in world.people else t("boards.rumours.left", how=how))
    corner = place.right - 12, place.bottom - 11  # beside the note, since a name may fill its row
    if forbidden:
        badge(ui, corner, FORBIDDEN, t("boards.rumours.found_out"))
    elif belief.rsvp:
        badge(ui, corner, COMING[belief.rsvp], t(f"boards.rumours.rsvp.{belief.rsvp}"))
    elif belief.version:
        badge(ui, corner, BRANCH._replace(icon="chat"), how)
    elif icon := {"planted": "bulb", "seen": "eye", "own": "person"}.get(belief.how):
        badge(ui, corner, BRANCH._replace(icon=icon), how)
