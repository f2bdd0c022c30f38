"""A Korean line that takes something for granted has the tag that makes it so."""

import re

from engine.speech.phrasebook import phrasebook

MARGIN = [phrase for pool in phrasebook("ko").by_key.values() for phrase in pool]


def untagged(phrases, tag):
    assert phrases
    return [p.wordings[0] for p in phrases if (tag,) not in p.needs]


def test_nobody_has_lost_sleep_over_what_happened_today():
    overnight = re.compile("밤새|밤마다|새벽마다|새벽에 김밥|잠을 설|잠 못|잠이 안|꿈에도|집에서까지|미용실|머리 감")
    lines = [p for p in MARGIN if "affair" in p.slots and overnight.search(p.wordings[0])]
    assert untagged(lines, "!today") == []


def test_a_bystander_calls_it_a_fight_only_if_the_other_hit_back():
    fight = re.compile("싸워서|싸웠다|연장전")
    lines = [p for p in MARGIN if p.key.startswith("chime.") and fight.search(p.wordings[0])]
    assert untagged(lines, "clash") == []
