"""A project's life: it begins, may be rewritten, and at the deadline succeeds, slips or fails."""

from dataclasses import replace

from engine.sim.base.text import Text
from engine.sim.company import ledger, work
from engine.sim.person import bonds, stress
from engine.sim.person.remembering import remember
from engine.sim.state.definitions import ProjectPlan
from engine.sim.state.world import Project, Task, World
from engine.sim.vocab.because import MOST, Because, joined
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind

VERDICT = 17 * 60 + 15  # minutes after midnight
GOOD_ENOUGH = 0.955
SECOND_CHANCE = 0.93  # good enough once it has slipped
WORTH_SAVING = 0.84
SLIP_DAYS = 2
SALVAGE_DAYS = 4
SALVAGE_TASKS = 3  # at least
SALVAGE_NAME = 60  # characters of the failed project's, which leaves room within the limit on a name
BEHIND = 1.6  # times the work that fits, in a project that starts behind schedule


def begin(world: World, plan: ProjectPlan, number: int) -> None:
    first_day = world.day - (plan.deadline_days if plan.behind_schedule else 0)
    last_day = world.day + plan.deadline_days - 1
    project = world.project = Project(number, plan.name, plan.description, first_day, last_day, 1.0, [])
    for index, name in enumerate(plan.tasks):
        task = _new_task(world, name)
        if plan.behind_schedule:
            task.stage = index % (len(task.route) - 1 or 1)
        task.worked = 0.7 * world.dice.roll("head start", task.id)
        project.tasks.append(task)
    work.find_owners(world)
    difficulty = BEHIND if plan.behind_schedule else 0.95 + 0.65 * world.dice.roll("difficulty")
    project.effort = plan.deadline_days * work.DESK_MINUTES * difficulty / max(1.0, work.stages_left(world))
    work.reckon(world)


def begin_next(world: World) -> None:
    """After a failure the queue waits, while the team saves what it can."""
    last, company, queue = world.project, world.company, world.office.next_projects
    if last.outcome == "failed" and not last.salvage:
        company.salvages += 1
        begin(world, _salvage(last), last.number + 1)
        world.project.salvage = True
    else:
        begin(world, queue[(last.number - company.salvages) % len(queue)], last.number + 1)
    salvaged = last.because if world.project.salvage else ()
    world.project.because = _announce(world, "project_began", "curious", because=salvaged)


def judge(world: World) -> None:
    project = world.project
    if project.outcome or (world.day < project.deadline_day and project.progress < 1):
        return
    bar = SECOND_CHANCE if project.slipped else GOOD_ENOUGH
    to_spare = work.days_left(world) / (project.deadline_day - project.start_day + 1)
    because = joined((project.because, _tipped_by(project, project.progress - bar + to_spare)))
    if project.progress >= bar:
        project.outcome = "succeeded"
        if releaser := work.best_holder(world, "release"):
            work.use(world, releaser, "release", Happening("released", releaser.id, text=project.name))
        project.because = _announce(world, "project_succeeded", "relieved", -25, because)
    elif project.progress >= WORTH_SAVING and not project.slipped:
        project.slipped, project.deadline_day = True, world.day + SLIP_DAYS
        project.because = _announce(world, "project_slipped", "worried", 5, because)
    else:
        project.outcome = "failed"
        project.because = _announce(world, "project_failed", "shocked", 8, because)
        if lead := world.lead():
            for person in world.people.values():
                bonds.nudge(world, person, lead.id, -4)
    if project.outcome:
        world.last["project_end"] = world.tick
        ledger.close_project(world)
        for task in project.tasks:
            task.owner = None


def rewrite(
    world: World, name: Text | None, description: Text | None, tasks: tuple[Text, ...] | None, days: int | None
) -> None:
    project = world.project
    old_names = [project.name, *(task.name for task in project.tasks)]
    if project.outcome:
        # The finished project gives way to the player's, in place of the next one in the queue.
        old = ProjectPlan(project.name, project.description, 8, tuple(old_names[1:]))
        begin(world, old, project.number + 1)
        project = world.project
    project.name = name or project.name
    project.description = project.description if description is None else description
    if days:
        project.deadline_day = world.day + days - 1
    if tasks:
        kept = {task.name: task for task in project.tasks if task.name in tasks}
        spare = [task for task in project.tasks if task.name not in tasks]
        project.tasks = [
            kept.get(new) or (replace(spare.pop(0), name=new) if spare else _new_task(world, new))
            for new in dict.fromkeys(tasks)
        ]
    work.find_owners(world)
    work.reckon(world)
    # Talk follows the new names: what was said about the old ones is not brought up again.
    gone = set(old_names) - {project.name, *(task.name for task in project.tasks)}
    for person in world.people.values():
        person.memories[:] = [replace(m, raised=True) if m.what.text in gone else m for m in person.memories]
    changed = _announce(world, "project_changed", "worried")
    if days or tasks:  # a new name makes it no easier or harder
        project.because = changed


def _tipped_by(project: Project, margin: float) -> Because:
    """The weightiest of what pushed it the way that it went, if it would have gone the other way without them all."""
    pushes = {event: abs(sway) for event, sway in project.sways.items() if (sway > 0) == (margin >= 0)}
    weightiest = sorted(pushes, key=lambda event: -pushes[event])[:MOST]
    return tuple(weightiest) if sum(pushes.values()) > abs(margin) else ()


def _salvage(failed: Project) -> ProjectPlan:
    left = max(SALVAGE_TASKS, sum(task.tool is not None for task in failed.tasks))
    tasks = sorted(failed.tasks, key=lambda task: task.progress)[:left]
    return ProjectPlan(
        Text(f"{failed.name.en[:SALVAGE_NAME]} Take Two", f"{failed.name.ko[:SALVAGE_NAME]} 재도전"),
        Text(
            "It fell through. Finish what was left undone, for half the credit and what remains of our good name.",
            "엎어진 일을 수습한다. 못 끝낸 것을 마치면 성과의 절반과 남은 체면은 건진다.",
        ),
        SALVAGE_DAYS,
        tuple(task.name for task in tasks),
    )


def _new_task(world: World, name: Text) -> Task:
    """It needs most of the tools that the office has, and always at least two if there are two."""
    id = world.count("task")
    tools = [tool for tool in world.workplace.work_tools if work.holders(world, tool)] or [world.workplace.main_tool]
    route = [tool for tool in tools if world.dice.roll("route", id, tool) < 0.3 + 0.25 * len(work.holders(world, tool))]
    return Task(id, name, tuple(route if len(route) > 1 else tools[:3]))


def _announce(world: World, kind: Kind, feeling: Emotion, strain: float = 0, because: Because = ()) -> Because:
    project = world.project
    what = Happening(kind, text=project.name)
    for person in world.people.values():
        remember(world, person, what, feeling)
    event = world.log(
        "project",
        what,
        because=because,
        outcome=kind.removeprefix("project_"),
        name=project.name,
        description=project.description,
        progress=round(project.progress, 2),
        deadline_day=project.deadline_day,
        tasks=[task.name for task in project.tasks],
    )
    for person in world.people.values():
        stress.add(person, "deadline", strain, event)
    return event
