from dataclasses import replace

import pytest

from engine.sim.state.workplace import SOFTWARE
from engine.speech.swaps import swapper

WARD = replace(
    SOFTWARE,
    words={
        "en": {"office": "ward", "head office": "the trust", "client": "inspector", "CEO": "director"},
        "ko": {"회사": "병원", "전 회사": "전 직장", "사무실": "복도", "팀장": "교감", "팀장님": "교감 선생님"},
    },
)


@pytest.mark.parametrize(
    ("shared", "own"),
    [
        ("회사가 회사를 회사는 회사와 회사로", "병원이 병원을 병원은 병원과 병원으로"),
        (
            "회사예요? 회사야. 회사였죠. 회사라서 회사랑 회사잖아",
            "병원이에요? 병원이야. 병원이었죠. 병원이라서 병원이랑 병원이잖아",
        ),
        ("사무실이 사무실을 사무실이에요 사무실이야 사무실이었다", "복도가 복도를 복도예요 복도야 복도였다"),
        ("회사에서도 회사인데 회사 앞", "병원에서도 병원인데 병원 앞"),
        ("회사원과 보험회사와 전 회사는", "회사원과 보험회사와 전 직장은"),
        ("팀장님이 팀장 자리를 {회사:이}", "교감 선생님이 교감 자리를 {회사:이}"),
    ],
)
def test_korean_particles_follow_the_new_word(shared, own):
    assert swapper(WARD, "ko")(shared) == own


@pytest.mark.parametrize(
    ("shared", "own"),
    [
        ("An office with a client.", "A ward with an inspector."),
        ("Office politics, says head office's officer.", "Ward politics, says the trust's officer."),
        ("The CEO met {client}.", "The director met {client}."),
    ],
)
def test_english_articles_and_capitals_follow_the_new_word(shared, own):
    assert swapper(WARD, "en")(shared) == own
