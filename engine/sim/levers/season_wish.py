"""The player pins one wish for the season. It changes nobody's mind, and the finale says whether it came true."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import permutations
from typing import ClassVar, NamedTuple

from engine.sim.base import calendar, clock
from engine.sim.base.text import BadInput, Text
from engine.sim.company import occasions
from engine.sim.levers.move import PlayerMove, Someone, employee, refuse
from engine.sim.social import romance
from engine.sim.state.hand import SeasonWish
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.story import seasons
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.levers import WishId

FRIENDS = 60  # affinity, both ways
LAST_DAYS = 3  # of a season, when it is too late to wish
WORKED_LATE = clock.HOME_TIME + 30  # overtime that has been called off by then does not count


class Hope(NamedTuple):
    people: int
    words: Text  # the Korean takes 기
    holds: Callable[[World, SeasonWish], bool]
    already: bool = True  # there is no point in it if it holds already


def _staying(world: World, wish: SeasonWish) -> list[Person]:
    """Those that it is about, or nobody if one has gone or is going."""
    here = [world.people[id] for id in wish.people if id in world.people and not world.people[id].notice]
    return here if len(here) == len(wish.people) else []


def _both_ways(holds: Callable[[Person, str], bool]) -> Callable[[World, SeasonWish], bool]:
    def both(world: World, wish: SeasonWish) -> bool:
        here = world.people.keys() >= set(wish.people)
        return here and all(holds(world.people[a], b) for a, b in permutations(set(wish.people), 2))

    return both


HOPES: dict[WishId, Hope] = {
    "stays": Hope(1, Text("{who} stays", "{who:이} 떠나지 않기"), lambda w, wish: bool(_staying(w, wish)), False),
    "leaves": Hope(1, Text("{who} leaves", "{who:이} 떠나기"), lambda w, wish: not _staying(w, wish)),
    "promoted": Hope(
        1,
        Text("{who} is promoted", "{who:이} 승진하기"),
        lambda w, wish: any(w.level(person) > wish.level for person in _staying(w, wish)),
    ),
    "couple": Hope(
        2,
        Text("{who} and {whom} get together", "{who:과} {whom:이} 사귀기"),
        _both_ways(lambda person, other: person.bonds[other].state in DATING),
    ),
    "friends": Hope(
        2,
        Text("{who} and {whom} become friends", "{who:과} {whom:이} 친해지기"),
        _both_ways(lambda person, other: person.bonds[other].affinity >= FRIENDS),
    ),
    "no_overtime": Hope(
        0,
        Text("no more overtime after today", "내일부터 야근 없기"),
        lambda w, wish: clock.day_of(w.last.get("worked_late", clock.LONG_AGO)) <= clock.day_of(wish.tick),
        False,
    ),
    "thrive": Hope(
        0,
        Text("a good season for everyone here", "좋은 성적으로 분기 마치기"),
        lambda w, wish: (finale := seasons.just_ended(w)) is not None and finale.result == "thrive",
    ),
}
FRAMES: dict[bool | None, tuple[Kind, Text]] = {
    None: ("wished", Text("you made a wish: {}", "이번 분기의 소원으로 ‘{}’를 빌었")),
    True: ("wish_granted", Text("your wish came true: {}", "‘{}’라는 소원이 이루어졌")),
    False: ("wish_denied", Text("your wish did not come true: {}", "‘{}’라는 소원은 이루어지지 않았")),
}


@dataclass(frozen=True, slots=True)
class PinWish(PlayerMove):
    wish: WishId
    to: Someone | None = None
    target: Someone | None = None

    do = "wish"
    logs: ClassVar = {"wish": About("feed", "sparkle", by_player=True)}

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(id for id in (self.to, self.target) if id)

    def flaw(self) -> Text | None:
        if self.wish not in HOPES:
            known = ", ".join(HOPES)
            return Text(f"There is no such wish. Choose one of: {known}.", f"없는 소원이에요. 쓸 수 있는 것: {known}.")
        wanted = HOPES[self.wish].people
        if len(set(self.people)) == len(self.people) == wanted:
            return None
        en = (
            "nobody: leave out `to` and `target`",
            "one person: give `to` alone",
            "two people: give `to` and `target`",
        )
        ko = ("`to`와 `target`을 빼", "`to`에 한 사람만 적어", "`to`와 `target`에 서로 다른 두 사람을 적어")
        return Text(f"The wish “{self.wish}” names {en[wanted]}.", f"“{self.wish}” 소원은 {ko[wanted]} 주세요.")

    def make(self, world: World) -> None:
        refuse(self.flaw() or too_late(world))
        levels = [world.level(employee(world, id)) for id in self.people]
        wish = SeasonWish(wish=self.wish, people=self.people, tick=world.tick, level=max(levels, default=0))
        if HOPES[self.wish].already and HOPES[self.wish].holds(world, wish):
            raise BadInput(
                "That is so already. Wish for something else.", "이미 이루어진 일이에요. 다른 소원을 빌어 주세요."
            )
        refuse(self._hopeless(world))
        self.log(world, "wish", in_words(wish), *wish.people, wish=wish.wish)
        world.hand.wishes = [*world.hand.wishes, replace(wish, because=world.because)][-seasons.KEPT :]

    def _hopeless(self, world: World) -> Text | None:
        """A season's only wish is not to be spent on two whom the office's definition keeps apart."""
        if self.wish != "couple":
            return None
        a, b = (world.people[id] for id in self.people)
        for one, other in ((a, b), (b, a)):
            if not (world.office.romance and (romance.taken(one) or romance.possible(world, one, other))):
                who, whom = one.persona.name, other.persona.name
                return Text(
                    f"{who.en} could never fall for {whom.en}. Choose another pair.",
                    f"{who.ko} 님은 {whom.ko} 님을 연애 상대로 보지 않아요. 다른 둘을 골라 주세요.",
                )
        return None


def of_season(world: World, season: int) -> SeasonWish | None:
    return next((w for w in world.hand.wishes if calendar.date_of(clock.day_of(w.tick)).season_number == season), None)


def pinned(world: World) -> SeasonWish | None:
    return of_season(world, calendar.date_of(world.day).season_number)


def too_late(world: World) -> Text | None:
    if pinned(world):
        return Text(
            "You have pinned this season's wish. You can pin another next season.",
            "이번 분기의 소원은 이미 빌었어요. 다음 분기에 다시 빌 수 있어요.",
        )
    if seasons.days_left(world) < LAST_DAYS:
        return Text(
            "This season is nearly over. Pin your wish when the next one begins.",
            "이번 분기가 거의 끝났어요. 다음 분기가 시작되면 빌어 주세요.",
        )
    return None


def in_words(wish: SeasonWish) -> Happening:
    words, (kind, frame) = HOPES[wish.wish].words, FRAMES[wish.came_true]
    who, whom = (*wish.people, None, None)[:2]
    return Happening(kind, who, whom, told=Text(frame.en.format(words.en), frame.ko.format(words.ko)))


def watch(world: World) -> None:
    """Each minute."""
    if world.minute == WORKED_LATE and occasions.overtime_tonight(world):
        world.last["worked_late"] = world.tick
    if world.minute == seasons.RESULT_AT + 15 and seasons.just_ended(world) and (wish := pinned(world)):
        wish = world.hand.wishes[-1] = replace(wish, came_true=HOPES[wish.wish].holds(world, wish))
        world.log("wish_answered", in_words(wish), because=wish.because, wish=wish.wish, came_true=wish.came_true)
