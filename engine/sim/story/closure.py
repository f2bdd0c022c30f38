"""The company closes. Some of the staff start again together, and an epilogue says what became of the rest."""

from collections import Counter
from dataclasses import replace

from engine.sim.base.text import Text
from engine.sim.company import ledger, notice, staffing
from engine.sim.person import ambitions, bonds, stress
from engine.sim.person.remembering import remember
from engine.sim.social import facts
from engine.sim.state.company import STARTING_MONEY, UNKNOWN, Finale
from engine.sim.state.person import Person
from engine.sim.state.staff import Depart, Promote
from engine.sim.state.thread import Vacancy
from engine.sim.state.world import World
from engine.sim.vocab.ambitions import Ambition
from engine.sim.vocab.happenings import Happening

STAYING = 0.6  # share of the staff
HIRING_GAP = 4  # workdays between one newcomer and the next
NAMES = (
    Text("Second Wind", "세컨드윈드"),
    Text("Rooftop & Co.", "옥탑상회"),
    Text("Phoenix Works", "불사조공작소"),
    Text("Plan B", "플랜비"),
)
# What becomes of someone, by what they were after. Each is a story as in stories.toml, and {text} is their hobby.
FATES: dict[Ambition, tuple[Text, ...]] = {
    "promotion": (
        Text("{who} was running a department at a rival firm within the year, and still used the old mug",
             "{who:이} 1년도 안 돼 경쟁사 부서장이 됐고, 머그잔은 쓰던 걸 가져갔"),
        Text("{who} finally got the title, at a company of two", "{who:이} 직원 둘인 회사에서 마침내 그 직함을 달았"),
    ),
    "recognition": (
        Text("{who} gave a talk on what went wrong, and it was the best attended of the conference",
             "{who:이} 실패담으로 강연을 했고, 그날 가장 긴 박수를 받았"),
        Text("{who} was hired by an old client, who had noticed all along who did the work",
             "{who:이} 누가 일을 다 하는지 지켜봐 온 옛 거래처에 스카우트됐"),
    ),
    "security": (
        Text("{who} passed the civil service exam at the second try, and slept through the night",
             "{who:이} 두 번 만에 공무원 시험에 붙고 나서야 푹 잤"),
        Text("{who} joined a firm that had made the same soy sauce since 1946",
             "{who:이} 1946년부터 같은 간장만 만들어 온 회사에 들어갔"),
    ),
    "love": (
        Text("{who} met someone in the queue at the job centre, and never did get called",
             "{who:이} 고용센터 대기 줄에서 누군가를 만나 번호가 불리는 것도 놓쳤"),
        Text("{who} moved to Busan, and would say only that it was not for work",
             "{who:이} 일 때문은 아니라는 말만 남기고 부산으로 이사했"),
    ),
    "belonging": (
        Text("{who} kept the old group chat alive, and never missed a birthday",
             "{who:이} 옛 단톡방을 끝까지 지키며 누구의 생일도 빠뜨리지 않았"),
        Text("{who} opened a café near the old office, where former colleagues never got a bill",
             "{who:이} 옛 사무실 근처에 카페를 열었고, 옛 동료에게는 돈을 받지 않았"),
    ),
    "ease": (
        Text("{who} took a month off for {text}, and was last heard of in the eleventh month",
             "{who:이} 딱 한 달만 {text}에 쓰겠다더니 열한 달을 채웠"),
        Text("{who} found a job where nobody was sure what it involved, and kept it for years",
             "{who:이} 무슨 일을 하는지 아무도 모르는 자리를 찾아 오래오래 다녔"),
    ),
    "escape": (
        Text("{who} started a channel about {text}, and it very nearly paid the rent",
             "{who:이} {text} 채널을 열어 월세를 거의 벌 뻔했"),
        Text("{who} went to Jeju for a week, and sent for the furniture",
             "{who:이} 일주일만 있겠다며 제주에 내려가서는 짐을 부쳐 달라고 했"),
    ),
}  # fmt: skip


def possible(world: World) -> bool:
    staying = sum(person.notice is None for person in world.people.values())
    return world.workplace.commercial and bool(world.office.turnover) and staying > notice.SMALLEST


def with_epilogue(world: World, finale: Finale) -> Finale:
    """The best liked of the staff starts again, with those who are fondest of them. One of each role goes first."""
    willing = [person for person in world.people.values() if person.notice is None]
    founder = max(willing, key=lambda p: sum(other.bonds[p.id].affinity for other in willing if other is not p))
    crew = [founder]

    def keenness(person: Person) -> float:
        needed = all(person.persona.role != other.persona.role for other in crew)
        return person.bonds[founder.id].affinity + 15 * needed - 15 * (ambitions.of(world, person) == "security")

    while len(crew) < max(notice.SMALLEST, round(STAYING * len(willing))):
        crew.append(max((person for person in willing if person not in crew), key=keenness))
    name = world.dice.pick([name for name in NAMES if name != world.office.name], "new name")
    leavers = [person for person in world.people.values() if person not in crew]
    told: Counter[Text] = Counter()
    fates = []
    for person in leavers:
        hobby = person.persona.topics[0] if person.persona.topics else Text("travel", "여행")
        fate = min(FATES[ambitions.of(world, person)], key=lambda f: told[f] + world.dice.roll("fate", person.id, f.en))
        told[fate] += 1
        fates.append(Happening("tale", person.id, text=hobby, told=fate))
    beginning = Happening("started_again", founder.id, text=name)
    return replace(finale, leavers=tuple(person.id for person in leavers), epilogue=(beginning, *fates))


def start_again(world: World, finale: Finale) -> None:
    """On the last night. If the player has turned turnover off since, or edited the crew away, everyone stays."""
    beginning, *fates = finale.epilogue
    leavers = [world.people[id] for id in finale.leavers if id in world.people]
    if not world.office.turnover or len(world.people) - len(leavers) < staffing.FEWEST:
        leavers = []
    staffing.queue(world, *(Depart(id=person.id, reason="closure") for person in leavers))
    staffing.settle(world)
    for fate in fates:
        if fate.who in world.former:
            world.log("epilogue", fate)
    founder = world.people.get(beginning.who or "")
    lead = next((person.persona for person in leavers if world.is_lead(person)), None)
    posts = [person.persona for person in leavers if not world.is_lead(person)]
    if founder and lead and not world.lead():
        posts.insert(0, founder.persona)
        staffing.queue(world, Promote(id=founder.id, rank=lead.rank, role=lead.role, reason="earned"))
        staffing.settle(world)
    for wait, post in enumerate(posts, 1):
        day = world.day + HIRING_GAP * wait
        world.storyline.vacancies.append(Vacancy(role=post.role, rank=post.rank, day=day, because=world.because))
    _clean_slate(world, beginning.text)
    for person in world.people.values():
        stress.relieve(person, person.stress / 2)
        remember(world, person, beginning, "proud")
        for other in person.bonds:
            bonds.nudge(world, person, other, 5)
    world.log("epilogue", beginning)


def _clean_slate(world: World, name: Text) -> None:
    old, company, project = world.office.name, world.company, world.project
    story = Text(f"A fresh start by what was left of {old.en}.", f"{old.ko}에서 남은 사람들이 다시 차린 회사.")
    world.office = replace(world.office, name=name, company=story)
    ledger.change(world, 1.5 * STARTING_MONEY["tight"] - company.money, UNKNOWN - company.reputation)
    company.owner, company.failure, company.cut_posts = Text(), None, []
    # The old company's project ends with it, and nobody goes back for it.
    project.outcome, project.salvage = project.outcome or "failed", True
    for task in project.tasks:
        task.owner = None
    for fact in list(world.facts.values()):
        if fact.at is not None and fact.at > world.tick:
            facts.forget(world, fact.id)
