"""What an everyday mistake, joke, dig, outburst or idea can be about. All of it is neutral to the trade."""

import re
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from engine.sim.base.clock import LUNCH, OPENING
from engine.sim.base.text import Text
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.qualities import Quality

# The particulars that a line may use as slots.
AFFAIR = "affair"  # whichever of them a story has, as a quarrel over it would be named
OWN_BIRTHDAY = "about=own_birthday"  # the tag of an invitation to the guest of honour
SLOTS = ("mistake", "blunder", "butt", "idea", "matter", AFFAIR)


@dataclass(frozen=True, slots=True)
class Subject:
    id: str  # an opening line written for it has the tag `about=<id>`
    named: Text
    afterwards: Text  # what a quarrel that grows from it is said to be over
    _: KW_ONLY
    actor: Quality | None = None  # only from someone who is so
    target: Quality | None = None  # only to someone who is so
    from_lead: bool = False
    to_lead: bool = False
    not_before: int = OPENING  # minutes after midnight


def _joke(
    id: str, en: str, short: str, ko: str, ko_short: str = "", target: Quality | None = None, to_lead: bool = False
) -> Subject:
    afterwards = Text(f"the {short} joke", f"{ko_short or ko} 농담")
    return Subject(id, Text(en, ko), afterwards, target=target, to_lead=to_lead)


def _dig(id: str, en: str, short: str, ko: str, ko_short: str = "") -> Subject:
    return Subject(id, Text(en, ko), Text(f"the {short} remark", f"{ko_short or ko} 발언"))


def _straw(id: str, en: str, short: str, ko: str, ko_short: str, not_before: int = OPENING) -> Subject:
    return Subject(id, Text(en, ko), Text(f"the {short} outburst", f"{ko_short} 소동"), not_before=not_before)


def _idea(id: str, en: str, short: str, ko: str, actor: Quality | None = None, from_lead: bool = False) -> Subject:
    named = Text(en, f"{ko} 의견")
    return Subject(id, named, Text(f"the {short} idea", f"{ko} 제안"), actor=actor, from_lead=from_lead)


JOKES = (
    _joke("face", "that thinking face", "thinking-face", "일하는 표정", "표정"),
    _joke("clothes", "that outfit", "outfit", "옷차림"),
    _joke("door", "the fight with the door", "door", "문짝 씨름", "문짝"),
    _joke("desk", "the state of that desk", "dirty-desk", "책상 상태", "책상"),
    _joke("muttering", "all that muttering", "muttering", "혼잣말"),
    _joke("noises", "the noises from that desk", "noisy-desk", "생활 소음", "소음"),
    _joke("email", "that over-polite email", "email", "메일 말투", "말투"),
    _joke("dawdling", "all that dawdling", "dawdling", "늑장"),
    _joke("haircut", "that haircut", "haircut", "머리 모양"),
    _joke("handwriting", "that handwriting", "handwriting", "악필"),
    _joke("phone", "that telephone voice", "telephone-voice", "전화 목소리", "목소리"),
    _joke("overwork", "being married to the job", "workaholic", "일 중독", "일벌레", "worker"),
    _joke("idling", "never doing any work", "lazybones", "월급 루팡", target="slacker"),
    _joke("chatter", "never being quiet", "chatterbox", "과한 붙임성", "수다쟁이", "socialite"),
    _joke("youth", "being the baby of the office", "office-baby", "요즘 애들 티", "요즘 애들", "mz_newbie"),
    _joke("bossing", "the big-boss act", "big-boss", "상사 노릇", to_lead=True),
)
DIGS = (
    _dig("effort", "who does any work here", "laziness", "근무 태도"),
    _dig("standards", "shoddy work", "shoddy-work", "일 처리 수준", "수준 미달"),
    _dig("confidence", "unearned confidence", "overconfidence", "근거 없는 자신감", "근자감"),
    _dig("presence", "being hard to have around", "nuisance", "민폐"),
    _dig("wits", "being slow on the uptake", "slow-learner", "이해력"),
    _dig("looks", "looking a wreck", "“wreck”", "몰골"),
)
# The last straw, when someone snaps at a colleague who has done them no wrong.
STRAWS = (
    _straw("sandwich", "an uneaten lunch", "lunchtime", "못 먹은 점심", "점심밥", not_before=LUNCH),
    _straw("pen", "a clicking pen", "pen-clicking", "볼펜 딸깍 소리", "볼펜"),
    _straw("printer", "a paper jam", "printer", "프린터에 걸린 종이", "프린터"),
    _straw("ping", "one message too many", "group-chat", "메신저 알림 하나", "알림음"),
    _straw("final", "yet another final version", "final-version", "또 바뀐 최종본", "최종본"),
    _straw("urgent", "the word “urgent”", "“urgent”", "급하다는 말 한마디", "급건"),
    _straw("sigh", "a sigh", "sighing", "한숨 소리", "한숨"),
    _straw("question", "a quick question", "quick-question", "사소한 질문 하나", "‘잠깐만요’"),
    _straw("stapler", "a missing stapler", "stapler", "없어진 스테이플러", "스테이플러"),
    _straw("coffee", "an empty coffee jar", "coffee-jar", "떨어진 믹스 커피", "믹스 커피"),
    _straw("password", "an expired password", "password", "만료된 비밀번호", "비밀번호"),
    _straw("cheer", "a “cheer up” sticky note", "sticky-note", "힘내라는 쪽지", "쪽지"),
)
IDEAS = (
    _idea("cut", "cutting the job down", "do-less", "범위를 줄이자는"),
    _idea("scratch", "starting from scratch", "start-over", "처음부터 다시 하자는"),
    _idea("outsiders", "asking someone outside", "ask-an-outsider", "바깥 사람한테 물어보자는"),
    _idea("pairs", "working in pairs", "work-in-pairs", "둘씩 짝을 짓자는"),
    _idea("order", "changing the order of work", "change-the-order", "순서를 바꾸자는"),
    _idea("reuse", "reusing old work", "recycling", "예전 자료를 살리자는"),
    _idea("quiet", "having fewer interruptions", "quiet-hours", "방해를 줄이자는"),
    _idea("done", "agreeing on a finish line", "finish-line", "완료 기준부터 정하자는"),
    _idea("tidy", "getting organized", "get-organized", "정리부터 하자는"),
    _idea("food", "feeding the team", "free-food", "다 같이 뭘 좀 먹자는"),
    _idea("skip", "not doing it at all", "do-nothing", "아예 하지 말자는", "slacker"),
    _idea("modern", "dropping the old way", "new-way", "요즘 식으로 하자는", "mz_newbie"),
    _idea("bold", "going bolder and safer at once", "bold-but-safe", "심플하고 화려하게 가자는", from_lead=True),
)

# Each mistake as a thing, and as what was done. In Korean the second goes before 사고.
# In English each name is singular, since a line may go on with "is", and says that it is a mishap.
MISTAKES = (
    (Text("the attachment mix-up", "잘못 보낸 파일"), Text("sending out the wrong file", "엉뚱한 파일을 보내는")),
    (Text("the folder disaster", "날아간 폴더"), Text("deleting the shared folder", "공유 폴더를 통째로 지우는")),
    (Text("the extra-zero slip", "자릿수 실수"), Text("typing one zero too many", "숫자에 0을 하나 더 붙이는")),
    (
        Text("the reply-all gaffe", "전체 답장 실수"),
        Text("sending a rude draft to everyone", "막 쓴 초안을 전체 답장으로 보내는"),
    ),
    (Text("the wrong-year mix-up", "작년 숫자 사건"), Text("using last year's figures", "작년 숫자를 그대로 쓰는")),
    (
        Text("the overwriting accident", "덮어쓴 최종본"),
        Text("saving over the final version", "최종본을 덮어쓰는"),
    ),
    (Text("the spelling gaffe", "이름 오타"), Text("misspelling the director's name", "대표님 이름을 틀리게 쓰는")),
    (Text("the calendar mix-up", "날짜 착각"), Text("putting the wrong date on everything", "날짜를 전부 잘못 적는")),
    (Text("the coffee spill", "커피 참사"), Text("spilling coffee on the only notes", "하나뿐인 메모에 커피를 쏟는")),
    (Text("the forgot-to-save fiasco", "미저장 사태"), Text("closing it without saving", "저장을 안 하고 창을 닫는")),
    (
        Text("the missing-page blunder", "한 장 누락 사건"),
        Text("leaving out the most important part", "제일 중요한 한 장을 빼먹는"),
    ),
    (
        Text("the “blah blah” blunder", "‘어쩌고저쩌고’ 사건"),
        Text("leaving “blah blah” in the title", "제목에 ‘어쩌고저쩌고’를 남기는"),
    ),
    (
        Text("the old-manual mistake", "옛날 지침 사건"),
        Text("following the old instructions", "폐기된 지침대로 하는"),
    ),
    (Text("the double-order slip", "중복 주문"), Text("ordering everything twice", "같은 주문을 두 번 넣는")),
)

# What two people had words over before the first morning.
OLD_BONES = (
    Text("the thermostat", "에어컨 온도"),
    Text("a borrowed charger", "안 돌려준 충전기"),
    Text("a double-booked meeting room", "회의실 중복 예약"),
    Text("the window seat", "창가 자리"),
    Text("the leave calendar", "휴가 날짜"),
    Text("an unpaid lunch bill", "안 갚은 점심값"),
    Text("the dishes in the sink", "탕비실 설거지"),
    Text("copying in the boss", "상사를 참조에 넣은 메일"),
)

# What talk is about when it grows from something that has no particulars. `{}` is its task.
MATTERS: dict[Kind, Text] = {
    **dict.fromkeys(("finished", "handed_over"), Text("{}", "{}")),
    **dict.fromkeys(("refused", "chased", "blamed"), Text("{}", "{} 실랑이")),
    "botched": Text("the slip in {}", "{} 실수"),
    "took_credit": Text("the stolen credit for {}", "{} 공 가로챈 일"),
    "dismissed": Text("that brush-off", "힘들다는 말 흘려들은 일"),
    "bad_review": Text("the performance review", "고과"),
    "badmouthed": Text("that bit of badmouthing", "뒷담화"),
    "betrayed": Text("the leaked secret", "비밀 흘린 일"),
    "stood_up": Text("the party no-show", "모임 펑크 낸 일"),
    "blew_up": Text("that outburst", "소리 지른 일"),
    "skipped_overtime": Text("the escape from overtime", "야근 빼먹은 일"),
    "slipped": Text("a slip of the tongue", "말실수"),
    "overtime": Text("the overtime", "야근"),
    "project_slipped": Text("the missed deadline for {}", "{} 마감 넘긴 일"),
    "project_failed": Text("the failure of {}", "{} 엎어진 일"),
    "project_changed": Text("the new plan for {}", "{} 계획 바뀐 일"),
}


class Row(NamedTuple):
    """A line may put "about", "over" or 때문에 beside either, so neither has such a word of its own."""

    named: Text  # `{}` is what it was over, cut short
    bare: Text  # when that has no short name


def _row(en: str, ko: str, ko_bare: str = "") -> Row:
    return Row(Text(f"the {{}} {en}", f"{{}} {ko}"), Text(f"that {en}", ko_bare or f"그 {ko}"))


# A wrong that was done over something earlier. That thing may be the doing of whoever was wronged.
ROWS: dict[Kind, Row] = {
    "blamed": _row("lecture", "질책"),
    "quarrelled": _row("row", "말다툼"),
    "sniped": _row("dig", "비아냥"),
    "blew_up": _row("outburst", "고함 소동", "소리 지른 일"),
    "shot_down": _row("put-down", "면박"),
    "mocked": _row("joke", "농담"),
    "dismissed": _row("brush-off", "핀잔"),
    "rebuffed": _row("sulk", "신경전"),
}
_WORD = r"(?!(?:of|in|on|at|to|for|from|with|over|about|and) )\S+"
# The last word or two of a plain name, less any that says only what sort of thing it was: "the nickname gaffe".
SHORT_NAME = re.compile(
    rf"(?:the|an?) (?:{_WORD} )??(?P<name>“[^”]+”|{_WORD}(?: {_WORD})??)"
    r"(?: (?:mix-up|muddle|slip|gaffe|blunder|mistake|accident|disaster|fiasco|oversight|typo"
    r"|joke|remark|outburst|idea))?"
)
MOST_STACKED = 2  # words before the noun: nobody says "the hand-hygiene-log row"
# What a Korean name loses when it is cut short: 잘못 보낸 파일 is 파일, and 자릿수 실수 is 자릿수.
DESCRIBING = re.compile(r".*(?:[은는된낸쓴준린친운뀐챈긴]|[아고] ?간|[어라]진|뚱한) ")
SORT_OF_THING = re.compile(r"(?:^| )(?:일|사건|사고|사태|실수|소동|농담|발언|제안)$")


def mid_sentence(name: str) -> str:
    return re.sub(r"^The ", "the ", name)


def matter_of(what: Happening) -> Text | None:
    """What a quarrel, a moan or a kind word that grows from this is about.

    A thread's particulars mean something only in its own words.
    """
    if what.told:
        return None
    for name in ("afterwards", "matter", "mistake", "butt"):
        if matter := what.particular(name):
            return matter
    point = MATTERS.get(what.kind)
    if point is None or ("{}" in point.en and not what.text):
        return None
    return Text(point.en.format(mid_sentence(what.text.en)), point.ko.format(what.text.ko))


def task_or_matter(task: Text, story: Happening | None) -> Text:
    """What a talk is about: its task, or else the matter of its story."""
    return task or (story and matter_of(story)) or Text()


def affair_of(what: Happening, speaker: str) -> Text | None:
    """The matter as the speaker names it. Between the two in a row it is the row itself that is held against one."""
    matter, row = matter_of(what), ROWS.get(what.kind)
    its_own = what.particular("afterwards") and not what.particular("idea")  # "the stapler outburst"
    if matter and row and what.particulars and not its_own and speaker in what.people:
        short = _cut_short(matter)
        if short is None:
            return row.bare
        return Text(row.named.en.format(short.en), row.named.ko.format(short.ko) if short.ko else row.bare.ko)
    return matter


def _cut_short(matter: Text) -> Text | None:
    """To stand before a noun. Trouble with a task goes by the name of the task."""
    for point in MATTERS.values():
        en, ko = (re.fullmatch(re.escape(point(lang)).replace(r"\{\}", "(.+)"), matter(lang)) for lang in ("en", "ko"))
        if en and ko and en.groups() and Text(en[1], ko[1]) != matter:
            matter = Text(en[1], ko[1])
            break
    if not (short := SHORT_NAME.fullmatch(matter.en)):
        return None
    name, noun = short["name"], SORT_OF_THING.sub("", DESCRIBING.sub("", matter.ko))
    if len(re.split("[ -]", name)) > MOST_STACKED:
        return None
    return Text(name.replace(" ", "-") if name.islower() and not name.startswith("“") else name, noun)
