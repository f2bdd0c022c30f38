"""Everyday questions from the player: about weekends, hobbies, ambitions, home, and what hangs over the office."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from engine.sim.base import calendar, clock
from engine.sim.base.text import LANGS, Text
from engine.sim.state.briefs import Affair, Life, ReplyBrief
from engine.sim.vocab.bond_states import DISLIKED, LIKED, STATES
from engine.sim.vocab.qualities import TALKATIVENESS
from engine.speech.dates import weekday_name
from engine.speech.grammar import grammar
from engine.speech.keywords import stems

AHEAD = re.compile(
    r"\b(?:this|next|coming) (?:weekend|sat|sun)|\bplan|\bwill\b|going to|(?:are you|you) doing"
    r"|이번|다음|다가오|계획|예정|약속|[할갈낼] ?거|뭐 ?(?:해|하세|하실)"
)
BEHIND = re.compile(r"\b(?:did|was|last|had)\b|[했냈셨었았땠갔]|지난|저번")
MOST_AFFAIRS = 2


class Say(NamedTuple):
    """One sentence or two of an answer."""

    key: str
    tags: tuple[str, ...] = ()
    slots: dict[str, Any] = {}  # noqa: RUF012  # further fields of `Cue`, never changed


def _weekend(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    question, day = brief.question.lower(), clock.day_of(brief.setting.dice.tick)
    if BEHIND.search(question) or not AHEAD.search(question):
        yield Say("interview.weekend", (f"spent={life.spent}",), {"topic": life.spent_on})
        return
    friday = day + -day % calendar.WEEK
    hobby = life.hobbies[friday % len(life.hobbies)] if life.hobbies else Text()
    hope = "holiday" if calendar.holiday_after(friday) else "hobby" if hobby else "bed"
    yield Say("interview.next_weekend", (f"spent={hope}",), {"topic": hobby})


def _hobbies(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    first, *others = _hobbies_named(brief, life) or life.hobbies or (Text(),)
    if not first:
        yield Say("interview.no_hobby")
        return
    yield Say("interview.hobby", ("again",) * (first == life.spent_on), {"topic": first})
    if others:
        yield Say("interview.other_hobby", (), {"topic": others[0]})


def _ambition(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    yield Say("interview.ambition", (f"ambition={life.ambition}",))


def _home(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    """The part of their running story that they last told, so that asking gives nothing away early."""
    if life.story:
        yield Say("life_story.open", (f"life={life.story[0]}", f"part={life.story[1]}"))
    else:
        yield Say("interview.home", (), {"topic": next(iter(life.hobbies), Text())})


def _affairs(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    told = [affair for affair in life.affairs if affair.latest or affair.concerned]
    for affair in told[: 1 if TALKATIVENESS[brief.me.profile.talkativeness] < 0 else MOST_AFFAIRS]:
        yield _affair(brief, affair)
    if not told:
        yield Say("interview.no_affair")


def _affair(brief: ReplyBrief, affair: Affair) -> Say:
    if not affair.aware:
        return Say("interview.left_out")
    days = calendar.days_between(today := clock.day_of(brief.setting.dice.tick), affair.due_day)
    due = Text(*(weekday_name(affair.due_day, lang) for lang in LANGS))
    if days < 2:
        due = Text("tomorrow", "내일") if days > 0 else Text("tonight", "오늘")
    elif calendar.weeks_between(today, affair.due_day):
        due = Text("next week", "다음 주")
    key = "interview.affair" if affair.latest else "interview.private_affair"
    return Say(key, ("own",) * affair.concerned, {"topic": due, "story": affair.latest})


def _work(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    tasks, pressed = brief.me.tasks, ("crunch",) * brief.setting.behind
    yield Say("interview.work", pressed, {"task": tasks[0]}) if tasks else Say("interview.no_work", pressed)


def _love(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    """All but a public couple give the same sort of answer, so that none gives anything away."""
    yield Say("interview.partner", (), {"other": life.partner}) if life.partner else Say("interview.no_comment")


def _friend(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    """Never someone whom they love, which would give that away."""
    liked = [tie for tie in brief.me.ties if tie.affinity >= LIKED and not STATES[tie.state].romantic]
    best = max(liked, key=lambda tie: tie.affinity, default=None)
    yield Say("interview.friend", (), {"other": best.to}) if best else Say("interview.no_friend")


def _foe(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    worst = min(brief.me.ties, key=lambda tie: tie.affinity, default=None)
    if worst and worst.affinity < DISLIKED:
        yield Say("interview.foe", (), {"other": worst.to})
    else:
        yield Say("interview.no_foe")


def _food(brief: ReplyBrief, life: Life) -> Iterator[Say]:
    yield Say("interview.food")


Topic = Callable[[ReplyBrief, Life], Iterator[Say]]
# The first that matches is answered.
PERSONAL: dict[Topic, str] = {
    _weekend: r"week-?end|saturday|sunday|days? off|주말|토요일|일요일|쉬는 ?날|휴일|연휴",
    _hobbies: r"hobb(?:y|ies)|for fun|(?:free|spare) time|pastime|interests|you into|like (?:to do|doing)|after work"
    r"|unwind|취미|여가|관심사|퇴근 ?(?:후|하[고면])|쉴 ?때|좋아하는 ?(?:게|거|건|것)|빠져 ?있",
    _ambition: r"ambition|\bdreams?\b|\bgoals?\b|aspir|career|future|(?:five|ten|\d+) years|hop(?:e|ing) for"
    r"|want (?:most|out of|from|in life|to be|to achieve)|do you (?:really )?want\W*$"
    r"|\byou (?:want|like|hope|after)\b.*\bpromot|(?:승진|출세).{0,4}(?:싶|욕심|생각 ?있)"
    r"|꿈|목표|야망|포부|장래|미래|년 ?[뒤후]|되고 ?싶|이루고|바라는|원하는",
    _affairs: r"worr(?:y|ie)|on your mind|bother|troubl|going on|hanging over|happening|what.s up|up in the air|drama"
    r"|고민|걱정|신경 ?쓰|무슨 ?일 ?(?:있|이[야에])|별일|걸려 ?있|골치|이슈|화제",
    _home: r"at home|family|outside (?:of )?work|(?:personal|private|your|how.s|how is) life|up to lately|new with you"
    r"|집에|가족|근황|사생활|일상|회사 ?밖|어떻게 ?지내",
}
# These come after a memory that is the very thing.
PASSING: dict[Topic, str] = {
    _love: r"seeing (?:any|some)one|are you (?:single|dating|married|in love)|(?:boy|girl)friend|love life|have a crush"
    r"|애인|[남여]자 ?친구|[남여]친|만나는 ?사람|좋아하는 ?사람|연애 ?(?:해|하세|중)|결혼 ?(?:했|하셨)",
    _foe: r"\bwhom? .*\b(?:dislike|hate|annoys|(?:not|\w+n.t) (?:you )?(?:like|trust|stand|get))|\benem(?:y|ies)"
    r"|(?:누가|누구).*(?:싫|불편|미워|안 ?맞|못 ?믿)|(?:싫은|싫어하는|불편한|안 ?맞는) ?(?:사람|동료)",
    _friend: r"\bwhom? .*\b(?:trust|like|friends?|get (?:on|along)|close(?:st)? to)\b|best friend"
    r"|(?:누가|누구).*(?:믿|친[해하]|편[해하]|잘 ?맞)|(?:믿는|친한|편한) ?(?:사람|동료)",
    _work: r"working on|your (?:work|job|tasks?)|what do you do|how.s (?:work|the project)|you busy"
    r"|업무|맡은|하는 ?일|무슨 ?일 ?[해하]|바[빠쁘]|일은 ?(?:어|잘|할)|프로젝트.? ?(?:어|잘)",
    _food: r"for lunch|you (?:like to )?eat|favou?rite food|hungry|점심.{0,3}(?:뭐|메뉴)|좋아하는 ?음식|배고",
}


def personal(brief: ReplyBrief) -> list[Say]:
    """Empty if the question is of none of these kinds."""
    if (life := brief.life) is None:
        return []
    affair, said = _affair_named(brief, life), [] if brief.about else _first(PERSONAL, brief, life)
    if not (said or brief.about) and _hobbies_named(brief, life):
        said = list(_hobbies(brief, life))
    # "The weekend" may be in a thread's name too, and is seldom what is meant.
    return [_affair(brief, affair)] if affair and (not said or _asks_after(brief)) else said


def _asks_after(brief: ReplyBrief) -> bool:
    return bool(re.search(PERSONAL[_affairs], brief.question.lower()))


def passing(brief: ReplyBrief) -> list[Say]:
    return _first(PASSING, brief, brief.life) if brief.life and not brief.about else []


def _first(topics: dict[Topic, str], brief: ReplyBrief, life: Life) -> list[Say]:
    question = brief.question.lower()
    return next((list(topic(brief, life)) for topic, pattern in topics.items() if re.search(pattern, question)), [])


def _hobbies_named(brief: ReplyBrief, life: Life) -> tuple[Text, ...]:
    asked = stems(brief.question)
    return tuple(h for h in life.hobbies if any((own := stems(h(lang))) and own <= asked for lang in LANGS))


def _affair_named(brief: ReplyBrief, life: Life) -> Affair | None:
    """By what it is known as or by a particular of it, or by most of the words of its question."""
    roster = brief.setting.roster
    names = (f"{badge.name(lang)} {grammar(lang).short_name(badge)}" for badge in roster.values() for lang in LANGS)
    words = stems(brief.question)
    asked = words - stems(" ".join(names))

    def fit(affair: Affair) -> tuple[bool, int]:
        labels = [text(lang) for name, text in affair.particulars if name not in ("project", "task") for lang in LANGS]
        whole = stems(" ".join((*labels, *(grammar(lang).narrate(affair.question, roster) for lang in LANGS))))
        labelled = any(2 * len(own & asked) >= len(own) > 0 for own in map(stems, labels))
        echoed = bool(asked & whole) and 4 * len(words & whole) >= 3 * max(3, len(words))
        return labelled or echoed, len(words & whole)

    best = max(life.affairs, key=fit, default=None)
    return best if best and fit(best)[0] else None
