"""Work that is not done at a desk: a lesson in the classroom, care at a bedside."""

from engine.sim.state.person import Person
from engine.sim.state.world import World

# The chance of going after each stretch at the desk.
ROUTINE = 0.12  # for anyone whose job has such a stage
CALLED_FOR = 0.4  # while their task is at that stage


def next_room(world: World, person: Person) -> str | None:
    """The kind of room that their work takes them to now, if any."""
    tools = world.workplace.tool
    rooms = [tools[id].room for id in world.tools(person) if tools[id].room]
    if not rooms:
        return None
    stage = next((task.tool for task in world.project.tasks if task.owner == person.id), None)
    due = tools[stage].room if stage else None
    if world.dice.roll("rounds", person.id) >= (CALLED_FOR if due else ROUTINE):
        return None
    return due or world.dice.pick(rooms, "rounds to", person.id)
