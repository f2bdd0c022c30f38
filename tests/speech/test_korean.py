import re
from dataclasses import replace

import pytest

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.state.briefs import Badge
from engine.sim.state.memory import Memory
from engine.sim.state.scene import Cue, PlanNote
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import TOPIC_OF
from engine.sim.vocab.reasons import REASONS
from engine.sim.vocab.routine import ACTIONS
from engine.speech import korean
from engine.speech.particles import attach
from engine.speech.phrasebook import phrasebook

NOW = clock.tick_at(19, 10 * 60)  # a Thursday


def badge(name, rank="junior", role="developer", id="someone"):
    return Badge(id, Text.of(name), rank, role)


ROSTER = {
    id: badge(name, rank, id=id)
    for id, name, rank in [
        ("lead", "마상철", "lead"),
        ("nari", "오나리", "senior"),
        ("jihoon", "박지훈", "junior"),
        ("sua", "이수아", "junior"),
        ("tom", "Tom Baker", "junior"),
    ]
}


def says(template, speaker="sua", listener="tom", register="polite", channel="say", **slots):
    cue = Cue("small_talk.open", speaker, listener, channel, register, "", NOW)
    return korean.fill(template, replace(cue, **slots), ROSTER)


@pytest.mark.parametrize(
    ("word", "particle", "expected"),
    [
        ("지훈", "이", "지훈이"), ("수아", "이", "수아가"), ("지훈", "가", "지훈이"),
        ("수아", "은", "수아는"), ("화면", "를", "화면을"), ("수아", "과", "수아와"),
        ("지훈", "아", "지훈아"), ("수아", "아", "수아야"), ("수아", "이랑", "수아랑"),
        ("수아", "이에요", "수아예요"), ("수아", "이었다", "수아였다"), ("화면", "으로", "화면으로"),
        ("파일", "으로", "파일로"), ("메뉴", "으로", "메뉴로"), ("수아", "한테", "수아한테"),
        ("PM", "이", "PM이"), ("QA", "이", "QA가"), ("URL", "으로", "URL로"),
        ("시즌 2", "을", "시즌 2를"), ("3", "이", "3이"), ("7", "으로", "7로"),
        ("100", "으로", "100으로"), ("50%", "을", "50%를"), ("Tom", "이", "Tom이"),
        ("Anna", "이", "Anna가"), ("Peter", "이", "Peter가"), ("Jane", "은", "Jane은"),
        ("Jack", "을", "Jack을"), ("Mark", "을", "Mark를"), ("Nicole", "이", "Nicole이"),
        ("Chloé", "이", "Chloé가"), ("보고서(최종)", "을", "보고서(최종)를"),
        ("“끝!”", "이라고", "“끝!”이라고"),
        ("???", "이", "???가"), ("", "이", "가"),
    ],
)  # fmt: skip
def test_a_particle_goes_by_the_last_sound(word, particle, expected):
    assert attach(word, particle) == expected


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("박지훈", "지훈"), ("김솔", "김솔"), ("박하늘별", "하늘별"),
        ("남궁민수", "민수"), ("남궁민", "남궁민"), ("선우진", "우진"),
        ("김 지훈", "지훈"), ("마이클", "마이클"), ("제니퍼 김", "제니퍼"),
        ("Tom Baker", "Tom"),
    ],
)  # fmt: skip
def test_people_go_by_their_given_name(name, short):
    assert korean.short_name(badge(name)) == short


@pytest.mark.parametrize(
    ("speaker", "listener", "register", "called"),
    [
        ("junior", badge("마상철", "lead"), "polite", "팀장님"),
        ("junior", badge("마상철", "lead"), "casual", "팀장님"),
        ("junior", badge("김보라", "senior"), "polite", "김 대리님"),
        ("lead", badge("김보라", "senior"), "polite", "김 대리"),
        ("senior", badge("남궁민수", "manager"), "formal", "남궁 과장님"),
        ("junior", badge("Tom Baker", "manager"), "polite", "Tom 과장님"),
        ("senior", badge("박지훈"), "polite", "지훈 씨"),
        ("intern", badge("박지훈"), "polite", "지훈 선배님"),
        ("intern", badge("박지훈", role="pm"), "polite", "지훈 PM님"),
        ("junior", badge("김보라", "senior"), "casual", "선배"),
        ("senior", badge("박지훈"), "casual", "지훈"),
    ],
)
def test_the_form_of_address_follows_rank_role_and_register(speaker, listener, register, called):
    assert korean.address(badge("이수아", speaker), listener, register) == called


def test_friends_use_bare_names_and_the_irregular_pronouns():
    assert says("{you}, {me:이} 할까 {you:이} 할래?", listener="jihoon", register="casual") == (
        "지훈아, 내가 할까 네가 할래?"
    )
    assert says("{other:이} 왔어", register="casual", other="jihoon") == "지훈이가 왔어"
    assert says("{other:이} 왔어", speaker="jihoon", register="casual", other="sua") == "수아가 왔어"
    assert says("{me:이} {other:을} 봤어요", other="jihoon") == "제가 지훈 씨를 봤어요"


def test_a_story_honours_its_subject_whoever_is_listening():
    overtime = Happening("overtime", "lead")
    assert says("{story:대요}", story=overtime) == "팀장님이 갑자기 야근을 시키셨대요"
    assert says("{story:지}", channel="thought", story=overtime) == "팀장님이 갑자기 야근을 시켰지"
    praise = Happening("praised", "jihoon", "lead")
    assert says("{story:어요}", listener="lead", story=praise) == "지훈 씨가 팀장님을 칭찬했어요"


def test_what_the_listener_did_is_said_without_a_you():
    theft = Happening("took_credit", "nari", "sua", text=Text.of("검색"))
    assert says("{story:잖아요}", listener="nari", story=theft) == "검색 건에서 제 공을 가로채셨잖아요"


def test_the_lead_does_not_humble_themselves():
    line = "제가 볼게요. 문제 있으면 저한테 말해요. 저녁은 사 드릴게요."
    assert says(line, speaker="lead") == "내가 볼게요. 문제 있으면 나한테 말해요. 저녁은 사 줄게요."
    assert says(line) == line


def test_the_lead_opens_no_sentence_with_a_humble_i():
    line = "저 지금 바빠요. 전 괜찮으니까 제가 할게요."
    assert says(line, speaker="lead") == "나 지금 바빠요. 난 괜찮으니까 내가 할게요."
    assert says(line) == line


@pytest.mark.parametrize(
    "line",
    ["저 화분은 전 직장에서 십 년 전 받았어요.", "전 직원 대상이에요. 전 애인도요.", "저 안경 봐요. 저 안에 있어요."],
)
def test_the_lead_says_a_former_job_ten_years_ago_and_that_plant_as_anyone_does(line):
    assert says(line, speaker="lead") == line


@pytest.mark.parametrize(
    ("ending", "quoting"),
    [("대요", "래요"), ("다면서요", "라면서요"), ("어요", "라는 거예요"), ("거든", "라는 얘기였거든")],
)
def test_the_players_sentence_is_quoted_and_its_braces_stay_text(ending, quoting):
    rumour = Happening("text", text=Text.of("{you} 회사가 이사 간다."))
    assert says(f"{{story:{ending}}}", story=rumour) == f"“{{you}} 회사가 이사 간다”{quoting}"


def test_times_are_said_as_people_say_them():
    assert says("{when:도}", when=NOW - clock.DAY) == "어제도"
    assert says("{when:도}", when=NOW - 7 * clock.DAY) == "지난주에도"
    assert says("{at:이에요}", at=clock.tick_at(20, 18 * 60 + 30)) == "내일 저녁 6시 반이에요"
    assert says("{at:이에요}", at=clock.tick_at(19, 12 * 60)) == "오늘 낮 12시예요"


def test_a_change_of_subject_gets_one_lead_in():
    assert says("밥 먹었어요?", tags=("pivot",)).removesuffix("밥 먹었어요?") in korean.LEAD_INS
    assert says("저기, 밥 먹었어요?", tags=("pivot",)) == "저기, 밥 먹었어요?"


def test_one_event_reads_as_narration_as_a_memory_and_as_hearsay():
    apology = Happening("apologised", "jihoon", "sua")
    kept = Memory(1, apology, "relieved", 6, NOW, NOW)
    assert korean.narrate(apology, ROSTER) == "지훈이 수아에게 사과했다."
    assert korean.memory(kept, "sua", ROSTER) == "지훈 씨가 나한테 사과했다."
    assert korean.memory(replace(kept, source="nari"), "tom", ROSTER) == (
        "지훈 씨가 수아 씨한테 사과했다고 나리 대리님한테 들었다."
    )


def test_every_happening_plan_and_reason_has_korean_words():
    cue = Cue("joke.open", "sua", "jihoon", "say", "polite", "", NOW)
    sentences = [
        *(korean.narrate(Happening(kind, "sua", "jihoon", text=Text.of("지도")), ROSTER) for kind in TOPIC_OF),
        *(korean.plan(PlanNote(doing, act, "jihoon"), ROSTER) for doing in ACTIONS for act in ACTS),
        *(korean.reason(reason, cue, ROSTER) for reason in REASONS),
    ]
    assert [sentence for sentence in sentences if re.search("[a-z{}/]", sentence)] == []
    assert korean.plan(PlanNote("work", "apologise", "sua"), ROSTER) == "일하는 중. 수아에게 사과할 생각이다."


def test_no_line_fixes_a_particle_to_a_slot_or_says_dangsin():
    fixed = re.compile(r"\}(이|가|은|는|을|를|과|와|랑|으로|로|예요|야)|당신|오빠|언니|누나")
    wordings = [wording for phrase in phrasebook("ko").by_id.values() for wording in phrase.wordings]
    assert [wording for wording in wordings if fixed.search(wording)] == []


def test_casual_wordings_keep_no_polite_ending():
    polite = re.compile(r"(?<![필중])요[.?!]|죠[.?!]|(?<![가-힣])(제가|저는|저도)")
    casual = [phrase.wordings[1] for phrase in phrasebook("ko").by_id.values() if len(phrase.wordings) > 1]
    assert [wording for wording in casual if polite.search(wording)] == []
