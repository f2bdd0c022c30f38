"""The player nudges someone, who weighs it, and then does it or thinks aloud why not."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from engine.sim.acts import ACTS
from engine.sim.acts.pair import Pair
from engine.sim.base import clock
from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.company import overtime
from engine.sim.levers import resolves, scruples
from engine.sim.levers.move import PlayerMove, Someone, at_work, employee, refuse
from engine.sim.person import stress
from engine.sim.state.hand import MAX_NUDGES
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.talk import musings
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.levers import BALKS, Balk, NudgeId

REFILLS = (clock.OPENING, clock.AFTERNOON)
STEEPNESS = 1.5  # of the chance that it is taken, by the score
LEAST, MOST = 0.04, 0.97
UNTHINKABLE = -0.5  # the score below which not even the least chance is left
GRATES = -0.1  # the score below which it is against their nature
STRAIN = (5, 12)  # the stress of that, least and most
MOOT: tuple[Balk, ...] = ("just_did", "no_secret")  # there is nothing to struggle with


class Prompting(NamedTuple):
    en: str  # after "to"
    ko: str  # a stem that takes 기로 and 려다
    take: Callable[[World, Move], None] = resolves.intend
    target: Literal["needed", "optional", "none"] = "needed"


PROMPTINGS: dict[NudgeId, Prompting] = {
    "praise": Prompting("praise {whom}", "{whom:을} 칭찬하"),
    "comfort": Prompting("look in on {whom}", "{whom:을} 위로하"),
    "apologise": Prompting("apologise to {whom}", "{whom:한테} 사과하"),
    "confront": Prompting("have it out with {whom}", "{whom:한테} 따지"),
    "flirt": Prompting("flirt with {whom}", "{whom:한테} 마음을 내비치", resolves.court),
    "confess": Prompting("confess to {whom}", "{whom:한테} 고백하", resolves.declare),
    "keep_quiet": Prompting("keep quiet", "입을 다물", resolves.keep_quiet, "optional"),
    "refuse_overtime": Prompting("say no to overtime", "야근을 그만하", resolves.refuse_overtime, "none"),
    "go_home": Prompting("go home", "집에 가", resolves.go_home, "none"),
    "file_complaint": Prompting("file a complaint against {whom}", "{whom:을} 신고하", resolves.file_complaint),
}


@dataclass(frozen=True, slots=True)
class Nudge(PlayerMove):
    to: Someone
    act: NudgeId
    target: Someone | None = None

    do = "nudge"
    logs: ClassVar = {"nudge": About("feed", "idea", over="first", inward=True, by_player=True)}

    def flaw(self) -> Text | None:
        if self.act not in PROMPTINGS:
            known = ", ".join(PROMPTINGS)
            return Text(f"There is no such nudge. Choose one of: {known}.", f"없는 행동이에요. 쓸 수 있는 것: {known}.")
        if self.target == self.to:
            return Text(
                "`target` is the person who is nudged. Name a colleague of theirs.",
                "`target`이 본인이에요. 다른 동료를 적어 주세요.",
            )
        if self.target is None and PROMPTINGS[self.act].target == "needed":
            return Text(
                f"“{self.act}” is done to someone. Name them in `target`.",
                f"“{self.act}”에는 상대가 필요해요. `target`에 적어 주세요.",
            )
        return None

    def make(self, world: World) -> None:
        refuse(self.flaw())
        person = at_work(world, self.to)
        pair = self.pair(world)
        refuse(closed_to(world, self.act) or spent(world))
        world.hand.nudges -= 1
        weighing = scruples.weigh(self.act, pair)
        # By the day, so that asking twice gets the same answer.
        taken = Dice(world.seed, world.day).roll("nudge", self.to, self.act, pair.you.id) < chance(
            world, pair, self.act
        )
        grates = weighing.score < GRATES and weighing.balk not in MOOT
        self._answer(world, person, None if taken else weighing.balk, grates)
        if grates:
            stress.add(person, "personal", min(STRAIN[1], STRAIN[0] - 6 * weighing.score), world.because)
        if taken:
            PROMPTINGS[self.act].take(world, pair.move)

    def pair(self, world: World) -> Pair:
        """A nudge that is done to nobody is weighed with whoever may keep them late in mind."""
        person = employee(world, self.to)
        others = (other for other in world.people.values() if other is not person)
        named = employee(world, self.target) if self.target else None
        if named is None or PROMPTINGS[self.act].target == "none":
            named = max(others, key=lambda other: overtime.may_call(world, other))
        other = self.target if PROMPTINGS[self.act].target == "optional" else None
        return Pair(world, person, named, Move(self.act, self.to, named.id, "idea", other, by="player"))

    def _answer(self, world: World, person: Person, balk: Balk | None, grates: bool) -> None:
        prompting = PROMPTINGS[self.act]
        target = None if prompting.target == "none" else self.target
        told = Text(f"{{who}} resolved to {prompting.en}", f"{{who:이}} {prompting.ko}기로 마음먹었")
        if balk:
            told = Text(f"{{who}} shook off an urge to {prompting.en}", f"{{who:이}} {prompting.ko}려다 말았")
        what = Happening("was_nudged", person.id, target, told=told)
        fields = {"act": self.act, "target": target, "taken": not balk, "balk": balk, "against_nature": grates}
        self.log(world, "nudge", what, *what.people, **fields)
        tags = (f"nudge={self.act}", *[f"balk={balk}"] * bool(balk), *["grates"] * grates)
        tags += ("again",) * (self.act in person.lately)
        cue, reason = ("nudge.no", BALKS[balk]) if balk else ("nudge.yes", "idea")
        musings.think_aloud(world, person, [Move(cue, person.id, target or person.id, reason, target, tags=tags)])


def chance(world: World, pair: Pair, nudge: NudgeId) -> float:
    weighing = scruples.weigh(nudge, pair)
    return 0.0 if weighing.score < UNTHINKABLE else min(MOST, max(LEAST, 0.5 + STEEPNESS * weighing.score))


def closed_to(world: World, nudge: NudgeId) -> Text | None:
    """Why nobody in this office can be nudged so."""
    if nudge in ACTS and ACTS[nudge].romantic and not world.office.romance:
        return Text(
            "Romance is switched off in this office. Switch it on in the editor.",
            "이 사무실은 연애가 꺼져 있어요. 편집기에서 켜 주세요.",
        )
    return resolves.obstacle(world, nudge)


def spent(world: World) -> Text | None:
    if world.hand.nudges:
        return None
    return Text(
        "You have no nudges left. You get one each morning, and one after lunch.",
        "남은 횟수가 없어요. 아침과 점심 뒤에 한 번씩 생겨요.",
    )


def next_refill(world: World) -> int | None:
    """The minute, if one is still to come today."""
    return next((minute for minute in REFILLS if minute > world.minute), None)


def refill(world: World) -> None:
    if world.minute in REFILLS:
        world.hand.nudges = min(MAX_NUDGES, world.hand.nudges + 1)
