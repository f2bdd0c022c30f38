from dataclasses import replace

import pytest

from engine.sim.acts import ACTS, DIRECTIONS
from engine.sim.base.chance import Dice
from engine.sim.base.clock import DAY
from engine.sim.base.text import LANGS, Text
from engine.sim.person.particulars import with_subject
from engine.sim.social import gatherings
from engine.sim.state.briefs import Badge
from engine.sim.state.scene import Cue, Line, Move
from engine.sim.talk.cues import cue_for
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.manners import MANNERS
from engine.speech import twists
from engine.speech.deck import DRAWN, Deck
from engine.speech.grammar import grammar
from engine.speech.phrasebook import WHOLE_STORY, phrasebook
from tests.offices import session_of

ROSTER = {id: Badge(id, Text.of(id.title()), "junior", "qa") for id in ("ann", "bo", "cy", "di")}
pytestmark = pytest.mark.parametrize("lang", LANGS)


def cue(key, *tags, speaker="ann", listener="bo", day=0, **fields):
    return Cue(
        key, speaker, listener, "say", "polite", DIRECTIONS[key], day * DAY, tags, project=Text.of("X"), **fields
    )


def draws(deck, used, lang, cues):
    """With a day's other talk between each and the next."""
    drawn = []
    for number, each in enumerate(cues):
        drawn.append(phrasebook(lang).by_id[deck.draw(each, (), ROSTER, lang, Dice(1, number)).key])
        used[DRAWN] += 125
    return drawn


@pytest.mark.parametrize(
    "act, in_a_month, kind",
    [
        ("outburst", 31, None),
        ("outburst", 12, "blamed"),
        ("snipe", 31, "rebuffed"),
        ("confront", 24, "chased"),
        ("apologise", 24, "blamed"),
        ("confess", 9, None),
        ("break_up", 9, "tiff"),
        ("go_public", 8, None),
    ],
)
def test_a_month_of_big_moments_never_opens_the_same_way_twice(lang, act, in_a_month, kind):
    world = session_of().world
    actor, target = world.people["nari"], world.people["bora"]
    assert "climax" in cue_for(world, f"{act}.open", actor, target, "say", Move(act, "nari", "bora")).tags
    past = {"story": Happening(kind, "bo", "ann", text=Text.of("the list")), "when": 0} if kind else {}
    tags = ("climax", f"past={kind}")
    moves = (Move(act, "nari", "bora", **past) for _ in range(in_a_month))
    subjects = [with_subject(world, move, ACTS[act].subjects).tags for move in moves]
    cues = [cue(f"{act}.open", *tags, *about, day=30 * n // in_a_month, **past) for n, about in enumerate(subjects)]
    used = {}
    assert len({phrase.id for phrase in draws(Deck(used), used, lang, cues)}) == in_a_month


def test_the_line_that_cites_a_tiff_opens_a_break_up_again_only_after_a_month(lang):
    used = {}
    past = {"story": Happening("tiff", "bo", "ann"), "when": 0}
    cues = [cue("break_up.open", "climax", "past=tiff", day=day, **past) for day in (0, 5, 10, 15, 20, 60)]
    *month, later = draws(Deck(used), used, lang, cues)
    assert month[0].cites and not month[-1].cites
    assert later.cites


def test_a_second_couple_has_private_jokes_of_its_own(lang):
    used = {}
    deck = Deck(used)
    first = draws(deck, used, lang, [cue("sweet_talk.open")] * 40)
    second = draws(deck, used, lang, [cue("sweet_talk.open", speaker="cy", listener="di")] * 40)
    back = draws(deck, used, lang, [cue("sweet_talk.open", speaker="bo", listener="ann")] * 40)
    first, second, back = ({phrase.id for phrase in said if phrase.private} for said in (first, second, back))
    assert first and second and not first & second
    assert back == first


def test_a_signature_exchange_stays_with_whoever_said_it_first(lang):
    assert ACTS["joke"].signature
    used = {}
    cues = [cue("joke.open", "signature", speaker=speaker) for speaker in ("ann", "cy", "di") * 50]
    tellers = {}
    for each, phrase in zip(cues, draws(Deck(used), used, lang, cues), strict=True):
        if phrase.replies:
            tellers.setdefault(phrase.id, []).append(each.speaker)
    assert any(len(said_by) > 1 for said_by in tellers.values())
    assert all(len(set(said_by)) == 1 for said_by in tellers.values())


def test_someone_opens_in_their_own_manner_first_and_never_in_another(lang):
    used = {}
    drawn = draws(Deck(used), used, lang, [cue("small_talk.open", "manner=deadpan")] * 40)
    assert all(phrase.voiced for phrase in drawn[:3]) and not all(phrase.voiced for phrase in drawn)
    assert all(("manner=deadpan",) in phrase.needs for phrase in drawn if phrase.voiced)


def test_an_endearment_is_not_said_to_the_lead(lang):
    def said(*tags):
        used, answer = {}, cue("complain.dismiss", "manner=carer", *tags)
        return " ".join(Deck(used).draw(answer, (), ROSTER, "en", Dice(1, n)).text for n in range(6))

    assert ", dear" in said() and "water" in said("to_boss") and ", dear" not in said("to_boss")


def test_nobody_vouches_for_a_rumour_to_the_person_whom_it_is_about(lang):
    rumour = Happening("text", "bo", text=Text.of("Bo naps."), twists=("certain",))
    assert twists.spoken(lang, cue("share_news.open", "retold", listener="cy", story=rumour))
    assert not twists.spoken(lang, cue("ask_if_true.open", "retold", "by_you", story=rumour))


def test_a_bystander_names_the_affair_only_if_it_has_been_named(lang):
    story = Happening("botched", "bo", particulars=(("mistake", Text.of("the extra zero")),))
    chime = cue("chime.mediate", "tone=tense", speaker="cy", story=story)
    for named in (True, False):
        assert Deck({}).draw(chime, [Line("", "phrasebook", "", named)], ROSTER, lang, Dice(1)).cites == named


def test_a_line_that_only_alludes_to_the_affair_does_not_tell_a_bystander_its_name(lang):
    story = Happening("botched", "bo", particulars=(("mistake", Text.of("the extra zero")),))
    chime = cue("chime.mediate", "tone=tense", speaker="cy", story=story)
    opener = next(p for p in phrasebook(lang).by_key["blame.open"] if p.cites and "story" not in p.slots)
    for text, named in (("The extra zero was yours.", True), ("The logo was yours.", False)):
        earlier = [Line(text, "phrasebook", opener.id, True)]
        assert Deck({}).draw(chime, earlier, ROSTER, lang, Dice(1)).cites == named


def test_the_guest_of_honour_is_not_invited_like_any_other(lang):
    world = session_of().world
    host, star, guest = list(world.people.values())[1:4]
    party = gatherings.host(world, host, Happening("birthday", host.id, star.id), DAY)
    for asked in (star, guest):
        invitation = cue_for(world, "invite.open", host, asked, "say", Move("invite", host.id, asked.id, fact=party.id))
        phrase = phrasebook(lang).by_id[Deck({}).draw(invitation, (), world.roster(), lang, Dice(1)).key]
        assert (("about=own_birthday",) in phrase.needs) == (asked is star)


def test_two_manners_can_meet_in_one_exchange_and_the_written_reply_is_still_heard(lang):
    book = phrasebook(lang)
    answer = cue("praise.pleased", "manner=deadpan", speaker="bo", listener="ann", task=Text.of("the logo"))
    openers = [p for p in book.by_key["praise.open"] if p.voiced and not p.wordings[0].endswith("?")]
    said = [Deck({}).draw(answer, [Line("", "phrasebook", p.id)], ROSTER, lang, Dice(1)) for p in openers]
    assert 0.3 < sum(book.by_id[line.key].voiced for line in said) / len(said) < 0.85


def test_a_question_gets_the_answer_that_was_written_for_it_whatever_the_manner(lang):
    book, task = phrasebook(lang), Text.of("the logo")
    answer = cue("praise.pleased", "manner=deadpan", speaker="bo", listener="ann", task=task)
    plain = [p for p in book.by_key["praise.open"] if not p.voiced]
    answered = [p for p in plain if any(reply.fits(answer, frozenset(("say", "polite"))) for reply in p.replies)]

    def in_manner(opener):
        return book.by_id[Deck({}).draw(answer, [Line("", "phrasebook", opener.id)], ROSTER, lang, Dice(1)).key].voiced

    asks = {opener.wordings[0].endswith("?"): in_manner(opener) for opener in answered}
    assert asks == {True: False, False: True}


def test_an_answer_in_a_manner_rests_before_it_is_given_again(lang):
    deck, book = Deck({}), phrasebook(lang)
    answer = cue("invite.accept", "manner=punster", "asking", speaker="bo", listener="ann")
    invitation = replace(cue("invite.open"), party=Happening("party", "ann", text=Text.of("Pizza")), at=DAY)
    own = sum(("manner=punster",) in phrase.needs for phrase in book.by_key["invite.accept"])
    said = []
    for number in range(own + 2):
        opener = deck.draw(invitation, (), ROSTER, lang, Dice(1, number))
        said.append(book.by_id[deck.draw(answer, [opener], ROSTER, lang, Dice(1, number)).key])
    assert [phrase.voiced for phrase in said] == [True] * own + [False, False]


def test_a_thought_about_an_old_story_says_that_it_is_old(lang):
    story = Happening("made_up", "ann", "bo")

    def thoughts(day):
        tags = ("good", "by_me", "past=made_up", "manner=stoic")
        mull, deck = cue("think.mull", *tags, listener=None, day=day, story=story, when=DAY, other="bo"), Deck({})
        lines = [deck.draw(mull, (), ROSTER, lang, Dice(1, n)) for n in range(30)]
        when = grammar(lang).fill("{when}", mull, ROSTER)
        told = [line for line in lines if WHOLE_STORY.search(phrasebook(lang).by_id[line.key].wordings[0])]
        return [when in line.text for line in told]

    assert thoughts(40) and all(thoughts(40))
    assert not all(thoughts(1))


@pytest.mark.parametrize("manner", ["", *MANNERS])
def test_a_legend_is_given_its_title_only_if_the_tale_bears_it_out(lang, manner):
    title = Text("the goose affair", "거위 사태")

    def talk(told):
        tale = Happening("tale", "cy", told=told, particulars=(("matter", title),))
        deck, tags = Deck({}), ("good", f"manner={manner}")
        for number in range(20):
            said = []
            for step in ("open", "amazed", "amazed_close"):
                said.append(deck.draw(cue(f"tell_legend.{step}", *tags, story=tale), said, ROSTER, lang, Dice(number)))
            assert said[0].cites
            yield " ".join(line.text for line in said)

    assert any(title(lang) in text for text in talk(Text("{who} brought a goose", "{who:이} 거위를 데려왔")))
    assert not any(title(lang) in text for text in talk(Text("{who} moved to Jeju", "{who:이} 제주로 떠났")))
