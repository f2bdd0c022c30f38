"""Checks and makes the player's moves."""

from engine.sim.base import clock
from engine.sim.base.text import BadInput, Text, scrub
from engine.sim.company import projects
from engine.sim.levers import coffee, editing
from engine.sim.levers.inputs import MAX_IDEA, EditOffice, Gift, Plant, PlayerMove, RewriteProject
from engine.sim.person import plans
from engine.sim.social import facts, gatherings
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening

LATEST_GATHERING = plans.LAST_ORDERS - 10


def make(world: World, move: PlayerMove) -> None:
    match move:
        case Gift():
            _gift(world, _person(world, move.to))
        case Plant():
            _plant(world, _person(world, move.to), move)
        case RewriteProject():
            _rewrite(world, move)
        case EditOffice():
            editing.edit(world, move.office)


def _person(world: World, id: str) -> Person:
    if id not in world.people:
        raise BadInput(
            f"Nobody with the id “{id}” works here. Choose one of: {', '.join(world.people)}.",
            f"“{id}” ID를 가진 직원이 없어요. 다음 중에서 골라 주세요: {', '.join(world.people)}.",
        )
    return world.people[id]


def _gift(world: World, person: Person) -> None:
    name = person.persona.name
    if person.tile is None:
        raise BadInput(
            f"{name.en} is not in the office. You keep the cup; send it when they are in.",
            f"{name.ko} 님은 지금 사무실에 없어요. 커피는 그대로 있으니 출근하면 보내 주세요.",
        )
    if world.cups == 0:
        raise BadInput(
            "You have no coffee left. You get another cup when the next part of the day begins.",
            "남은 커피가 없어요. 다음 시간대가 시작되면 한 잔이 생겨요.",
        )
    coffee.give(world, person)


def _plant(world: World, person: Person, move: Plant) -> None:
    text = scrub(move.text)
    if not 0 < len(text) <= MAX_IDEA:
        raise BadInput(f"An idea takes 1 to {MAX_IDEA} characters.", f"아이디어는 1~{MAX_IDEA}자로 적어 주세요.")
    fact = world.facts.get(move.id or "")
    if fact and (fact.origin, fact.what.text.en, fact.at) != ("planted", text, move.gathering):
        raise BadInput(
            f"The id “{move.id}” is already in use. Give this idea another.",
            f"“{move.id}” ID는 이미 쓰고 있어요. 다른 ID를 정해 주세요.",
        )
    at = move.gathering
    if fact:  # the same idea, in a second head
        facts.learn(world, person, fact, "planted")
        gatherings.answer(person, fact, at and "yes")
    elif at is None:
        fact = facts.establish(world, Happening("text", text=Text.of(text)), move.id, origin="planted")
        facts.learn(world, person, fact, "planted")
        person.muse("think.idea", "idea", fact=fact.id, story=fact.what)
    elif at <= world.tick or clock.minute_of(at) > LATEST_GATHERING:
        latest = clock.hhmm(LATEST_GATHERING)
        raise BadInput(
            f"A gathering has to lie ahead, and start by {latest}. Choose another time.",
            f"모임은 지금보다 나중이어야 하고, 늦어도 {latest}에는 시작해야 해요. 다른 시간을 골라 주세요.",
        )
    else:
        what = Happening("party", person.id, text=Text.of(text))
        fact = gatherings.host(world, person, what, at, id=move.id, origin="planted")
    person.to_intend = person.to_intend or "shock"
    when = at and {"day": clock.day_of(at), "time": clock.hhmm(clock.minute_of(at))}
    world.log("plant", fact.what, person.id, fact=fact.id, idea=text, gathering=when)


def _rewrite(world: World, move: RewriteProject) -> None:
    tasks = None if move.tasks is None else tuple(Text.of(t) for t in dict.fromkeys(map(scrub, move.tasks)) if t)
    if tasks == () or (move.deadline_days is not None and move.deadline_days < 1):
        raise BadInput(
            "A project needs at least one task and one day.",
            "프로젝트에는 업무가 하나 이상, 기간이 하루 이상 필요해요.",
        )

    def kept(new: Text, olds: list[Text]) -> Text:
        """Words that the player left as they were keep their other language."""
        return next((old for old in olds if new.en in (old.en, old.ko)), new)

    project = world.project
    name = None if move.name is None else kept(Text.of(scrub(move.name)), [project.name])
    description = None if move.description is None else kept(Text.of(scrub(move.description)), [project.description])
    tasks = tasks and tuple(kept(task, [t.name for t in project.tasks]) for task in tasks)
    editing.cut_scenes(world)
    projects.rewrite(world, name, description, tasks, move.deadline_days)
