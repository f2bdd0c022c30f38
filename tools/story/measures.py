"""The rows of the story report. A measure is None when a run has nothing to take it from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import mean

from engine.session.records import Record
from engine.sim.acts import ACTS
from engine.sim.catalogue import BIG_MOMENTS
from tools.story import rumours, trade
from tools.story.run import Month

REPEAT_WINDOW = 150


@dataclass(frozen=True)
class Measure:
    name: str
    low: float
    high: float
    take: Callable[[Month, Month], float | None]  # from a run, and its twin with coffee
    always: bool = False  # the target binds every run, not only the median


def _percent(part: float, whole: float) -> float | None:
    return 100 * part / whole if whole else None


def _share(flags: Sequence[bool]) -> float | None:
    return _percent(sum(flags), len(flags))


def _days(run: Month) -> int:
    return run.world.day - 1


def _repeats(run: Month) -> float | None:
    last_seen: dict[str, int] = {}
    repeated = []
    for index, line in enumerate(run.lines):
        phrase = line.get("phrase") or line["text"]
        repeated.append(index - last_seen.get(phrase, -REPEAT_WINDOW - 1) <= REPEAT_WINDOW)
        last_seen[phrase] = index
    return _share(repeated)


def _citing(run: Month) -> float | None:
    return _share(["cites" in line for line in run.lines if line["day"] >= 3])


def _refused(run: Month) -> float | None:
    return _share([not request["accepted"] for request in run.events("request")])


def _turnout(run: Month) -> float | None:
    return _share([id in g["came"] for g in run.events("gathering") for id in g["invited"]])


def _unsourced(run: Month) -> int:
    """Told by someone who did not know it, or in a scene that the learner did not hear."""
    heard = {(r["scene"], r["speaker"], id) for r in run.lines for id in r["heard_by"]}
    knows, faults = set(), 0
    for r in (r for r in run.records if r["type"] == "learned"):
        if r["how"] == "told":
            faults += (r["from"], r["fact"]) not in knows or (r["scene"], r["from"], r["person"]) not in heard
        knows.add((r["person"], r["fact"]))
    return faults + sum((p.id, fact) not in knows for p in run.world.people.values() for fact in p.beliefs)


def _outside_role(run: Month) -> int:
    used = [(r["people"][0], r["tool"]) for r in run.events("tool")]
    used += [(r["speaker"], ACTS[r["act"]].tool) for r in run.lines if r["step"] == "open" and ACTS[r["act"]].tool]
    return sum(tool not in run.world.tools(run.everyone()[id]) for id, tool in used)


def _fewer_outbursts(run: Month, coffee: Month) -> float | None:
    without = sum(event["day"] <= _days(coffee) for event in run.events("outburst"))
    return _percent(without - len(coffee.events("outburst")), without)


def _seen_before(run: Month, day: int) -> float | None:
    earlier = {line.get("phrase") for line in run.lines if line["day"] < day}
    return _share([line.get("phrase") in earlier for line in run.lines if line["day"] == day])


def _threads(run: Month, stage: str) -> list[Record]:
    return [event for event in run.events("thread") if event["stage"] == stage]


def _in_sixty_days(run: Month, records: list[Record]) -> int | None:
    return sum(record["day"] <= 60 for record in records) if _days(run) >= 60 else None


def _overdue(run: Month) -> int:
    late = sum(event["day"] > event["due_day"] for event in _threads(run, "closed"))
    return late + sum(thread.due_day <= _days(run) for thread in run.world.storyline.threads)


def _new_kinds(run: Month) -> int | None:
    first = {event["template"]: event for event in reversed(_threads(run, "opened"))}
    return _in_sixty_days(run, [event for event in first.values() if event["day"] > 30])


def _staff_changes(run: Month) -> int | None:
    return _in_sixty_days(run, [event for kind in ("left", "joined", "promoted") for event in run.events(kind)])


def _threat(run: Month) -> float:
    return rumours.threat_over_windfall(run.world.seed, run.office)


def _repeated_climaxes(run: Month) -> int:
    """Of the acts that are climaxes, and of the scenes in which threads end."""
    endings = {event["scene"] for event in _threads(run, "closed")}
    firsts = {line["scene"]: line for line in reversed(run.lines) if line["scene"] in endings}
    openers = [line for line in run.lines if line["step"] == "open" and ACTS[line["act"]].climax]
    last: dict[str, int] = {}
    repeats = 0
    for line in sorted((*openers, *firsts.values()), key=lambda line: line["tick"]):
        repeats += line["day"] - last.get(line["phrase"], -99) < 30
        last[line["phrase"]] = line["day"]
    return repeats


def _old_citations(run: Month) -> float | None:
    return _share([x["day"] - x["cites"]["day"] >= 10 for x in run.lines if "cites" in x and x["day"] > 30])


def _stuck_bonds(run: Month) -> float | None:
    return _share([round(b.affinity) in (0, 100) for p in run.world.people.values() for b in p.bonds.values()])


def _staying_power(run: Month) -> float | None:
    days = [r["day"] for r in run.records if r.get("kind") in BIG_MOMENTS]
    third = _days(run) // 3
    return _percent(sum(day > _days(run) - third for day in days), sum(day <= third for day in days))


def _duplicates(run: Month) -> int:
    return sum(len(p.memories) - len({(m.what, m.words) for m in p.memories}) for p in run.world.people.values())


def _still_held(run: Month, memories: set[tuple[str, int]]) -> float | None:
    held = run.held()
    return _share([key in held for key in memories])


def _foreign_lines(run: Month) -> int:
    return len(trade.foreign((line["text"] for line in run.lines), run.world.workplace, run.lang))


MANY = float("inf")
MEASURES = (
    Measure("Lines a day", 100, 180, lambda r, _: len(r.lines) / _days(r)),
    Measure("Whispers, % of lines", 10, 30, lambda r, _: _share([x["channel"] == "whisper" for x in r.lines])),
    Measure("Same line again within 150, %", 0, 2, lambda r, _: _repeats(r)),
    Measure("Lines citing a past event from day 3, %", 20, 100, lambda r, _: _citing(r)),
    Measure("Costly requests refused, %", 25, 45, lambda r, _: _refused(r)),
    Measure("Know planted news after two days", 4, 8, lambda r, _: mean(r.news_reach) if r.news_reach else None),
    Measure("Invited who come, %", 35, 65, lambda r, _: _turnout(r)),
    Measure("Knowledge without a source", 0, 0, lambda r, _: _unsourced(r), always=True),
    Measure("Actions outside a role", 0, 0, lambda r, _: _outside_role(r), always=True),
    Measure("Outbursts a day", 0.2, 1, lambda r, _: len(r.events("outburst")) / _days(r)),
    Measure("Fewer outbursts with coffee, %", 30, 60, _fewer_outbursts),
    Measure("Confessions", 1, MANY, lambda r, _: len(r.events("confession"))),
    Measure("Feuds", 1, MANY, lambda r, _: sum(e["feud"] for e in r.events("conflict"))),
    Measure("Feuds repaired", 1, MANY, lambda r, _: len(r.events("reconciliation"))),
    Measure("Secrets leaked", 1, MANY, lambda r, _: len({e["fact"] for e in r.events("leak")})),
    Measure("Bonds at 0 or 100, %", 0, 10, lambda r, _: _stuck_bonds(r)),
    Measure("Notable events, last third as % of first", 70, MANY, lambda r, _: _staying_power(r)),
    Measure("Most memories held", 0, 50, lambda r, _: r.most_memories, always=True),
    Measure("Duplicate memories", 0, 0, lambda r, _: _duplicates(r)),
    Measure("Last day's memories of 4+ held, %", 80, 100, lambda r, _: _still_held(r, r.last_day_memories)),
    Measure("First-week milestones held, %", 100, 100, lambda r, _: _still_held(r, r.first_week_milestones)),
    Measure("Lines seen on an earlier day, % on day 30", 0, 40, lambda r, _: _seen_before(r, 30)),
    Measure("Lines seen on an earlier day, % on day 90", 0, 70, lambda r, _: _seen_before(r, 90)),
    Measure("Fewest threads open at noon", 2, 5, lambda r, _: min(r.open_threads)),
    Measure("Threads closed in 60 days", 30, MANY, lambda r, _: _in_sixty_days(r, _threads(r, "closed"))),
    Measure("Threads open past their due day", 0, 0, lambda r, _: _overdue(r), always=True),
    Measure("Endings unseen, %", 0, 10, lambda r, _: _share([not e["scene"] for e in _threads(r, "closed")])),
    Measure("Kinds of thread first seen in days 31 to 60", 10, MANY, lambda r, _: _new_kinds(r)),
    Measure("Departures, hires and promotions in 60 days", 4, 12, lambda r, _: _staff_changes(r)),
    Measure("Cited events 10 or more days old, % after day 30", 15, 100, lambda r, _: _old_citations(r)),
    Measure("Retellings that change the story, %", 10, 25, lambda r, _: rumours.changed_retellings(r.records)),
    Measure("Stress after a threat, over a windfall", 5, MANY, lambda r, _: _threat(r)),
    Measure("A big moment's opening line again within 30 days", 0, 0, lambda r, _: _repeated_climaxes(r)),
    Measure("Lines of the workplace's trade, %", 15, 100, lambda r, _: trade.own_share(r.lines, r.world, r.lang)),
    Measure("Lines of another trade", 0, 0, lambda r, _: _foreign_lines(r), always=True),
)  # fmt: skip
