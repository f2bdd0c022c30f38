"""Nobody claims what they do not know. Mina's one memory is that Theo blamed her for the logo."""

from dataclasses import replace

import pytest

from engine.llm.client.decoding import decode
from engine.llm.client.faults import Fault
from engine.llm.prompts.questions import form_for
from tests.llm.scenes import BLAMED, ME, question


def answer(asked, written, lang="en", sim=0.1, guided=True):
    about = "theo" if "Theo" in asked or "태오" in asked else None
    brief = replace(question(asked), about=about, me=replace(ME, memories=(replace(BLAMED, sim=sim),)))
    return form_for(brief, lang, guided).read({"answer": written}).text


def test_the_memory_that_a_question_touches_stands_next_to_it():
    assert "the logo" in dict(form_for(question(), "en").prompt)["task"]
    faint = replace(ME, memories=(replace(ME.memories[0], sim=0.1),))
    assert "the logo" not in dict(form_for(replace(question(), me=faint), "en").prompt)["task"]


@pytest.mark.parametrize(
    ("asked", "written", "lang"),
    [
        ("What did the bank say?", "They promised us a bonus.", "en"),
        ("What did the bank say?", "I don't know, but they promised us a bonus.", "en"),
        ("Why is Theo quitting?", "He wants better pay.", "en"),
        ("Why is Theo quitting?", "Quitting over the logo.", "en"),
        ("Why is Theo quitting?", "Theo blamed me for the logo.", "en"),
        ("Did you see the fire?", "Yes, it was huge.", "en"),
        ("태오 씨는 왜 퇴사해요?", "연봉 때문에 퇴사한대요.", "ko"),
        ("은행이 뭐래요?", "보너스를 준대요.", "ko"),
    ],
)
def test_an_invented_fact_is_left_to_the_phrasebook_to_disown(asked, written, lang):
    assert answer(asked, written, lang) == ""


@pytest.mark.parametrize(
    ("asked", "written", "lang"),
    [
        ("Why is Theo quitting?", "I never heard that he is quitting.", "en"),
        ("Why did Theo blame Mina?", "For the logo, and it was not even mine.", "en"),
        ("Has anyone been unfair?", "Theo blamed me for the logo.", "en"),
        ("Do you trust Theo?", "With paper clips, yes.", "en"),
        ("Did you sleep well?", "Like a parcel.", "en"),
        ("Did you see the fire?", "No. I never saw one.", "en"),
        ("누구랑 싸운 적 있어요?", "아니요. 싸운 적이 없어요.", "ko"),
        ("Hello!", "Hello yourself.", "en"),
        ("태오 씨는 왜 퇴사해요?", "처음 듣는 얘기예요.", "ko"),
        ("점심 뭐 먹었어요?", "김밥 먹었어요.", "ko"),
    ],
)
def test_ignorance_a_memory_an_opinion_or_small_talk_stands(asked, written, lang):
    assert answer(asked, written, lang) == written


def test_only_the_founded_sentences_are_kept():
    assert answer("What did the bank say?", "I haven't heard. They promised us a bonus.") == "I haven't heard."
    assert answer("What did the bank say?", "They promised us a bonus. I don't know how much.") == ""
    assert (
        answer("Has anyone been unfair?", "Oh, plenty! Theo blamed me for the logo.") == "Theo blamed me for the logo."
    )


def test_an_answer_that_is_cut_off_keeps_its_whole_sentences():
    form = form_for(question(), "en")
    assert (
        form.read(decode('{"answer": "He is fine. Mostly! And then, and', form, cut=True)).text == "He is fine. Mostly!"
    )
    with pytest.raises(Fault):
        form.read(decode('{"answer": "He is, and', form, cut=True))


def test_a_memory_found_by_meaning_is_not_denied_when_the_model_strays():
    with pytest.raises(Fault, match="unfounded"):
        answer("Has anyone been unfair?", "Everyone is lovely here.", sim=0.7)


def test_a_good_model_may_say_in_its_own_words_that_it_does_not_know():
    written = "The bank? You would have to ask someone who gets invited to things."
    assert answer("What did the bank say?", written, guided=False) == written
    assert answer("What did the bank say?", written) == ""
