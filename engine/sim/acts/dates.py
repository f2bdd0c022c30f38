"""Talk that the calendar brings: the weekend just past, and whatever is on everyone's mind today."""

from functools import lru_cache

from engine.sim.acts.act import Act, Outcome, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base import calendar, clock
from engine.sim.base.text import Text
from engine.sim.base.weather import weather_of
from engine.sim.company import ledger
from engine.sim.person import weekends
from engine.sim.state.world import World
from engine.sim.vocab.routine import Pastime

WEEKEND_GAP = 50 * clock.MINUTE  # between one person's weekend and the next's
# What a day may give people to talk about. A line asks for one with the tag `talk_of=`.
SUBJECTS = {
    "friday": Text("the coming weekend", "다가오는 주말"),
    "payday": Text("payday, which is today", "오늘 들어온 월급"),
    "year_end": Text("Christmas, which is this weekend", "이번 주말인 크리스마스"),
    "new_year": Text("the new year, which begins this weekend", "이번 주말에 시작되는 새해"),
    "seollal": Text("the coming Lunar New Year", "다가오는 설"),
    "golden_week": Text("the coming May holidays", "다가오는 황금연휴"),
    "summer_break": Text("the coming summer break", "다가오는 여름휴가"),
    "chuseok": Text("the coming Chuseok holiday", "다가오는 추석"),
    "snow": Text("the snow", "눈"),
    "frost": Text("the bitter cold", "한파"),
    "blossom": Text("the cherry blossom", "벚꽃"),
    "dust": Text("the yellow dust", "황사"),
    "rain": Text("the rain", "비"),
    "heat": Text("the heat", "폭염"),
    "leaves": Text("the autumn leaves", "단풍"),
    "broke": Text("how short money is at work", "빠듯한 직장 사정"),
    "flush": Text("how much money there is at work", "넉넉해진 직장 사정"),
    "setback": Text("the project that failed", "실패한 프로젝트"),
}
PASTIMES: dict[Pastime, Text] = {
    "bed": Text("sleeping", "잠"),
    "errands": Text("errands", "밀린 볼일"),
    "work": Text("work", "일"),
    "holiday": Text("the holiday", "연휴"),
}


def hobby_tag(hobby: Text) -> str:
    return f"hobby={'_'.join(hobby.en.lower().split())}"


def _weekend(p: Pair) -> Urge | None:
    world = p.world
    if calendar.date_of(world.day).weekday != "monday" or p.feud or world.since("weekend") < WEEKEND_GAP:
        return None
    pastime, hobby = weekends.just_past(world, p.me)
    tag = hobby_tag(hobby) if hobby else f"after={calendar.holiday_after(world.day - 1)}"
    tags = (f"spent={pastime}", *[tag] * (pastime in ("hobby", "holiday")))
    return p.wants(occasion=1.05, likes=0.2 * p.liking).about(topic=hobby or PASTIMES[pastime], tags=tags)


@lru_cache(maxsize=4)
def _dated_subjects(seed: int, day: int) -> tuple[str | None, str | None]:
    """The morning's and the afternoon's. Weather is news only on the day that it turns."""
    weather, holiday = weather_of(seed, day), calendar.holiday_near(day)
    turned = weather != "fair" and weather not in (weather_of(seed, day - 1), weather_of(seed, day - 2))
    morning = "payday" if calendar.is_payday(day) else weather if turned else None
    weekday = calendar.date_of(day).weekday
    return morning, holiday if holiday and weekday != "thursday" else "friday" if weekday == "friday" else None


def subject_now(world: World) -> str | None:
    morning, afternoon = _dated_subjects(world.seed, world.day)
    if world.minute >= clock.AFTERNOON:
        return afternoon
    weekday = calendar.date_of(world.day).weekday
    if morning is None and weekday == "tuesday" and ledger.setback(world):
        return "setback"
    if morning is None and weekday == "thursday" and calendar.weeks_between(1, world.day) % 2 == 0:
        return "broke" if ledger.short_of_money(world) else "flush" if ledger.flush(world) else None
    return morning


def _of_the_day(p: Pair) -> Urge | None:
    world = p.world
    began = clock.AFTERNOON if world.minute >= clock.AFTERNOON else clock.OPENING
    if world.since("of_the_day") <= (world.minute - began + 1) * clock.MINUTE or p.feud:
        return None
    if (subject := subject_now(world)) is None:
        return None
    failure = world.company.failure
    topic = failure.name if failure and subject == "setback" else SUBJECTS[subject]
    return p.wants(occasion=1.05, likes=0.2 * p.liking).about(topic=topic, tags=(f"talk_of={subject}",))


ACTS = (
    Act("weekend", "tells {you} one thing that happened at the weekend, which went on {topic}", _weekend, {
        "reply": Outcome("asks about it", lambda p: why(whim=1), ("happy", "amused"), "chatted",
                         close="answers that"),
    }, channels=("say",), phases=("arrival", "morning", "lunch"), rest=clock.DAY, plannable=False, face="happy"),
    Act("of_the_day", "chats to {you} about {topic}", _of_the_day, {
        "reply": Outcome("comments on it", lambda p: why(whim=1), ("amused", "amused"), "chatted",
                         close="quips about that"),
    }, channels=("say",), phases=("arrival", "morning", "lunch", "afternoon"), rest=clock.DAY, plannable=False,
       spontaneous=True),
)  # fmt: skip
