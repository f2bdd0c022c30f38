"""The end of a season: a warning if it looks bad, then on the last afternoon the awards and the result."""

from dataclasses import replace

from engine.sim.base import calendar, clock
from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.company import awards, ledger, notice, projects, reviews, staffing, work
from engine.sim.person import ambitions, plans, stress
from engine.sim.person.remembering import remember
from engine.sim.state.company import UNKNOWN, Company, Finale, Result
from engine.sim.state.person import Block, Person
from engine.sim.state.staff import Promote
from engine.sim.state.thread import Vacancy
from engine.sim.state.world import World
from engine.sim.story import closure
from engine.sim.vocab.because import Because, joined
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind

# Minutes after midnight. Everyone gathers once the day's project has been judged.
GATHER = projects.VERDICT + 5
AWARDS_AT = range(GATHER + 10, GATHER + 10 + 7 * awards.PRIZES, 7)
RESULT_AT = AWARDS_AT.stop
OVER = RESULT_AT + 20
WARNING_AT = 10 * 60 + 30
KEPT = 8  # finales

# Money is in days of payroll.
RUN_OUT = 6
THIN = 15
GROWTH = 4
PRICE, SAVINGS, BONUSES = 45, 12, 3
WORTH_SAVING, COVETED, DISGRACED = 48, 72, 28  # reputation
COURTED = 0.35  # chance that a coveted company is bought
SMALLEST = 4  # people, after the cuts
CUT_ONE_IN = 8

BUYERS = (
    Text("Daehan Holdings", "대한홀딩스"),
    Text("the Mirinae Group", "미리내그룹"),
    Text("Bluewhale Partners", "블루웨일파트너스"),
    Text("Samjin Capital", "삼진캐피탈"),
)
# What happened, how most people take it, and their stress.
NEWS: dict[Result, tuple[Kind, Emotion, float]] = {
    "thrive": ("thrived", "proud", -15),
    "hold_on": ("held_on", "relieved", -5),
    "shrink": ("shrank", "worried", 10),
    "bought": ("was_bought", "shocked", 6),
    "close": ("closed_down", "shocked", 12),
}


def run(world: World) -> None:
    """Once a minute."""
    minute = world.minute
    if minute != WARNING_AT and not GATHER <= minute <= RESULT_AT + 10:
        return
    left = days_left(world)
    if minute == WARNING_AT:
        if 0 < left < calendar.WEEK:
            _warn(world)
    elif left:
        return
    elif minute == GATHER:
        world.next_scene = max(world.next_scene, clock.tick_at(world.day, OVER))  # no chatter over the speeches
        for person in world.present():
            plans.commit(world, person, Block("party", minute, OVER))
    elif minute in AWARDS_AT:
        awards.give_next(world)
    elif minute == RESULT_AT:
        _conclude(world)
    elif minute == RESULT_AT + 10 and (finale := just_ended(world)):
        _react(world, finale)


def end_day(world: World) -> None:
    """At night."""
    if finale := just_ended(world):
        if finale.epilogue:
            with world.following(finale.because):
                closure.start_again(world, finale)
        old = world.company
        world.company = Company(
            money=old.money,
            reputation=old.reputation,
            owner=old.owner,
            failure=old.failure,
            salvages=old.salvages,
            cut_posts=old.cut_posts,
            finales=old.finales,
            opening_money=old.money,
            opening_reputation=old.reputation,
        )


def days_left(world: World) -> int:
    return calendar.SEASON - calendar.date_of(world.day).day_of_season


def just_ended(world: World) -> Finale | None:
    """On a season's last day, once its result is out."""
    return next((f for f in world.company.finales[-1:] if f.season * calendar.SEASON == world.day), None)


def result_of(world: World, money: float, reputation: float, failed: bool) -> Result:
    company = world.company
    gained, for_sale = money - company.opening_money, world.workplace.commercial and not company.owner
    if money < RUN_OUT:
        if for_sale and reputation >= WORTH_SAVING:
            return "bought"
        cut_already = any(finale.result == "shrink" for finale in company.finales[-1:])
        return "close" if closure.possible(world) and (cut_already or reputation < DISGRACED) else "shrink"
    if money < THIN and gained < 0 and failed:
        return "shrink"
    season = calendar.date_of(world.day).season_number
    if for_sale and reputation >= COVETED and Dice(world.seed, season).roll("courted") < COURTED:
        return "bought"
    # What a company that began short has gained is a rescue, and no reason for a bonus.
    richer = company.opening_money >= ledger.SHORT and (money >= ledger.FLUSH or gained >= GROWTH)
    return "thrive" if richer and not failed and reputation >= UNKNOWN else "hold_on"


def as_things_stand(world: World) -> Result:
    """The result, if the season ended now."""
    return result_of(world, world.company.money, world.company.reputation, _failed(world))


def _failed(world: World) -> bool:
    return any(project.outcome == "failed" for project in world.company.projects)


def _results(world: World, failed: bool) -> Because:
    return joined(project.because for project in world.company.projects if (project.outcome == "failed") == failed)


def _behind(world: World, result: Result) -> Because:
    """The projects that pulled it that way. One failure is enough to keep a company from thriving."""
    if result in ("shrink", "close"):
        return joined((_results(world, failed=True), world.company.warning))
    return _results(world, failed=result == "hold_on" and _failed(world))


def _warn(world: World) -> None:
    """It goes by the worst case, in which nothing more comes in and a late project fails."""
    company = world.company
    failing = work.behind(world) and work.days_left(world) <= days_left(world)
    money = company.money - days_left(world) * ledger.daily_loss(world)
    reputation = company.reputation + failing * ledger.EARNS["failed"][1]
    if company.warned or result_of(world, money, reputation, failing or _failed(world)) not in ("shrink", "close"):
        return
    company.warned = True
    what = Happening("warned_of_cuts", _speaker(world).id)
    for person in world.people.values():
        remember(world, person, what, "worried")
    _announce(world, what)
    company.warning = world.log("outlook", what, because=_results(world, failed=True))
    for person in world.people.values():
        stress.add(person, "personal", 10 if ambitions.of(world, person) == "security" else 5, company.warning)


def _conclude(world: World) -> None:
    company = world.company
    result = result_of(world, company.money, company.reputation, _failed(world))
    if result in ("shrink", "close") and not company.warned:
        result = "hold_on"  # nobody loses their job without the player having had a chance
    kind, feeling, strain = NEWS[result]
    cut = _to_cut(world) if result == "shrink" else []
    buyer = world.dice.pick(BUYERS, "buyer") if result == "bought" else Text()
    finale = Finale(
        season=calendar.date_of(world.day).season_number,
        result=result,
        what=Happening("cut_pay" if result == "shrink" and not cut else kind, text=buyer),
        money=(company.opening_money, company.money),
        reputation=(company.opening_reputation, company.reputation),
        projects=tuple(company.projects),
        prizes=tuple(company.prizes),
        reviews=reviews.of_all(world),
        leavers=tuple(person.id for person in cut),
    )
    if result == "close":
        finale = closure.with_epilogue(world, finale)
    company.owner = buyer or company.owner
    ledger.change(world, money={"thrive": -BONUSES, "shrink": SAVINGS, "bought": PRICE}.get(result, 0))
    for person in world.people.values():
        remember(world, person, finale.what, feeling)
    _announce(world, finale.what)
    event = world.log(
        "season",
        finale.what,
        because=_behind(world, result),
        season=finale.season,
        result=result,
        money=round(finale.money[1], 1),
        reputation=round(finale.reputation[1]),
        reviews={review.who: review.grade for review in finale.reviews},
        leavers=list(finale.leavers),
    )
    company.finales = [*company.finales, replace(finale, because=event)][-KEPT:]
    for person in world.people.values():
        stress.add(person, "personal", strain, event)
    with world.following(event):
        _carry_out(world, finale)


def _carry_out(world: World, finale: Finale) -> None:
    if finale.result in ("thrive", "bought"):
        _reopen_posts(world)
    if finale.result == "thrive":
        _promote_the_best(world, finale)
    for person in (world.people[id] for id in finale.leavers if finale.result == "shrink"):
        notice.give_notice(world, person, "laid_off")
        remember(world, person, what := Happening("laid_off", person.id), "hurt")
        stress.add(person, "personal", 15, world.log("outlook", what))


def _promote_the_best(world: World, finale: Finale) -> None:
    """Of those with an outstanding review who can still rise, and are staying."""
    for person in (world.people[review.who] for review in finale.reviews if review.grade == "outstanding"):
        if person.notice is None and (rank := staffing.next_rank(world, person)):
            staffing.queue(world, Promote(id=person.id, rank=rank, role=person.persona.role, reason="earned"))
            return


def _to_cut(world: World) -> list[Person]:
    """Those with the worst reviews, but last of all anyone whose role nobody else has."""
    staying = [person for person in world.people.values() if person.notice is None]
    roles = [person.persona.role for person in staying]
    worst_first = (world.people[review.who] for review in reversed(reviews.of_all(world)))
    able = [person for person in worst_first if notice.may_leave(world, person)]
    able.sort(key=lambda person: roles.count(person.persona.role) == 1)
    return able[: max(0, min(len(staying) - SMALLEST, max(1, len(staying) // CUT_ONE_IN)))]


def _reopen_posts(world: World) -> None:
    for wait, post in enumerate(world.company.cut_posts, 1):
        day = world.day + 2 * wait
        world.storyline.vacancies.append(Vacancy(role=post.role, rank=post.rank, day=day, because=world.because))
    world.company.cut_posts = []


def _speaker(world: World) -> Person:
    return max(world.present() or world.people.values(), key=lambda p: (world.is_lead(p), world.level(p)))


def _announce(world: World, news: Happening) -> None:
    if (speaker := _speaker(world)).tile:
        speaker.muse("finale.news", "duty", story=news, topic=news.text)


def _react(world: World, finale: Finale) -> None:
    """From one who has to go, and one who does not."""
    listeners = [person for person in world.present() if person is not _speaker(world)]
    for leaving in (True, False):
        if among := [person for person in listeners if (person.id in finale.leavers) == leaving]:
            news, tags = finale.what, ("to_me",) * leaving
            world.dice.pick(among, "reacts").muse("finale.react", "occasion", story=news, topic=news.text, tags=tags)
