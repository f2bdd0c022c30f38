"""Acts about the work: asking, chasing, assigning, blaming, and the lead's announcements."""

from engine.sim.acts.act import WORKING, Act, Outcome, Scores, why
from engine.sim.acts.pair import STILL_SMARTING, Pair, Urge
from engine.sim.base.clock import DAY, HOUR
from engine.sim.company import occasions, overtime, reviews, work
from engine.sim.state.memory import Memory
from engine.sim.state.world import Task
from engine.sim.vocab.qualities import PersonType
from engine.sim.vocab.subjects import IDEAS, matter_of

BLAMED_WITHIN = 2  # days of a mistake
MOST_BLAMINGS = 2  # of one person for one mistake, in that time


def _task(p: Pair) -> Task | None:
    return work.task_by_id(p.world, p.move.task)


def _can_do(p: Pair) -> bool:
    task = _task(p)
    return task is not None and task.tool in p.world.tools(p.me)


def _ask_favour(p: Pair) -> Urge | None:
    tasks = work.tasks_of(p.world, p.me)
    if not tasks or p.sore:
        return None
    put_off = max(p.put_off("refused"), p.put_off("redirected"))
    if put_off > STILL_SMARTING:
        return None
    task = tasks[-1]
    able = task.tool in p.world.tools(p.you)
    expert = None if able else work.best_holder(p.world, task.tool, besides=p.me.id)
    if not able and (expert is None or p.to_boss):
        return None
    # Anyone can see on the board who has their hands full.
    urge = p.wants(busy=0.2 * (p.load - able * len(work.tasks_of(p.world, p.you))), deadline=0.25 * p.pressure,
                   duty=0.45 if able else -0.1,
                   character=0.2 * p.am("slacker", "coast"), insight=0.2 * p.concluded("trusts", "ally"),
                   memory=-put_off, grudge=-0.5 * p.grudge, likes=0.6 * min(0, p.liking))  # fmt: skip
    earlier = p.by_you(("refused",), 12) or p.between_us(("helped",), 12)
    return urge.about(task=task.id, other=expert and expert.id).recalling(earlier)


def _willing(p: Pair) -> Scores | None:
    if not _can_do(p):
        return None
    # A no is soon forgotten by whoever said it, but the asker may remind them.
    refusals = (p.move.story, *(m.what for m in p.recent(("refused",), 12)))
    said_no = any(what and what.kind == "refused" and what.people == (p.me.id, p.you.id) for what in refusals)
    return why(likes=0.45 + 0.2 * p.liking, duty=0.2, gratitude=0.15 * p.debt, rank=0.1 * p.junior,
               guilt=0.4 * said_no,
               character=0.08 * p.am("kind", "socialite", "mz_newbie"),
               insight=0.1 * p.concluded("trusts"))  # fmt: skip


def _unwilling(p: Pair) -> Scores | None:
    if not _can_do(p):
        return None
    # Someone who always says yes tires of it, and of the same asker sooner.
    done = (m for m in p.recent(("helped",), 5) if m.what.who == p.me.id)
    favours = sum(m.times * (1 if m.what.whom == p.you.id else 0.7) for m in done)
    return why(busy=0.28 + 0.12 * p.load, stress=0.45 * p.strain, grudge=0.5 * p.grudge, memory=0.26 * min(favours, 4),
               character=0.1 * p.am("slacker", "blunt"), insight=0.25 * p.concluded("wary", "enemy"))  # fmt: skip


def _check_progress(p: Pair) -> Urge | None:
    tasks = work.tasks_of(p.world, p.you)
    if not tasks or p.to_boss:
        return None
    urge = p.wants(duty=0.35, deadline=0.6 * p.pressure).about(task=tasks[0].id)
    earlier = p.by_me(("chased", "assigned"), 3)
    return urge.recalling(earlier if earlier and earlier.what.text == tasks[0].name else None)


def _assign(p: Pair) -> Urge | None:
    """Moves a task from someone who has several to someone who has fewer."""
    for task in p.world.project.tasks:
        if task.owner and task.owner not in (p.you.id, p.me.id) and task.tool in p.world.tools(p.you):
            spare = len(work.tasks_of(p.world, p.world.people[task.owner])) - len(work.tasks_of(p.world, p.you))
            if spare > 0 and not p.to_boss and p.put_off("refused") <= STILL_SMARTING:
                return p.wants(duty=0.3 * spare, deadline=0.3 * p.pressure).about(task=task.id, other=task.owner)
    return None


def _hand_over(p: Pair) -> Urge | None:
    memory = p.by_me(("handed_over",), 0.7)
    task = memory and work.task_named(p.world, memory.what.text)
    if not task or task.owner != p.you.id:
        return None
    return p.wants(duty=0.95).about(task=task.id).recalling(memory)


def _times_blamed(p: Pair, slip: Memory) -> int:
    """By anyone. Whoever comes too late still has it to tease, moan or gossip about."""
    mistake, since = matter_of(slip.what), p.world.tick - BLAMED_WITHIN * DAY
    blamings = (m for m in p.you.memories if m.what.kind == "blamed" and m.what.whom == p.you.id and m.tick >= since)
    return sum(m.times for m in blamings if m.what.particular("mistake") == mistake)


def _blame(p: Pair) -> Urge | None:
    memory = p.of_you(("botched",), BLAMED_WITHIN)
    if memory is None or p.to_boss or _times_blamed(p, memory) >= MOST_BLAMINGS:
        return None
    urge = p.wants(memory=0.25, deadline=0.4 * p.pressure, stress=0.3 * p.strain, dislikes=-0.5 * p.liking,
                   character=0.25 * p.am("blunt", "hot_tempered", "instigate"))  # fmt: skip
    return urge.recalling(memory)


def _take_credit(p: Pair) -> Urge | None:
    memory = p.by_you(("helped", "handed_over"), 3)
    if memory is None or not p.am("ambitious", "impress", "instigate"):
        return None
    urge = p.wants(character=0.2 + 0.25 * p.am("ambitious", "impress", "instigate"), dislikes=-0.5 * p.liking,
                   occasion=0.3 * (p.me.action.activity == "meeting"))  # fmt: skip
    return urge.about(memory=memory.id, topic=memory.what.text)


def _overtime(p: Pair) -> Urge | None:
    world = p.world
    if work.lag(world) < 0.1 or world.minute > 17 * 60 or occasions.overtime_tonight(world) or overtime.is_off(world):
        return None
    # A team that has just stayed late is asked again only in real need.
    sore = max(0.0, 1 - world.since("overtime") / (5 * DAY))
    return p.wants(deadline=min(2.2, 6 * work.lag(world) + p.pressure - 0.5), concern=-4 * sore)


def _weary(p: Pair) -> float:
    """How much of an earlier overtime they still feel."""
    memory = p.any_memory(("overtime",), 14)
    return memory.weight(p.world.tick) / 5 if memory else 0.0


def _as(kind: PersonType, p: Pair) -> Scores | None:
    return why(character=2) if p.am(kind) else None


def _meeting(p: Pair) -> Urge | None:
    if p.world.since("call_meeting") < 1.3 * DAY or not occasions.meeting_room_free(p.world):
        return None
    return p.wants(duty=0.55, deadline=0.3 * p.pressure)


def _review(p: Pair) -> Urge | None:
    if (
        not occasions.review_season(p.world)
        or not p.boss
        or p.to_boss
        or reviews.held(p.world, p.you)
        or not reviews.gets_one(p.world, p.you)
    ):
        return None
    return p.wants(duty=1.2).recalling(p.of_you(("finished", "botched"), 10))


def _record(p: Pair) -> float:
    """How the lead sees the person being reviewed."""
    story = p.move.story
    shown = 0 if story is None else 0.5 if story.kind == "finished" else -0.8
    return reviews.merit(p.world, p.me) + 0.3 * shown + 0.1


ACTS = (
    Act("ask_favour", "asks {you} for help with {task}", _ask_favour, {
        "accept": Outcome("agrees to help", _willing, ("grateful", "tired"), "helped", by_target=True,
                          close="thanks {you}", inner="resents having said yes", then=work.lend_hand),
        "refuse": Outcome("refuses", _unwilling, ("annoyed", "neutral"), "refused", by_target=True,
                          close="grumbles at the refusal"),
        "redirect": Outcome("refuses, and sends {you} to {other}",
                            lambda p: None if _can_do(p) else why(not_my_job=1), ("tired", "neutral"), "redirected",
                            by_target=True, close="agrees to ask {other}", then=work.redirect),
    }, tone="work", channels=("say",), phases=WORKING, cause="workload", chains=True, costly=True,
       drawn_out=("asks what the trouble is", "describes what is stuck"), presumes_a_future=True),
    Act("assign", "asks {you} to take {task} over from {other}", _assign, {
        "accept": Outcome("agrees to do it", _willing, ("happy", "tired"), "assigned", close="demands it soon",
                          inner="resents having said yes", then=work.reassign),
        "refuse": Outcome("refuses", _unwilling, ("annoyed", "worried"), "refused", by_target=True,
                          close="grumbles at the refusal"),
    }, tone="work", channels=("say",), phases=WORKING, tool="assign_task", cause="workload", costly=True,
       drawn_out=("asks why", "explains why"), formal_to_lead=True, presumes_a_future=True),
    Act("check_progress", "asks {you} how {task} is going", _check_progress, {
        "on_track": Outcome("reports that it is nearly there",
                            lambda p: why(duty=2) if (t := _task(p)) and t.worked > 0.55 else None,
                            ("happy", "proud"), close="approves"),
        "behind": Outcome("admits that it needs more time", lambda p: why(duty=0.5, rank=0.3 * p.junior),
                          ("worried", "annoyed"), "chased", close="demands more speed",
                          inner="thinks what they cannot say"),
        "push_back": Outcome("snaps that being asked does not help",
                             lambda p: why(stress=0.7 * p.strain, grudge=0.4 * p.grudge, deadline=0.2 * p.pressure,
                                           character=0.2 * p.am("blunt", "hot_tempered")),
                             ("annoyed", "annoyed"), "chased", close="reminds {you} who is in charge"),
    }, tone="work", channels=("say",), phases=(*WORKING, "evening"), tool="assign_task", cause="deadline",
        rest=2 * HOUR, chains=True, formal_to_lead=True, presumes_a_future=True),
    Act("hand_over", "hands {task} over to {you}", _hand_over, {
        "receive": Outcome("agrees to take it", lambda p: why(duty=0.7, likes=0.3 * p.liking), ("proud", "neutral"),
                           close="warns of one catch"),
        "grumble": Outcome("groans at more work", lambda p: why(busy=0.25 * p.load, stress=0.6 * p.strain),
                           ("neutral", "tired"), close="apologises, insincerely"),
    }, tone="work", channels=("say",), phases=WORKING, cause="workload", rest=HOUR, chains=True,
       drawn_out=("asks what state it is in", "describes what is unfinished"), presumes_a_future=True),
    Act("blame", "blames {you}, because {story}", _blame, {
        "own_up": Outcome("admits the mistake",
                          lambda p: why(guilt=0.5, rank=0.3 * p.junior, character=0.3 * p.am("worker")),
                          ("tired", "embarrassed"), "blamed", close="orders {you} to fix it"),
        "counter": Outcome("blames {you} instead",
                           lambda p: why(stress=0.7 * p.strain, grudge=p.grudge, character=0.4 * p.am("proud")),
                           ("annoyed", "hurt"), "blamed", witnessed=True, close="denies that angrily"),
    }, tone="tense", channels=("say",), cause="criticism", drawn_out=("asks what went wrong", "describes what broke"),
       claims=True, presumes_a_future=True,
       icon="anger", face="angry", juice=13),
    Act("take_credit", "boasts in front of {you} of doing {topic} alone, though {you} did much of it", _take_credit, {
        "swallow": Outcome("congratulates {you}, stiffly",
                           lambda p: why(character=0.4 + 0.4 * p.am("socialite", "shy")),
                           ("proud", "hurt"), "took_credit", inner="is seething"),
        "object": Outcome("objects, having done the work", lambda p: why(character=0.4 + 0.4 * p.am("blunt", "proud")),
                          ("embarrassed", "annoyed"), "took_credit", witnessed=True, close="calls it teamwork"),
    }, tone="tense", channels=("say",), phases=WORKING, cause="criticism", rest=3 * DAY, topic_is_task=True, juice=14,
       claims=True, invents=True),
    Act("announce_overtime", "announces that everyone must stay late tonight for {project}", _overtime, {
        "comply": Outcome("complies, and asks for details", lambda p: _as("worker", p)),
        "grumble": Outcome("grumbles with a joke", lambda p: _as("slacker", p)),
        "smile": Outcome("agrees warmly", lambda p: _as("socialite", p), inner="minds very much"),
        "yes": Outcome("agrees at once", lambda p: _as("mz_newbie", p)),
        "protest": Outcome("protests, because {story}, {when}, too",
                           lambda p: why(memory=2.05 + 0.3 * w, stress=0.2 * p.strain) if (w := _weary(p)) else None,
                           ("annoyed", "annoyed"), close="promises that it is the last time"),
    }, tone="work", channels=("say",), phases=("arrival", *WORKING), tool="announce_overtime", cause="overtime",
        crowd=True, loud=True, all_react=True, precedents=("overtime",), opens=occasions.announce_overtime,
       icon="exclaim", kicks_off=True),
    Act("call_meeting", "calls a meeting about {project}, starting now", _meeting, {
        "reply": Outcome("sighs about yet another meeting", lambda p: why(duty=1)),
    }, tone="work", channels=("say",), phases=WORKING, tool="call_meeting", rest=DAY, crowd=True, loud=True,
        cast=3, opens=occasions.call_meeting),
    Act("propose", "proposes an idea for {task} in the meeting",
        lambda p: p.wants(occasion=1, character=0.3 * p.am("impress", "ambitious")).about(
            task=work.open_task(p.world, p.me).id), {
        "back": Outcome("praises the idea", lambda p: why(likes=0.5 + 0.7 * p.liking, gratitude=0.5 * p.debt),
                        ("grateful", "happy"), "backed", by_target=True, close="promises to start on it"),
        "shoot_down": Outcome("rejects the idea",
                              lambda p: why(deadline=0.5 * p.pressure, grudge=p.grudge, dislikes=-0.6 * p.liking,
                                            character=0.3 * p.am("blunt", "verify")),
                              ("embarrassed", "neutral"), "shot_down", by_target=True, close="withdraws it"),
    }, tone="work", channels=("say",), during=("meeting",), cause="criticism", rest=HOUR, plannable=False, claims=True,
        chains=True, drawn_out=("asks how that would work", "explains with an example"), icon="idea", subjects=IDEAS),
    Act("review", "opens a performance review, asking {you} how it went", _review, {
        "good": Outcome("reports good work", lambda p: why(duty=0.6 + _record(p)), ("happy", "grateful"),
                        "good_review", close="awards a good rating", then=reviews.note_good),
        "poor": Outcome("pleads an excuse", lambda p: why(guilt=0.5), ("tired", "hurt"), "bad_review",
                        close="awards a poor rating", then=reviews.note_bad),
    }, tone="work", channels=("whisper",), phases=WORKING, cause="criticism", rest=2 * HOUR, formal_to_lead=True,
       presumes_a_future=True),
)  # fmt: skip
