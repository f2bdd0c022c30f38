"""Changes to a running office that come from outside the window, as a script's do."""

from random import Random

from engine.office import from_document, new_person, to_document, without_person
from engine.sim.base import clock
from engine.sim.levers.inputs import EditOffice, Plant, PlayerMove, RewriteProject
from engine.sim.state.world import World
from tools.monkey.samples import NAMES, TEXTS


def any_move(world: World, chance: Random) -> tuple[str, PlayerMove]:
    """With a few words on what it is. Raises BadInput for one that no office file could hold."""
    document, words = to_document(world.office), chance.choice(TEXTS)
    person = chance.choice(document["people"])
    match about := chance.choice(("hire", "remove", "change role", "rename", "rewrite", "plant")):
        case "hire":
            document["people"].append(new_person(world.office, chance.choice(NAMES)))
        case "remove":
            document = without_person(document, person["id"])
        case "change role":
            person["role"] = chance.choice(list(world.workplace.role))
        case "rename":
            person["name"] = words
        case "rewrite":
            tasks = tuple(chance.sample(NAMES, chance.randint(1, 8)))
            return about, RewriteProject(name=words, tasks=tasks, deadline_days=chance.randint(1, 3))
        case _:
            return about, Plant(person["id"], words, gathering=chance.choice((None, world.tick + 2 * clock.HOUR)))
    return f"{about} {person['id']}", EditOffice(from_document(document, workplace=world.workplace))
