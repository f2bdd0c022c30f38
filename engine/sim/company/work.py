"""Tasks pass from tool to tool, each with one owner, and add up to the project's progress."""

from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.company import notice
from engine.sim.person import grounds, plans, stress
from engine.sim.person.particulars import of_mistake
from engine.sim.person.remembering import remember
from engine.sim.social import facts
from engine.sim.space.layout import distance
from engine.sim.state.person import Intention, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import Task, World
from engine.sim.vocab.because import Because
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.qualities import PersonType
from engine.sim.vocab.routine import Mode

DESK_MINUTES = 380  # that a day really has, between lunch, breaks and chatter
PACE: dict[PersonType, float] = {"worker": 1.15, "slacker": 0.85, "socialite": 1.0, "mz_newbie": 1.0}
MODE_PACE: dict[Mode, float] = {"focus": 1.1, "mingle": 0.95, "coast": 0.75}
MISHAP = 0.008  # chance in a quarter of an hour that full stress adds
CARELESS = 0.6  # of that, with no stress at all
FRAYED_PACE = 0.8
SETBACK = 0.35  # of a stage
HELP = 0.2
SLACK = 0.05  # of the schedule; a project that lags by less is still on track
CALM_DAYS = 2  # at the start of every project but the first


def tasks_of(world: World, person: Person) -> list[Task]:
    return [task for task in world.project.tasks if task.owner == person.id]


def task_by_id(world: World, id: int | None) -> Task | None:
    return next((task for task in world.project.tasks if task.id == id), None)


def task_named(world: World, name: Text) -> Task | None:
    return next((task for task in world.project.tasks if task.name == name), None)


def open_task(world: World, person: Person) -> Task:
    """Their own if they have one, or else the one furthest behind."""
    return min(world.project.tasks, key=lambda task: (task.owner != person.id, task.progress))


def holders(world: World, tool: str | None) -> list[Person]:
    return [person for person in world.people.values() if tool in world.tools(person)]


def best_holder(world: World, tool: str | None, besides: str | None = None) -> Person | None:
    """The least burdened person with the tool. The lead is a late resort, and someone who has been let go the last."""

    def burden(p: Person) -> tuple[bool, float, float]:
        return notice.dismissed(p), len(tasks_of(world, p)) + 1.5 * world.is_lead(p), p.stress

    able = (person for person in holders(world, tool) if person.id != besides and person.away_until < world.day)
    return min(able, key=burden, default=None)


def use(world: World, person: Person, tool: str, what: Happening, task: Task | None = None) -> Because:
    """Every use of a tool passes through here, and so into the log."""
    if tool not in world.tools(person):
        raise AssertionError(f"{person.id} does not have {tool}")
    others = (id for id in what.people if id != person.id)
    return world.log("tool", what, person.id, *others, tool=tool, task=task and task.name)


def find_owners(world: World) -> None:
    """Give every open task to someone who can do its present stage. With nobody, it waits."""
    for task in world.project.tasks:
        owner = world.people.get(task.owner or "")
        if owner is None or task.tool not in world.tools(owner) or owner.away_until >= world.day:
            task.owner = None
            if successor := best_holder(world, task.tool):
                task.owner = successor.id


def stages_left(world: World) -> float:
    """About how many stages, end to end, remain: the longest task, or the queue at the busiest tool."""
    queues: dict[str, float] = {}
    longest = 0.0
    for task in world.project.tasks:
        longest = max(longest, len(task.route) - task.stage - task.worked)
        for index, tool in enumerate(task.route[task.stage :]):
            queues[tool] = queues.get(tool, 0.0) + (1 if index else 1 - task.worked)
    queue = max((stages / max(1, len(holders(world, tool))) for tool, stages in queues.items()), default=0.0)
    return max(longest, queue) + 0.45 * min(longest, queue)


def elapsed(world: World) -> float:
    """The share of the schedule that has passed."""
    project = world.project
    today = min(1.0, (world.minute - clock.OPENING) / (clock.HOME_TIME - clock.OPENING))
    return min(1.0, (world.day - project.start_day + today) / (project.deadline_day - project.start_day + 1))


def reckon(world: World) -> None:
    project = world.project
    schedule = (project.deadline_day - project.start_day + 1) * DESK_MINUTES
    project.lag = stages_left(world) * project.effort / schedule - (1 - elapsed(world))


def lag(world: World) -> float:
    project = world.project
    calm = project.outcome or (project.number > 0 and world.day < project.start_day + CALM_DAYS)
    return 0.0 if calm else project.lag


def behind(world: World) -> bool:
    """What people believe, and what the project board shows. A plan may be tight on its first morning, but not late."""
    return lag(world) > SLACK and (world.day, world.minute) >= (world.project.start_day, clock.LUNCH)


def days_left(world: World) -> int:
    return max(0, world.project.deadline_day - world.day)


def pressure(world: World) -> float:
    """From 0 to 1. It builds towards the deadline, and with every day lost."""
    if world.project.outcome:
        return 0.0
    return min(1.0, max(0.05, 0.2 + 0.65 * elapsed(world) ** 2 + lag(world)))


def toil(world: World, person: Person) -> None:
    """A quarter of an hour on their first task."""
    tasks = tasks_of(world, person)
    if not tasks or person.action.activity not in ("work", "overtime") or world.project.outcome:
        return
    task = tasks[0]
    frayed = person.stress > stress.WARNING
    pace = PACE[person.persona.type] * MODE_PACE[person.mode] * (FRAYED_PACE if frayed else 1)
    done = 15 * pace / world.project.effort
    task.worked += done
    if frayed:
        _sway(world, task, done - done / FRAYED_PACE, stress.blamed(person))
    if person.action.activity == "overtime":
        _sway(world, task, done, grounds.of_overtime(world, person))
    if task.worked >= 1:
        _finish_stage(world, person, task)
    elif task.worked > SETBACK:
        luck = world.dice.roll("mishap", person.id)
        if luck < MISHAP * (CARELESS + person.stress / 100):
            # Stress is no cause of a slip that they would have made anyway.
            _botch(world, person, task, stress.blamed(person) if luck >= MISHAP * CARELESS else ())


def lend_hand(world: World, move: Move) -> None:
    helper, task = world.people[move.target], task_by_id(world, move.task)
    if task and task.tool in world.tools(helper):
        before, task.worked = task.worked, min(0.99, task.worked + HELP)
        helped = use(world, helper, task.tool, Happening("helped", helper.id, move.actor, text=task.name), task)
        _sway(world, task, task.worked - before, helped)


def reassign(world: World, move: Move) -> None:
    task = task_by_id(world, move.task)
    if task and task.tool in world.tools(world.people[move.target]):
        task.owner = move.target
        what = Happening("assigned", move.actor, move.target, text=task.name)
        use(world, world.people[move.actor], "assign_task", what, task)


def redirect(world: World, move: Move) -> None:
    if move.other in world.people:
        asking = Move("ask_favour", move.actor, move.other)
        plans.intend(world, world.people[move.actor], Intention(asking, world.tick + 4 * clock.HOUR))
        world.people[move.actor].lately.pop("ask_favour", None)


def _finish_stage(world: World, person: Person, task: Task) -> None:
    tool = task.route[task.stage]
    task.stage, task.worked, task.owner = task.stage + 1, 0.0, None
    by_another = task.tool and world.workplace.tool[task.tool].by_another
    successor = best_holder(world, task.tool, person.id if by_another else None)
    task.owner = successor.id if successor else None
    find_owners(world)
    stress.relieve(person, 3)
    if task.owner not in (None, person.id):
        what = Happening("handed_over", person.id, task.owner, text=task.name)
        remember(world, world.people[task.owner], what, "tired")
        remember(world, person, what, "happy")
    else:
        what = Happening("progressed" if task.tool else "finished", person.id, text=task.name)
        remember(world, person, what, "proud")
        if task.tool is None:
            facts.witness(world, what, _onlookers(world, person))
    use(world, person, tool, what, task)


def _botch(world: World, person: Person, task: Task, because: Because = ()) -> None:
    task.worked -= SETBACK
    what = Happening(
        "botched", person.id, text=task.name, particulars=of_mistake(world.dice, person.id, world.workplace)
    )
    remember(world, person, what, "embarrassed")
    facts.witness(world, what, _onlookers(world, person))
    mishap = world.log("mishap", what, because=because, task=task.name)
    stress.add(person, "workload", 8, mishap)
    _sway(world, task, -SETBACK, mishap)


def _sway(world: World, task: Task, stages: float, because: Because) -> None:
    """These events have won or lost the project that much work between them."""
    project = world.project
    progress = stages / len(task.route) / len(project.tasks)
    for event in because:
        project.sways[event] = project.sways.get(event, 0.0) + progress / len(because)


def _onlookers(world: World, person: Person) -> list[str]:
    """Neighbours, and those whose job it is to watch the board."""
    near = (p for p in world.present() if distance(p.desk, person.desk) <= 4 or "assign_task" in world.tools(p))
    return [p.id for p in sorted(near, key=lambda p: distance(p.desk, person.desk))]
