"""The web page's charts: stress over time, and how everyone stands towards everyone else."""

from collections import defaultdict
from html import escape

from engine.chronicle.export.story import Story
from engine.sim.base import clock
from engine.sim.state.person import Bond
from engine.sim.vocab.bond_states import STATES
from engine.speech.words import word

WIDTH, HEIGHT = 200, 56
MAX_POINTS = 200
MAX_RULES = 15  # lines between days, beyond which they would fill the chart
MARKS = {state: about.sign for state, about in STATES.items() if about.sign}

Series = list[tuple[float, float]]  # days since the start, and stress


def stress_series(story: Story) -> dict[str, Series]:
    """Each person's hourly stress: the ended days' from the log, today's from the world."""
    series: dict[str, Series] = defaultdict(list)
    for _, record in story.events:
        if record["kind"] == "day_end":
            for person, hours in record["stress"].items():
                start = record["day"] - len(hours) * clock.HOUR / clock.DAY
                series[person] += _hourly(start, hours)
    world = story.world
    hours_today = -(-(world.tick % clock.DAY) // clock.HOUR)
    for id, person in world.people.items() if story.span is None or world.day in story.span else ():
        today = person.stress_history[-hours_today:] if hours_today else []
        series[id] += _hourly(world.day - 1 + (hours_today - len(today)) * clock.HOUR / clock.DAY, today)
        series[id].append((world.tick / clock.DAY, person.stress))
    return series


def _hourly(start: float, hours: list[int]) -> Series:
    return [(start + hour * clock.HOUR / clock.DAY, stress) for hour, stress in enumerate(hours)]


def stress_chart(story: Story, series: Series) -> str:
    first, last = story.told_days[0], story.told_days[-1]
    series = [(day - first + 1, stress) for day, stress in series]
    days = max(series[-1][0], clock.HOUR / clock.DAY)
    step = -(-len(series) // MAX_POINTS)
    # Thinning keeps the peaks, which are what a reader looks for.
    peaks = [max(series[at : at + step], key=lambda point: point[1]) for at in range(0, len(series), step)]
    points = [(day / days * WIDTH, HEIGHT * (1 - stress / 100)) for day, stress in peaks]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    rules = range(1, int(days) + 1) if days <= MAX_RULES else ()
    grid = f"M0 {HEIGHT / 2}H{WIDTH}" + "".join(f"M{day / days * WIDTH:.1f} 0V{HEIGHT}" for day in rules)
    return (
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{story.say("stress")}">'
        f'<path d="{grid}"/>'
        f'<polygon points="{points[0][0]:.1f},{HEIGHT} {line} {points[-1][0]:.1f},{HEIGHT}"/>'
        f'<polyline points="{line}"/></svg><small class="axis"><span>{story.say("day", day=first)}</span>'
        f"<span>{story.say('day', day=last)}</span></small>"
    )


def bond_grid(story: Story) -> str:
    people = story.world.people
    names = {id: escape(story.short_name(id)) for id in people}
    rows = ["<tr><th>" + "".join(f'<th scope="col">{name}' for name in names.values())]
    for id, person in people.items():
        cells = "".join(_cell(story, person.bonds.get(other), f"{names[id]} → {names[other]}") for other in people)
        rows.append(f'<tr><th scope="row">{names[id]}{cells}')
    states = {bond.state for person in people.values() for bond in person.bonds.values()}
    key = "".join(
        f"<span>{mark} {escape(word(story.lang, 'state', state))}</span>"
        for state, mark in MARKS.items()
        if state in states
    )
    return f'<div class="bonds"><table>{"".join(rows)}</table></div><p class="note key">{key}</p>'


def _cell(story: Story, bond: Bond | None, pair: str) -> str:
    if bond is None:
        return "<td>"
    warmth = (bond.affinity - 50) / 50
    return (
        f'<td class="{"warm" if warmth >= 0 else "cold"}" style="--v:{abs(warmth):.2f}" '
        f'title="{pair}: {escape(word(story.lang, "state", bond.state))}">'
        f"{MARKS.get(bond.state, '')} {bond.affinity:.0f}"
    )
