"""The player rewrites the running project."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from engine.sim.base.text import BadInput, Text, scrub
from engine.sim.company import projects
from engine.sim.levers import editing
from engine.sim.levers.move import Days, PlayerMove, Several, Words
from engine.sim.state.world import World


@dataclass(frozen=True, slots=True)
class RewriteProject(PlayerMove):
    """None leaves a field as it is. Tasks are renamed in order; extra ones are added."""

    name: Annotated[str, Words("project_name")] | None = None
    description: Annotated[str, Words("description", may_be_empty=True)] | None = None
    tasks: Annotated[tuple[Annotated[str, Words("task")], ...], Several("tasks")] | None = None
    deadline_days: Days | None = None  # from today, today included

    do = "project"
    logs: ClassVar = {}  # it is logged as any other turn of a project is

    def flaw(self) -> Text | None:
        if self != RewriteProject():
            return None
        return Text(
            "This changes nothing. Give a name, description, tasks or deadline_days.",
            "바뀌는 것이 없습니다. name, description, tasks, deadline_days 중 하나 이상을 적어 주세요.",
        )

    def make(self, world: World) -> None:
        tasks = None if self.tasks is None else tuple(Text.of(t) for t in dict.fromkeys(map(scrub, self.tasks)) if t)
        if tasks == () or (self.deadline_days is not None and self.deadline_days < 1):
            raise BadInput(
                "A project needs at least one task and one day.",
                "프로젝트에는 업무가 하나 이상, 기간이 하루 이상 필요해요.",
            )

        def kept(new: Text, olds: list[Text]) -> Text:
            """Words that the player left as they were keep their other language."""
            return next((old for old in olds if new.en in (old.en, old.ko)), new)

        project = world.project
        name = None if self.name is None else kept(Text.of(scrub(self.name)), [project.name])
        description = (
            None if self.description is None else kept(Text.of(scrub(self.description)), [project.description])
        )
        tasks = tasks and tuple(kept(task, [t.name for t in project.tasks]) for task in tasks)
        editing.cut_scenes(world)
        projects.rewrite(world, name, description, tasks, self.deadline_days)
