"""What people in a Korean office call each other."""

import re

from engine.released import keep_old_names
from engine.sim.state.briefs import Badge, Roster
from engine.speech.particles import final_sound, is_hangul

# Only a name that starts with one of these is split, so that 제니퍼 stays whole.
SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노하곽성차주우구민류나진지엄채원천방공현함변염여"
    "마추도소석선설길연위표명기반왕금옥육인맹모탁국어은편용예경봉"
)
LONG_SURNAMES = ("남궁", "제갈", "독고", "황보", "선우", "사공", "서문", "동방")
UNMISTAKABLE = LONG_SURNAMES[:3]  # 선우진 is more often 선 and 우진
# Sounds that give away a name from abroad, though it starts like a surname: 마이클, 소피아.
BORROWED = re.compile("[클크스트드프카벨퍼즈피탈토]|^마리")
# A title of someone's own that names a post takes 님. Any other, such as 왕언니 or 김 쌤, is said as it is written.
POST = re.compile(
    "(?:[장사]|대리|[주선책]임|수석|교[수감]|대표|매니저|[상전]무|선생|감독|코치|작가|연구원|위원|주무관|리더|P[DM])$"
)
# Where colleagues are 선생님, these take that instead.
GRADE = re.compile("인턴|교[장감]")
# And a doctor is not called by these at all, but by name.
UNSPOKEN_GRADE = re.compile("레지던트|펠로우|(?:전[공임문]|주치)의")

# A lead says 나 even in polite speech, and does not humbly offer.
UNHUMBLED = {
    "제가": "내가", "제 ": "내 ", "절 ": "날 ", "저희": "우리",
    "드릴게요": "줄게요", "드릴까요": "줄까요", "죄송해요": "미안해요",
    **{f"저{rest}": f"나{rest}" for rest in (*"는도만를랑한요였", "보다", "예요")},
    **{f"저{rest}": f"나{rest}" for rest in ("라면", "인데", "처럼", "부터", "까지", "밖에", "더러")},
}  # fmt: skip
HUMBLE = re.compile(f"(?<![가-힣}}])({'|'.join(UNHUMBLED)})")
# A bare 전 that opens a sentence is "I", unless the next word makes it "former" or "all": 전 직장, 전 직원.
# A bare 저 may point at any noun (저 화분), so it is "I" only before a word that cannot be pointed at.
OPENS = r"(?:^|(?<=[.?!…] )|(?<=…))"
FORMER_OR_ALL = "직[장원]|회사|애인|연인|[여남]친|[여남]자 ?친구|남편|세입자|담당|대표|사장|팀장|부서|수치|세계|재산"
NO_NOUN = (
    "(?:지금|요즘|오늘|어제|이제|사실|진짜|좀|안|못|아직도?|방금|[이그]거|그때|그날|혼자|원래|뭐|왜|잠깐|너무|혹시|벌써"
    r"|또|잘|많이|계속|결국|거의|드디어|맨날|매일|여태|같으면|빼고|말고)\b|때문|아[니닌]|아무|맞[아습]"
)
BARE_HUMBLE = ((re.compile(f"{OPENS}전 (?!{FORMER_OR_ALL})"), "난 "), (re.compile(f"{OPENS}저 (?={NO_NOUN})"), "나 "))
# What is polite enough between equals and too familiar upwards. Only requests and thanks, whose subject is sure.
DEFERENCES = tuple((re.compile(familiar), deferent) for familiar, deferent in (
    # 줘요 may also be a statement: 일이 안 놔줘요.
    (r"((?:\b좀|번만) (?:(?![안못] )[가-힣]+ ){0,2}[가-힣]*|(?:고쳐|서둘러|말아|잊어) )줘요(?![?가-힣])", r"\1주세요"),
    (r"(?<=[.,!] )도와줘요", "도와주세요"),
    (r"줄래요\?", "주실래요?"), (r"갈래요\?", "가실래요?"), (r"올래요\?", "오실래요?"),
    (r"볼래요\?", "보실래요?"), (r"할래요\?", "하실래요?"), (r"\b올 거죠\?", "오실 거죠?"),
    (r"(?<=[지진정각] )마요\b", "마세요"), (r"줘서(?= 고마)", "주셔서"),
    (r"\b고마워요\b", "감사해요"), (r"\b미안해요\b", "죄송해요"),
))  # fmt: skip


def split_name(badge: Badge) -> tuple[str, str]:
    """The surname, if one can be told, and the name that the person goes by."""
    parts = (badge.name.ko or badge.name.en).split() or ["누군가"]
    if len(parts) == 2 and is_hangul(parts[1]) and parts[0] in (*SURNAMES, *LONG_SURNAMES):
        surname, given = parts
    else:
        name = parts[0]
        if not is_hangul(name) or len(name) not in (3, 4) or BORROWED.search(name):
            return "", name
        long = name.startswith(LONG_SURNAMES if len(name) == 4 else UNMISTAKABLE)
        cut = 2 if long else name[0] in SURNAMES
        surname, given = name[:cut], name[cut:]
    return surname, given if len(given) > 1 else surname + given


def short_name(badge: Badge) -> str:
    return split_name(badge)[1]


def own_title(person: Badge) -> str:
    if _goes_by_name(person):
        return f"{_full_name(person)} 선생님"
    if GRADE.fullmatch(person.title.ko) and _among_teachers(person):
        return f"{person.title.ko} 선생님"
    return person.title.ko + "님" * bool(POST.search(person.title.ko))


def shares_title(person: Badge, roster: Roster) -> bool:
    """Then it will do to their face, but not to say who is meant."""
    return bool(person.title) and any(other.title == person.title and other != person for other in roster.values())


def needs_a_name(person: Badge, roster: Roster) -> bool:
    """Before their title, to say who is meant."""
    return shares_title(person, roster) and not _goes_by_name(person)


def outranks(one: Badge, another: Badge) -> bool:
    return one.workplace.level[one.rank] > another.workplace.level[another.rank]


def address(speaker: Badge, listener: Badge, register: str) -> str:
    """To someone's face: 팀장님, 김 대리님, 지훈 씨, 선배, or a bare name."""
    surname, name = split_name(listener)
    if register == "casual" and not listener.is_lead:
        return "선배" if outranks(listener, speaker) else name
    return _titled(speaker, listener, surname or name)


def mention(speaker: Badge, person: Badge, register: str) -> str:
    """Of a third person. The given name is used, since an office may have three called 김 대리."""
    name = short_name(person)
    if register == "casual" and not (_title(person) or person.title) and not outranks(person, speaker):
        return f"{name}이" if is_hangul(name) and final_sound(name) else name
    return _titled(speaker, person, name)


def from_above(line: str) -> str:
    """A polite line as a lead says it: 제가 볼게요 becomes 내가 볼게요."""
    for humble, plain in BARE_HUMBLE:
        line = humble.sub(plain, line)
    return HUMBLE.sub(lambda humble: UNHUMBLED[humble[0]], line)


def from_below(line: str) -> str:
    """A polite line as it is said to a senior: 도와줄래요? becomes 도와주실래요?"""
    for familiar, deferent in DEFERENCES:
        line = familiar.sub(deferent, line)
    return line


def _among_teachers(person: Badge) -> bool:
    return person.called("ko", "", "").endswith("선생님")


def _goes_by_name(person: Badge) -> bool:
    return bool(UNSPOKEN_GRADE.fullmatch(person.title.ko)) and _among_teachers(person)


def _full_name(person: Badge) -> str:
    surname, name = split_name(person)
    return name if person.name.ko.replace(" ", "") == name else surname + name


def _title(person: Badge) -> str:
    workplace = person.workplace
    return workplace.rank[workplace.lead_rank if person.is_lead else person.rank].title


def _titled(speaker: Badge, person: Badge, before_title: str) -> str:
    name, title = short_name(person), _title(person)
    if _goes_by_name(person) and speaker.role == person.role and outranks(speaker, person):
        return f"{_full_name(person) if before_title == name else before_title} 선생"
    if person.title:
        return own_title(person)
    if called := person.called("ko", name, before_title):
        return called
    if title and person.is_lead:
        return f"{before_title} {title}님" if speaker.is_lead else f"{title}님"
    if title:
        return f"{before_title} {title}{'' if outranks(speaker, person) else '님'}"
    if outranks(person, speaker):
        role = person.workplace.role.get(person.role)
        return f"{name} {(role and role.title) or '선배'}님"
    return f"{name} 씨"


keep_old_names(__name__)
