"""Decides when there is room for a conversation, and which of the many wanted ones it is."""

from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.acts.ambitions import PULL, SERVED_BY
from engine.sim.base import clock
from engine.sim.person import ambitions, hindsight, plans
from engine.sim.person.particulars import talk_of
from engine.sim.space.layout import distance
from engine.sim.state.person import Person
from engine.sim.state.scene import Channel, Move, Scene
from engine.sim.state.world import World
from engine.sim.talk import agenda, pressing, scenes, wants
from engine.sim.talk.openings import IN_PASSING, ITCH, LARGE_OFFICE, Option, available, wanted, within_reach
from engine.sim.talk.volume import bustle

TICKS_A_LINE = 22  # in an office of ten; this sets how many lines a day has
SAVED_UP = 10 * clock.MINUTE  # of silence that may be made up for
RETRY = 3 * clock.MINUTE
WAITING = 2  # scenes that may wait for their script beyond those on stage
DECISIVENESS = 2.5  # the power to which wants are raised before the draw
HISTORY = 6.0  # how much likelier talk is when it is about something particular that has happened here
IDLE = 0.4  # and how much less likely a pleasantry is that has nothing to name
FRESH_AFTER = 4 * clock.HOUR  # an act that was just seen is less likely, and so is a subject
SMALL_TALK = 2.5  # how much likelier idle talk is from a chatty person, and less likely from or to a quiet one
SOUGHT = 4.0  # how much likelier a word with the player is, in a seat, so that they have something to answer
WHISPER_DUE = 150 * clock.MINUTE
WHISPER_BY_CHOICE = 0.08
MOST_BORROWED = 90 * clock.MINUTE  # in an office of ten; a smaller one takes longer over as many lines
LAST_CHANCE = range(16 * 60, clock.HOME_TIME)  # when there is no limit, since the evening pays back what it can
JOINS_FROM = 3  # tiles


def stir(world: World) -> None:
    due = world.tick >= world.next_scene
    if not due and world.tick % clock.MINUTE:
        return
    talks = sum(len(scene.cast) > 1 for scene in world.scenes.values())
    if talks >= scenes.stages(world) + WAITING or world.minute >= plans.LAST_ORDERS - 15:
        return
    free = [p for p in world.present() if available(world, p)]
    # An outburst does not wait its turn, and nor does the first whisper in a long while.
    choice = _draw(world, pressing.outbursts(world, free))
    planners = [p for p in world.people.values() if p.agenda and p.id != world.hand.steered(world.tick)]
    # The player is watching for it, so it borrows its room, and may do so further than a model's plan.
    if choice is None and world.tick % RETRY == 0 and world.next_scene - world.tick <= 2 * MOST_BORROWED:
        choice = _draw(world, urged) if (urged := pressing.urged(world, free)) else None
    if choice is None and planners:
        choice = _first_in_line(world, free) if due else None
        choice = choice or _next_planned(world, planners, free, due)
    if choice is None and not planners and _whisper_overdue(world) and world.tick % RETRY == 0:
        choice = _draw(world, wanted(world, free), "whisper")
    if choice is None and due:
        choice = _first_in_line(world, free)
    if choice is None and due:
        options = wanted(world, free)
        choice = _draw(world, _ice_breakers(world, options), "say") or _draw(world, options)
    if choice is None and not due:
        return
    cost: float = RETRY
    if choice:
        cost = (len(begin(world, *choice).beats) or 3) * TICKS_A_LINE
    cost /= bustle(world)
    owed = max(world.next_scene, world.tick - SAVED_UP) + max(1, round(cost))
    world.next_scene = min(owed, world.day * clock.DAY) if planners else owed


def begin(world: World, move: Move, channel: Channel, words: str = "") -> Scene:
    """With whoever joins in. `words` are the player's own opening."""
    if channel == "whisper":
        world.last["whisper"] = world.tick
    free = [p for p in world.present() if available(world, p)]
    return scenes.start(world, move, channel, _cast(world, move, channel, free), words)


def make_room(world: World, lines: int) -> None:
    """A scene has grown, so the next comes later and the day has no more to read."""
    world.next_scene += round(lines * TICKS_A_LINE / bustle(world))


def take_room(world: World, lines: int) -> None:
    """A thread's scene is held in place of the talk that there would have been."""
    world.next_scene = max(world.next_scene, world.tick - SAVED_UP)
    make_room(world, lines)


def expect_whisper(world: World, within: int) -> None:
    world.last["whisper"] = world.tick + within - WHISPER_DUE


def _whisper_overdue(world: World) -> bool:
    return world.since("whisper") >= WHISPER_DUE


def _next_planned(world: World, planners: list[Person], free: list[Person], due: bool) -> tuple[Move, Channel] | None:
    """Of the moves in a model's plans, the one that has waited longest."""
    if (world.next_scene - world.tick) * min(1, bustle(world)) > MOST_BORROWED and world.minute not in LAST_CHANCE:
        return None
    waiting = (i for person in planners if person in free for i in person.agenda if i.until > world.tick)
    for intention in sorted(waiting, key=lambda i: i.at):
        if intention.at + agenda.OVERDUE * (not due) > world.tick:
            break
        planned, act = intention.move, ACTS[intention.move.act]
        actor = world.people[planned.actor]
        if not wants.timely(world, actor, act) or (act.crowd and _under_way(world, act.id)):
            continue
        for target in free:
            reachable = (act.crowd or target.id == planned.target) and within_reach(world, actor, target)
            if reachable and (move := agenda.as_of_now(world, replace(planned, target=target.id))):
                channels = wants.channels(world, move)
                return move, "whisper" if "whisper" in channels and _whisper_overdue(world) else channels[0]
    return None


def _first_in_line(world: World, free: list[Person]) -> tuple[Move, Channel] | None:
    return next(filter(None, (_draw(world, options) for options in pressing.first_in_line(world, free))), None)


def _under_way(world: World, act: str) -> bool:
    return any(scene.move.act == act for scene in world.scenes.values())


def _ice_breakers(world: World, options: list[Option]) -> list[Option]:
    """A new office opens with two people who are already close enough to talk."""
    if "spoken" in world.last:
        return []

    def steps(move: Move) -> int:
        actor, target = world.people[move.actor], world.people[move.target]
        return len(world.layout.paths.find(actor.tile or actor.desk, target.spot or target.desk) or ()) + len(
            target.path
        )

    light = [o for o in options if ACTS[o[0].move.act].tone == "light" and "say" in wants.channels(world, o[0].move)]
    return sorted(light, key=lambda option: max(IN_PASSING, steps(option[0].move)))[:3]


def _draw(world: World, options: list[Option], only: Channel | None = None) -> tuple[Move, Channel] | None:
    under_way = {beat.move.act for scene in world.scenes.values() for beat in scene.beats}
    under_way |= {scene.move.act for scene in world.scenes.values()}
    weights: dict[tuple[Move, Channel], float] = {}
    for urge, wished in options:
        move = urge.move
        act, channels = ACTS[move.act], wants.channels(world, move)
        if urge.strength <= 0 or (act.id in under_way and (act.crowd or len(world.people) < LARGE_OFFICE)):
            continue
        if move.actor == world.hand.steered(world.tick) and move.by != "player" and not act.urgent:
            continue
        can_wait = move.by != "player" and move.reason != "hunt"
        if act.turning_point and can_wait and world.storyline.decides_between(move.actor, move.target):
            continue
        if move.by != "player" and any(i.move.act == act.id for i in world.people[move.actor].agenda):
            continue  # it has its own time
        if wished is None and world.dice.roll("hush", move.actor) < WHISPER_BY_CHOICE:
            wished = "whisper"
        channel = next((c for c in channels if c == (only or wished)), channels[0])
        if only in (None, channel):
            fresh = 1.0 if act.rest < clock.HOUR else min(1.0, 0.25 + world.since(act.id) / FRESH_AFTER)
            fresh **= 3 if act.room else 1  # one group chat reads much like the last
            natural = 0.2 if only and channel != channels[0] else 1.0
            pull = PULL if act.id in SERVED_BY[ambitions.of(world, world.people[move.actor])] else 1
            pull *= SOUGHT if move.target == world.hand.seated else 1
            if move.is_particular:
                pull *= 1 if move.when is None else HISTORY
                pull *= min(1.0, 0.2 + world.since(talk_of(move.story)) / FRESH_AFTER) if move.story else 1
            elif act.tone == "light":
                pull *= IDLE
            if act.is_idle:
                pull *= SMALL_TALK ** (
                    world.people[move.actor].chattiness + min(0, world.people[move.target].chattiness)
                )
            weights[move, channel] = urge.strength**DECISIVENESS * fresh * natural * pull
    return world.dice.weighted(weights, "scene") if weights else None


def _cast(world: World, move: Move, channel: Channel, free: list[Person]) -> tuple[str, ...]:
    act, target = ACTS[move.act], world.people[move.target]
    cast = [world.people[move.actor], target]
    others = [p for p in free if p not in cast and not (act.room == "backroom" and world.is_lead(p))]
    if not act.crowd:
        others = [p for p in others if not agenda.is_overdue(world, p)]
    if act.is_idle:
        others = [p for p in others if not any(hindsight.ousted(p, talker) for talker in cast)]
    others.sort(key=lambda p: world.dice.roll("joins", p.id) - ITCH * p.chattiness)
    if act.crowd:  # the player gets to answer what is said to everyone
        others.sort(key=lambda p: p.id != world.hand.seated)
    spot, at = target.spot or target.desk, world.layout.room_at
    if channel == "whisper":
        others = []
    elif channel != "chat" and not (act.loud and act.crowd):
        reach = 99 if target.action.activity in ("meeting", "party") else JOINS_FROM
        settled = (p for p in others if p.tile and not p.path and at.get(p.tile) is at.get(spot))
        others = [p for p in settled if distance(p.tile or spot, spot) <= reach]
    # A crowd is more fun with every type in it.
    while others and len(cast) < act.cast:
        types = {p.persona.type for p in cast[1:]}
        cast.append(next((p for p in others if p.persona.type not in types), others[0]))
        others.remove(cast[-1])
    return tuple(p.id for p in cast)
