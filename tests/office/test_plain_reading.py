"""With no model, plain words in a person's text fill the fields that the player left unset."""

from dataclasses import replace

import pytest

from engine.office import from_document, load_office, to_document
from engine.office.building import unasked
from engine.office.plain_reading import with_words_read
from engine.office.plain_words import meanings, table
from engine.sim.levers.inputs import EditOffice
from engine.sim.person import reading
from engine.sim.state.character import Character
from engine.sim.state.definitions import Persona
from engine.sim.vocab.ambitions import AMBITIONS
from engine.sim.vocab.manners import MANNERS
from engine.sim.vocab.qualities import DRIVES, TALKATIVENESS, TRAITS, TYPES
from engine.store.codec import decode, encode
from tests.offices import office_of, session_of


def ann(office=None, **fields):
    return office_of("Lee", {"name": "Ann", "age": 28} | fields, **office or {}).people[1]


def edit(session, **changes):
    document = to_document(session.world.office)
    document["people"][1] |= changes
    session.do(EditOffice(from_document(document)))
    return session.world.people["ann"].persona


def running(**fields):
    return session_of(office_of("Lee", {"name": "Ann"} | fields))


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("A tall, painfully SHY man.", "shy"),
        ("Receptionist and a habitual liar.", "dishonest"),
        ("Hot-tempered but kind.", "hot_tempered kind"),
        ("Not shy, very chatty.", "chatty"),
        ("Can’t keep a secret.", "gossip"),
        ("Never stops talking.", "chatty"),
        ("Hates mornings and loves gossip.", "gossip"),
        ("Her husband is lazy, but she is diligent.", "worker"),
        ("Head of sales, arrogant.", "proud"),
        ("낯을 많이 가린다.", "shy"),
        ("거짓말을 밥 먹듯 한다.", "dishonest"),
        ("친절하고 거짓말을 안 한다.", "kind"),
        ("말수가 거의 없고 성실함", "quiet worker"),
        ("소심한 성격을 가졌다.", "shy"),
        ("소심해서 발표를 못 한다.", "shy"),
        ("남편은 게으르지만 본인은 부지런하다.", "worker"),
        ("속정이 깊고 걱정이 많다.", "kind anxious"),
        ("완전 shy한 편", "shy"),
    ],
)
def test_plain_words_are_read(text, values):
    assert [meaning.value for meaning in meanings(text)] == values.split()


@pytest.mark.parametrize(
    "text",
    [
        "Trained by a stern, arrogant surgeon.", "거만한 선배 옆에서 일한다.",
        "Never lies.", "Not shy.", "She isn't at all lazy.",
        "Neither rude nor arrogant.", "Anything but calm.", "Used to be shy.",
        "Pretends to be kind.", "Wants to be calm.", "Hates liars.",
        "Hates lazy, arrogant people.", "Patient with shy students.", "His wife is kind and talkative.",
        "Has a lazy brother.", "Writes romantic novels.", "Kind of tall.",
        "Proud of her garden.", "Lies awake at night.", "A social worker.",
        "Would never quit.", "거짓말을 못 한다.", "거짓말을 하지 않는다.",
        "안 친절하다.", "소심하지 않다.", "소심한 편은 아니다.",
        "자존심이 없다.", "거짓말쟁이를 싫어한다.", "게으르고 거만한 사람을 못 참는다.",
        "착한 척한다.", "다정한 남편이 있다.", "아내가 다혈질이다.",
        "조용한 카페에 자주 간다.", "신입에게 밥을 산다.", "차분해지고 싶다.",
        "이직할 생각이 없다.", "야근 수당 많이 받음", "",
        "…",
    ],
)  # fmt: skip
def test_what_is_denied_or_about_someone_else_is_passed_over(text):
    assert meanings(text) == ()


def test_the_table_names_only_what_the_game_has():
    ids = {"traits": TRAITS, "type": TYPES, "drive": DRIVES, "manner": MANNERS, "ambition": AMBITIONS}
    ids["talkativeness"] = TALKATIVENESS
    assert all(set(values) <= set(ids[field]) for field, values in table()["means"].items())
    assert all(value in ids[field] for each in table()["suggests"].values() for field, value in each.items())
    everything = {id for each in ids.values() for id in each}
    assert all({one, *others} <= everything for one, others in table()["rules_out"].items())


def test_only_what_was_left_unset_is_filled():
    read = ann(persona="Lazy, chatty and deadpan.", goal="Get promoted.", type="worker")
    assert (read.type, read.talkativeness, read.manner, read.ambition) == ("worker", "chatty", "deadpan", "promotion")
    assert reading.read_plainly(decode(Persona, encode(read))) == ("talkativeness", "manner", "ambition")


def test_an_adjective_given_as_a_trait_is_read_too():
    assert ann(traits="arrogant, tall").traits == ("proud",) and ann(traits="tall").traits == ()


def test_a_goal_is_not_what_someone_is_and_a_contradiction_says_nothing():
    assert not reading.read_plainly(ann(goal="Be kind and calm.", persona="Quiet. Talkative."))


def test_a_guess_gives_way_to_shyness():
    for person in office_of(*({"name": name, "persona": "Timid."} for name in "ABCDEFGH")).people:
        assert (person.traits, person.talkativeness) == (("shy",), "very_quiet")
        assert person.type != "socialite" and person.drive not in ("instigate", "joke")
    assert ann(traits=["shy"]).talkativeness == "very_quiet"
    assert ann(persona="Shy but talkative.").talkativeness == "chatty"


@pytest.mark.parametrize("preset", ["startup", "sitcom", "company", "school", "hospital"])
def test_nothing_is_read_into_a_preset(preset):
    assert not any(reading.read_plainly(person) or person.hunt for person in load_office(preset).people)


def test_nothing_is_read_into_a_bare_list_of_names():
    assert not any(map(reading.read_plainly, office_of(*(f"Person {n}" for n in range(40))).people))


def test_nothing_is_read_that_may_not_be_made_up():
    words = {"persona": "A liar.", "goal": "Quit."}
    office = office_of("Lee", {"name": "Ann"} | words)
    assert (office.people[1].traits, office.people[1].ambition) == (("dishonest",), "escape")
    for person in (ann({"invent": False}, **words), unasked(office).people[1]):
        assert (person.traits, person.drive, person.ambition) == (ann().traits, person.guessed.drive, None)
    assert with_words_read(replace(unasked(office), invent=True)) == replace(office, turnover=None)
    assert ann({"romance": False}, goal="Find love.").ambition is None


def test_an_edit_of_the_text_is_read_again_and_what_it_no_longer_says_goes():
    session = running(persona="Shy and deadpan.")
    after = edit(session, persona="Arrogant.")
    assert (after.traits, after.talkativeness, after.manner) == (("proud",), "average", None)
    assert edit(session, persona="").traits == after.guessed.traits


def test_what_the_player_changes_is_theirs_even_if_it_was_the_guess():
    session = running(persona="Chatty and deadpan.")
    edit(session, talkativeness="average", manner=None)
    after = edit(session, persona="Very chatty, deadpan and kind.")
    assert (after.talkativeness, after.manner, after.traits) == ("average", None, ("kind",))


def test_a_models_reading_replaces_it_until_the_text_is_edited():
    session = running(persona="Kind.")
    persona = session.world.people["ann"].persona
    assert reading.is_unread(persona)
    reading.take(session.world, persona, Character(traits=("calm",)))
    after = edit(session, age=41)
    assert (after.traits, reading.read_plainly(after), reading.read_by_model(after)) == (("calm",), (), ("traits",))
    after = edit(session, persona="Rude.")
    assert (after.traits, reading.read_by_model(after)) == (("blunt",), ()) and reading.is_unread(after)


@pytest.mark.parametrize(
    ("goal", "secret", "matter"),
    [
        ("Find out who is taking the petty cash.", "Lee has been dipping into the petty cash", "petty cash"),
        ("Catch whoever steals the laptops", "Lee sold a laptop", "laptops"),
        ("법인카드를 누가 쓰는지 밝혀내기", "이 팀장이 법인카드로 골프를 쳤다", "법인카드"),
        ("Buy a house.", "Lee has sold his house", None),
        ("Find a better job.", "Lee has a second job", None),
        ("Find out what Lee likes.", "Lee sold a laptop", None),
        ("좋은 사람 찾기", "회사 사람 몰래 부업을 한다", None),
    ],
)
def test_a_goal_that_seeks_and_shares_a_rare_word_with_a_secret_is_a_hunt(goal, secret, matter):
    entry = {"id": "it", "text": secret, "about": ["lee"], "known_by": ["lee"]}
    hunt = ann({"secrets": [entry]}, goal=goal).hunt
    assert (hunt and (hunt.secret, hunt.matter.ko)) == (matter and ("it", f"{matter} 건"))
    assert ann({"secrets": [entry | {"known_by": ["lee", "ann"]}]}, goal=goal).hunt is None
