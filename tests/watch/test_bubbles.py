from dataclasses import replace
from itertools import count

from pygame import Rect

from game.watch.balloons import place
from game.watch.bubbles import Bubble, Bubbles
from game.watch.story import Line

NUMBERS = count(1)


def line(scene, text="Morning.", channel="say", act="greet", step="open", speaker=""):
    return Line(next(NUMBERS), scene, "09:00", channel, speaker or f"p{scene}", "theo", act, step, text)


def thanks(scene):
    return line(scene, "Who left this here?", act="coffee", step="thanks")


def wait(bubbles, seconds, paused=False, live=()):
    bubbles.update(seconds, paused, frozenset(live))


def scenes(bubbles):
    return [bubble.line.scene for bubble in bubbles.showing]


def test_a_line_stays_up_long_enough_to_read():
    bubbles = Bubbles()
    bubbles.offer(line(1, "x" * 80))
    wait(bubbles, 5.7)
    assert scenes(bubbles) == [1]
    wait(bubbles, 0.2)
    assert scenes(bubbles) == []


def test_a_long_line_lingers_beside_the_next():
    bubbles = Bubbles()
    bubbles.offer(line(1, "x" * 80))
    wait(bubbles, 4.5)
    bubbles.offer(line(1, speaker="theo"))
    assert scenes(bubbles) == [1, 1]


def test_a_second_line_does_not_join_or_cut_short_the_speakers_first():
    bubbles = Bubbles()
    offered = line(1, "First."), line(1, "Second."), line(2, "Third.", "thought", speaker="p1")
    assert list(map(bubbles.offer, offered)) == [True, False, False]


def test_two_coffees_for_one_person_are_thanked_for_in_turn():
    bubbles = Bubbles()
    for scene in (1, 2):
        bubbles.offer(replace(thanks(scene), speaker="mina"))
    assert scenes(bubbles) == [1]
    wait(bubbles, 3)
    assert scenes(bubbles) == [2]


def test_a_third_scene_is_skipped_and_cuts_nobody_short():
    bubbles = Bubbles()
    assert [bubbles.offer(line(scene)) for scene in (1, 2, 3)] == [True, True, False]
    assert scenes(bubbles) == [1, 2]


def test_thanks_for_a_coffee_pushes_other_talk_aside():
    bubbles = Bubbles()
    for offered in (line(1), line(2), thanks(3)):
        bubbles.offer(offered)
    assert scenes(bubbles) == [2, 3]


def test_whoever_gets_a_coffee_breaks_off_to_say_thanks():
    bubbles = Bubbles()
    for offered in (line(1, speaker="p2"), thanks(2), line(1, speaker="p2")):
        bubbles.offer(offered)
    assert scenes(bubbles) == [2]


def test_three_coffees_at_once_are_all_thanked_for_even_in_a_pause():
    bubbles = Bubbles()
    for scene in (1, 2, 3):
        bubbles.offer(thanks(scene))
    assert scenes(bubbles) == [1, 2]
    wait(bubbles, 3, paused=True)
    assert scenes(bubbles) == [2, 3]


def test_a_whisper_is_one_hushed_bubble_until_it_is_clicked():
    bubbles = Bubbles()
    bubbles.offer(line(1, channel="whisper"))
    wait(bubbles, 4.5, live=[1])
    bubbles.offer(line(1, "Really?", channel="whisper"))
    (bubble,) = bubbles.showing
    assert bubble.hushed
    bubbles.overhear(bubble)
    bubbles.offer(line(1, "Really.", channel="whisper", speaker="theo"))
    assert [(b.line.text, b.hushed) for b in bubbles.showing] == [("Really?", False), ("Really.", False)]


def test_chat_has_no_bubble():
    assert not Bubbles().offer(line(1, channel="chat"))


def test_four_bubbles_over_a_huddle_in_a_corner_all_find_room():
    view, taken = Rect(0, 0, 700, 520), []
    heads = [Rect(x, y, 32, 28) for x in (4, 36) for y in (4, 40)]
    for head in heads:
        rect = place(Bubble(line(1)), (206, 90), head, view, taken, heads)
        assert view.contains(rect)
        assert rect.collidelist(taken + heads) < 0
        taken.append(rect)
