"""What someone can tell the player about their own life, and about the open questions that they know of."""

from collections.abc import Iterator

from engine.sim.person import ambitions, weekends
from engine.sim.state.briefs import Affair, Life
from engine.sim.state.life_story import LIFE_STORIES, PARTS
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.happenings import MATTER


def of(world: World, person: Person) -> Life:
    own = [(id, t.told) for id, t in world.life_stories.items() if t.teller == person.id and id in LIFE_STORIES]
    spent, hobby = weekends.just_past(world, person)
    return Life(
        hobbies=person.persona.topics,
        spent=spent,
        spent_on=hobby,
        ambition=ambitions.of(world, person),
        story=min(own, key=lambda story: story[1] == PARTS, default=None),
        partner=next((id for id, bond in person.bonds.items() if bond.state == "couple"), None),
        affairs=tuple(sorted(_affairs(world, person), key=lambda affair: not affair.concerned)),
    )


def _affairs(world: World, person: Person) -> Iterator[Affair]:
    """Only what was said in the open is passed on. Of the rest, those in it say no more than that it is there."""
    for thread in world.storyline.announced:
        matter = dict(thread.particulars).get(MATTER)
        lived = [
            m for m in person.memories if matter and m.tick >= thread.opened and m.what.particular(MATTER) == matter
        ]
        latest = max((memory for memory in lived if memory.circle is None), key=lambda m: m.tick, default=None)
        concerned = person.id == thread.concerned
        yield Affair(
            question=thread.question,
            particulars=thread.particulars,
            due_day=thread.due_day,
            aware=concerned or bool(lived),
            concerned=concerned,
            latest=latest.what if latest else None,
        )
