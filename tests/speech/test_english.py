from dataclasses import replace

import pytest

from engine.sim.acts import ACTS, DIRECTIONS
from engine.sim.base import clock
from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.state.briefs import Badge
from engine.sim.state.memory import Memory
from engine.sim.state.scene import SPEAKER_PARTS, Cue, Line, PlanNote
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab.bond_states import BOND_STATES
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import TOPIC_OF
from engine.sim.vocab.qualities import DRIVES, TRAITS, TYPES
from engine.sim.vocab.reasons import REASONS
from engine.sim.vocab.routine import ACTIONS, STRESS_CAUSES
from engine.speech import english
from engine.speech.deck import Deck
from engine.speech.phrasebook import phrasebook
from engine.speech.words import words

NOW = clock.tick_at(19, 10 * 60)  # a Thursday


def office(**names):
    return {id: Badge(id, Text.of(name), "junior", "designer") for id, name in names.items()}


ROSTER = office(mina="Mina Cho", theo="Theo Park", sua="Sua Lim", joe="Joe Bell")
MINA_TO_THEO = Cue("small_talk.open", "mina", "theo", "say", "polite", "makes small talk", NOW)


def mina_says(template, **slots):
    return english.fill(template, replace(MINA_TO_THEO, **slots), ROSTER)


def news(words):
    return Happening("text", text=Text.of(words))


def remembered(what, **details):
    return english.memory(Memory(1, what, "neutral", 5, NOW, NOW, **details), "mina", ROSTER)


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("Mina Cho", "Mina"),
        ("Cher", "Cher"),
        ("김지훈", "김지훈"),
        ("김 지훈", "김 지훈"),
        ("Dr. Lee", "Dr. Lee"),
    ],
)
def test_people_go_by_their_given_name(name, called):
    assert english.short_name(office(a=name)["a"]) == called


def test_namesakes_are_told_apart_by_as_little_as_it_takes():
    roster = office(a="Sam Cho", b="Sam Park", c="Sam Patel", d="Joe Bell")
    assert [english.name_among(id, roster) for id in roster] == ["Sam C", "Sam Park", "Sam Patel", "Joe"]


@pytest.mark.parametrize(
    ("names", "called"),
    [
        (("Sam Park", "Sam Park", "Sam Cho"), ["Sam Park (1)", "Sam Park (2)", "Sam C"]),
        (("Sam", "Sam Park"), ["Sam", "Sam P"]),
        (("김지훈", "김지훈"), ["김지훈 (1)", "김지훈 (2)"]),
        (("", "Sam"), ["Someone", "Sam"]),
    ],
)
def test_an_id_is_never_a_name_even_for_namesakes_with_one_role(names, called):
    roster = office(**dict(zip("abc", names, strict=False)))
    for listed in (roster, dict(reversed(roster.items()))):
        assert [english.name_among(id, listed) for id in roster] == called


def test_two_people_with_one_name_are_told_apart_by_role():
    roster = office(a="Sam", b="Sam")
    roster["b"] = replace(roster["b"], role="qa")
    assert english.narrate(Happening("thanked", "a", "b"), roster) == "Sam (Designer) thanked Sam (QA)."


@pytest.mark.parametrize(
    ("kind", "who", "whom", "told"),
    [
        ("mocked", "theo", "mina", "You made fun of me."),
        ("mocked", "mina", "theo", "I made fun of you."),
        ("betrayed", "sua", "mina", "Sua gave away my secret."),
        ("betrayed", "sua", "theo", "Sua gave away your secret."),
        ("betrayed", "sua", "joe", "Sua gave away Joe's secret."),
        ("started_dating", "mina", "sua", "Sua and I started dating."),
        ("started_dating", "sua", "theo", "You and Sua started dating."),
        ("started_dating", "theo", "mina", "We started dating."),
        ("whispered", "theo", "sua", "You were whispering with Sua."),
        ("whispered", "mina", "sua", "I was whispering with Sua."),
        ("badmouthed", "sua", "mina", "Sua badmouthed me behind my back."),
        ("got_coffee", "mina", None, "Someone sent me a mystery iced americano."),
    ],
)
def test_a_story_is_told_from_the_speakers_side(kind, who, whom, told):
    assert mina_says("{Story}.", story=Happening(kind, who, whom)) == told


def test_one_event_reads_as_narration_memory_and_hearsay():
    help = Happening("helped", "theo", "mina", text=Text.of("The seating plan"))
    assert english.narrate(help, ROSTER) == "Theo helped Mina with the seating plan."
    assert remembered(help) == "Theo helped me with the seating plan."
    assert remembered(Happening("fell_out", "theo", "joe"), source="sua") == (
        "Sua told me that Theo fell out with Joe."
    )
    assert remembered(help, words="Theo saved my afternoon") == "Theo saved my afternoon"


@pytest.mark.parametrize(
    ("typed", "template", "said"),
    [
        ("We are moving.", "Guess what: {story}.", "Guess what: “We are moving.”"),
        ("We are moving", "Guess what: {story}.", "Guess what: “We are moving.”"),
        ("We are moving!", "Guess what: {story}.", "Guess what: “We are moving!”"),
        ("We are moving.", "Is it true that {story}?", "Is it true that “We are moving”?"),
        ("We are moving!", "Listen! {Story}!", "Listen! “We are moving!”"),
        ("Are we moving?", "{Story}? Really?", "“Are we moving?” Really?"),
        ('"We are moving."', "{Story}. Really.", "“We are moving.” Really."),
    ],
)
def test_the_players_sentence_is_quoted_with_one_ending(typed, template, said):
    assert mina_says(template, story=news(typed)) == said


def test_the_players_sentence_stands_alone_in_narration():
    assert english.narrate(news("the office is moving"), ROSTER) == "The office is moving."
    assert remembered(news("We are moving."), source="sua") == "Sua told me: “We are moving.”"


def test_braces_in_names_and_player_text_stay_text():
    cue = replace(MINA_TO_THEO, story=Happening("finished", "theo", text=Text.of("{who} {0}")), other="x")
    roster = ROSTER | office(x="{you}")
    assert english.fill("{Other}: {story}.", cue, roster) == "{you}: you finished {who} {0}."


@pytest.mark.parametrize(
    ("party", "said"),
    [
        (
            Happening("party", "sua", text=Text.of("A launch party")),
            "A launch party. Come to the launch party.",
        ),
        (
            Happening("party", "sua", text=Text.of("Karaoke night")),
            "“Karaoke night.” Come to “Karaoke night.”",
        ),
        (Happening("birthday", "sua", "theo"), "Your birthday party. Come to your birthday party."),
    ],
)
def test_a_party_is_a_noun_phrase(party, said):
    assert mina_says("{Party}. Come to {party.the}.", party=party) == said


def test_times_are_told_as_people_tell_them():
    ago = [mina_says("{when}", when=NOW - days * clock.DAY) for days in (0, 1, 3, 8, 25)]
    assert ago == ["earlier", "yesterday", "the other day", "last week", "a while back"]
    ahead = [mina_says("{at}", at=clock.tick_at(*at)) for at in ((19, 720), (19, 1110), (20, 545), (25, 1140))]
    assert ahead == ["today at 12 pm", "tonight at 6:30", "tomorrow at 9:05 am", "8 days from now at 7 pm"]


def test_a_second_subject_gets_a_lead_in_but_its_direction_does_not():
    line = mina_says("I joined a gym.", tags=("pivot",))
    assert line.endswith(" I joined a gym.")
    assert line == mina_says("I joined a gym.", tags=("pivot",))
    assert mina_says(MINA_TO_THEO.direction, tags=("pivot",)) == MINA_TO_THEO.direction


def test_plans_and_reasons_name_the_colleague():
    assert english.plan(PlanNote("work", "apologise", "sua"), ROSTER) == "Working; means to say sorry to Sua."
    assert english.plan(PlanNote("lunch"), ROSTER) == "At lunch."
    assert english.reason("gratitude", MINA_TO_THEO, ROSTER) == "Owes Theo a kindness."


@pytest.mark.parametrize("kind", TOPIC_OF)
def test_every_kind_of_happening_makes_a_sentence(kind):
    sentence = english.narrate(Happening(kind, "mina", "theo", "sua", Text.of("the rota")), ROSTER)
    assert sentence[0].isupper()
    assert sentence.endswith(".")
    assert "{" not in sentence


def test_every_line_and_direction_fills_even_with_nothing_to_go_on():
    alone = replace(MINA_TO_THEO, listener=None)
    lines = [wording for phrase in phrasebook("en").by_id.values() for wording in phrase.wordings]
    assert [line for line in (*lines, *DIRECTIONS.values()) if "{" in english.fill(line, alone, ROSTER)] == []


def test_everything_the_window_names_has_a_word():
    needed = {
        "act": [*ACTS, "chime", "coffee", "think", "interview"], "intent": ACTS, "reason": REASONS,
        "feeling": FEELINGS, "cause": STRESS_CAUSES, "state": BOND_STATES, "tool": SOFTWARE.tool, "type": TYPES,
        "role": SOFTWARE.role, "rank": SOFTWARE.rank, "trait": TRAITS, "drive": DRIVES, "phase": clock.PHASES,
        "place": [*SOFTWARE.room, "messenger"], "activity": ACTIONS, "part": SPEAKER_PARTS,
        "action": [action for actions in ACTIONS.values() for action in actions],
    }  # fmt: skip
    assert [(group, key) for group in needed for key in needed[group] if key not in words("en")[group]] == []


def test_a_tale_is_not_given_a_time_that_would_attach_to_its_last_clause():
    tale = Happening("tale_kindness", "theo", "mina", told=Text.of("{who} paid {whom} to stop working nights"))
    assert mina_says("{Story} {when}.", story=tale, when=NOW) == "You paid me to stop working nights."
    assert mina_says("{Story} {when}.", story=replace(tale, told=Text()), when=NOW).endswith(" earlier.")


def test_a_word_back_to_one_of_a_crowd_names_them_if_others_have_spoken_since():
    lines = phrasebook("en").by_key
    protest = next(p for p in lines["announce_overtime.protest"] if p.replies and not p.replies[0].needs)
    heard = [Line("", "phrasebook", phrase.id) for phrase in (protest, lines["announce_overtime.smile"][0])]
    close = replace(MINA_TO_THEO, key="announce_overtime.protest_close", tags=("also",))
    at_once, later = (Deck({}).draw(close, heard[:count], ROSTER, "en", Dice(1)).text for count in (1, 2))
    assert "Theo" in later and "Theo" not in at_once


@pytest.mark.parametrize(("title", "spoken_of"), [
    ("Principal", "the principal"), ("Head of English", "the head of English"),
    ("Vice Principal", "the Vice Principal"),
    ("CEO", "the CEO"), ("The Boss", "The Boss"), ("Coach", "Coach"), ("Sister", "Sister"), ("Mr Head", "Mr Head"),
])  # fmt: skip
@pytest.mark.parametrize("register", ["polite", "casual"])
def test_a_post_takes_an_article_behind_its_holders_back(title, spoken_of, register):
    roster = {**ROSTER, "sua": replace(ROSTER["sua"], title=Text.of(title))}
    cue = replace(MINA_TO_THEO, other="sua", register=register)
    opening = spoken_of[0].upper() + spoken_of[1:]
    assert english.fill("I saw {other}. {other} waved.", cue, roster) == f"I saw {spoken_of}. {opening} waved."
    to_their_face = english.fill("Yes, {you}.", replace(cue, listener="sua"), roster)
    assert to_their_face == f"Yes, {title if register == 'polite' else 'Sua'}."


def test_what_a_story_has_gained_follows_the_story_and_not_the_tellers_last_word():
    story = Happening("promoted", "sua", twists=("tears",))
    plain = mina_says("{Story}.", story=story, tags=("retold",))
    assert plain.startswith("Sua got promoted. ")
    assert (
        mina_says("Listen. {Story}. Did you know?", story=story, tags=("retold",)) == f"Listen. {plain} Did you know?"
    )
