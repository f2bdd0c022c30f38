"""Who has earned which of the season's awards, and what winning or just missing one does to them."""

from engine.sim.base.text import Text
from engine.sim.person import bonds, stress
from engine.sim.person.remembering import remember
from engine.sim.state.company import Prize
from engine.sim.state.world import World
from engine.sim.vocab.awards import AWARDS
from engine.sim.vocab.happenings import Happening

PRIZES = 4
FOR_EVERY = 2  # people, at most one prize


def standings(world: World) -> list[Prize]:
    """As they would be given now: work first, then whatever stands out most. Nobody gets two."""
    company = world.company
    last_time = {prize.award for finale in company.finales[-1:] for prize in finale.prizes}
    claims: dict[Prize, float] = {}
    for award, about in AWARDS.items():
        counts = {id: company.times(id, *about.deeds) for id in world.people}
        most = max(counts.values())
        for id in (id for id, count in counts.items() if count == most >= about.least):
            edge = most / (sum(counts.values()) / len(counts) + about.least)
            claims[Prize(award=award, who=id, count=most)] = (
                edge + 9 * (award == "workhorse") - 3 * (award in last_time)
            )
    prizes = list(company.prizes)
    for claim in sorted(claims, key=lambda claim: -claims[claim]):
        if all(claim.who != prize.who and claim.award != prize.award for prize in prizes):
            prizes.append(claim)
    return prizes[: max(len(company.prizes), min(PRIZES, len(world.people) // FOR_EVERY))]


def citation(prize: Prize) -> Text:
    wording = AWARDS[prize.award].citation
    return Text(wording.en.format(n=prize.count), wording.ko.format(n=prize.count))


def give_next(world: World) -> None:
    for prize in standings(world)[len(world.company.prizes) :][:1]:
        about, winner, cited = AWARDS[prize.award], world.people[prize.who], citation(prize)
        text = Text(f"{about.name.en}, for {cited.en}", f"‘{cited.ko}’ 기록으로 {about.name.ko}")
        what = Happening("awarded", winner.id, text=text)
        world.company.prizes.append(prize)
        remember(world, winner, what, "proud" if about.honour else "embarrassed")
        if winner.tile:
            winner.muse("finale.award", "occasion", story=what, topic=about.name, tags=(f"award={prize.award}",))
        deeds = world.company.last_times(winner.id, *about.deeds)
        with world.following(world.log("award", what, because=deeds, award=prize.award, count=prize.count)):
            stress.add(winner, "criticism", -10 if about.honour else 5, world.because)
            if about.honour:
                _disappoint_runner_up(world, prize, what)


def _disappoint_runner_up(world: World, prize: Prize, what: Happening) -> None:
    counts = {id: world.company.times(id, *AWARDS[prize.award].deeds) for id in world.people if id != prize.who}
    second = world.people[max(counts, key=counts.__getitem__)]
    if counts[second.id] >= 0.7 * prize.count and (
        second.has("ambitious") or second.has("proud") or second.has("impress")
    ):
        bonds.nudge(world, second, prize.who, -6)
        remember(world, second, what, "jealous")
        if second.tile:
            second.muse("finale.passed_over", "jealousy", other=prize.who, topic=AWARDS[prize.award].name)
