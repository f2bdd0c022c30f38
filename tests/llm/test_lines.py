"""Which of a model's lines are kept, tidied and dropped.

In `lines/`, `keep` is spoken as given, `drop` is not spoken, and `tidy` is spoken without what `bad` matches, or not
at all. `rest` is the remainder of a polite scene.
"""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest

from engine.llm.client.decoding import decode
from engine.llm.client.faults import Fault
from engine.llm.client.form import Form
from engine.llm.prompts.proofreading import Draft, Proofreader

CASTS = {"en": ("Theo", "Mina"), "ko": ("태오", "미나")}
FORM = Form("voice", (), {"one": (), "two": (), "mood": ("glad", "sad")}, 100, dict, optional=("two", "mood"))


def cases(name):
    text = (Path(__file__).parent / "lines" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def handled(case, guided):
    me, you = CASTS[case["lang"]]
    line, bad = (case.get(key, "").replace("{me}", me).replace("{you}", you) for key in ("line", "bad"))
    drafts = [Draft(line, me, case.get("polite", False)), *(Draft(raw, you, True) for raw in case.get("rest", ()))]
    try:
        spoken = Proofreader(case["lang"], (), (me, you), guided=guided).lines(drafts)[0]
    except Fault:
        spoken = ""
    if case["want"] == "keep":
        return spoken == line
    return not spoken or (case["want"] == "tidy" and not re.search(bad, spoken))


@pytest.mark.parametrize("guided", [False, True])
@pytest.mark.parametrize(("name", "refusals"), [("reported", 0), ("variations", 0), ("held_out", 1)])
def test_good_lines_are_kept_and_nine_in_ten_of_the_others_are_handled(name, refusals, guided):
    missed = [case for case in cases(name) if not handled(case, guided)]
    refused = [case["line"] for case in missed if case["want"] == "keep"]
    assert len(refused) <= refusals, refused
    assert len(missed) - len(refused) <= sum(case["want"] != "keep" for case in cases(name)) / 10, missed


def test_a_bad_line_costs_only_itself():
    reader = Proofreader("en", (), CASTS["en"])
    raws = ("*sighs* Not again.", "As an AI, I have no desk.", "Then find one.")
    assert reader.lines([Draft(raw, "Theo") for raw in raws]) == ["Not again.", "", "Then find one."]
    assert reader.dropped == ["refusal"]


@pytest.mark.parametrize("told", ["동하는,", "동하 씨는 고개를 끄덕이며, ", "동하 대리는 두 사람에게,"])
def test_a_narrator_may_give_the_speaker_a_title(told):
    reader = Proofreader("ko", (), ("동하", "철수"))
    assert reader.speech(f'{told}"잠시 기다리세요" 하는 조용한 말투.', "동하") == "잠시 기다리세요"


def test_a_line_said_today_is_not_said_again_unless_it_is_short():
    reader = Proofreader("en", (), said=("The kettle is on strike again.", "Good morning."))
    raws = ("The kettle is on strike, again!", "Good morning.")
    assert reader.lines([Draft(raw) for raw in raws]) == ["", "Good morning."]


@pytest.mark.parametrize(
    "line", ["Pushes Mina aside!", "So I count the paper clips every Friday, without fail, alone."]
)
def test_the_checks_for_a_weak_model_do_not_bind_a_good_one(line):
    prompt = (("employee", "Will count the paper clips every Friday, without fail."),)
    assert Proofreader("en", prompt, CASTS["en"]).speech(line, "Theo") == line
    with pytest.raises(Fault):
        Proofreader("en", prompt, CASTS["en"], guided=True).speech(line, "Theo")


@pytest.mark.parametrize(
    "written",
    [
        '{"one": "Hello.", "two": "Say "when" please.", "mood": "glad",}',
        "```json\n{'one': 'Hello.', 'two': 'Say \"when\" please.', mood: 'Glad'}\n```",
        '{"one": "Hello." // a greeting\n, "two": "Say \\"when\\" please.", "mood": "glad"',
    ],
)
def test_nearly_valid_json_is_read(written):
    assert decode(written, FORM) == {"one": "Hello.", "two": 'Say "when" please.', "mood": "glad"}


@pytest.mark.parametrize("cut", [True, False])
def test_wherever_a_reply_is_cut_no_part_of_a_line_is_read(cut):
    whole = {"one": 'Well, "no". Not {today}, anyway.', "two": "그럼, 내일은요?", "mood": "sad"}
    written, read = json.dumps(whole, ensure_ascii=False), []
    for end in range(len(written)):
        with suppress(Fault):
            read.append(decode(written[:end], FORM, cut))
    assert all(filled[key] in ("", whole[key]) for filled in read for key in whole)
    assert {"one": whole["one"], "two": "", "mood": ""} in read


def test_an_optional_key_that_is_missing_or_wrong_costs_nothing():
    assert decode('{"one": "Hello.", "mood": "ecstatic"}', FORM) == {"one": "Hello.", "two": "", "mood": ""}
