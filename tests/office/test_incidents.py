"""Incident files: the game's own, and a player's, whose mistakes are named."""

import re
from dataclasses import replace

import pytest

from engine.folders import ASSETS, ROOT
from engine.office import LIMITS
from engine.office.incidents import load_incident
from engine.office.library import library_with, shipped_library
from engine.sim.base import clock
from engine.sim.base.text import LANGS, Text
from engine.sim.social import facts
from engine.sim.state.incident import TALKERS
from engine.sim.story import thread_scenes, threads
from engine.sim.story.conditions import CONDITIONS, MOODS, STANDINGS
from engine.sim.story.effects import EFFECTS
from engine.sim.vocab.happenings import Happening
from engine.speech.deck import Deck
from engine.speech.grammar import grammar
from game.cli import run as officetown
from game.running import Request, Running
from tests.incidents import PUDDING, ending, write_incident
from tests.offices import session_of

SHIPPED = shipped_library().incidents
TWO = [ending("a"), ending("b")]


@pytest.mark.parametrize("incident", SHIPPED.values(), ids=SHIPPED)
def test_every_line_and_tale_of_a_shipped_incident_reads_in_both_languages(incident):
    world = session_of().world
    roster = world.roster()
    rumour = incident.stake and facts.establish(world, Happening("text", text=Text("It is so.", "그렇다.")))
    cast = dict(zip(incident.cast, world.people, strict=False))
    thread = threads.begin(world, incident, cast, incident.days, rumour)
    thread.cast |= dict(zip(TALKERS, reversed(world.people), strict=False))
    endings = list(incident.endings.values())
    talk = [replace(endings[0].turn, lines=said) for said in (incident.talk, incident.talk_later) if said]
    for lang in LANGS:
        texts = [grammar(lang).narrate(thread.question, roster)]
        for turn in (*incident.turns, *(e.turn for e in endings), *(e.later for e in endings if e.later), *talk):
            said = (
                Deck({}).draw(b.cue, (), roster, lang, world.dice) for b in thread_scenes.beats(world, thread, turn)
            )
            texts += [line.text for line in said]
            if tale := threads.tale_of(thread, turn):
                texts.append(grammar(lang).narrate(tale, roster))
                assert re.search("[가-힣]$", tale.told.ko) and not tale.told.en.endswith(".")
                assert all((ord(stem[-1]) - 0xAC00) % 28 == 20 for stem in tale.told.ko.split("/")), "a past stem"
        assert [text for text in texts if re.search(r"[{}|]", text)] == []
        assert [text for text in texts if lang == "en" and re.search("[가-힣]", text)] == []


@pytest.mark.parametrize("path", sorted((ASSETS / "incidents").glob("*.toml")), ids=lambda path: path.stem)
def test_no_shipped_incident_fixes_a_particle_to_a_slot_or_says_dangsin(path):
    fixed = r"\{\w+\}(?:이|가|은|는|을|를|과|와|랑|으로|로|예요|야|아)|당신"
    assert re.findall(f".{{0,20}}(?:{fixed})", path.read_text(encoding="utf-8")) == []


def test_every_mark_that_is_asked_about_can_be_got():
    def asked(incident):
        turns = (*incident.turns, *(ending.turn for ending in incident.endings.values()))
        leans = (clause for ending in incident.endings.values() for clause, _ in ending.leans)
        clauses = (
            *incident.must,
            *incident.prefer,
            *leans,
            *(c for turn in turns for c in (*turn.must, *turn.effects)),
        )
        return {clause.arguments[1] for clause in clauses if clause.verb in ("has", "sheds")}

    marks = {mark for incident in SHIPPED.values() for mark in incident.marks}
    assert {id: asked(incident) - marks for id, incident in SHIPPED.items() if asked(incident) - marks} == {}


def test_the_docs_list_every_condition_and_effect():
    quoted = " ".join(re.findall(r"`([^`\n]*)`", (ROOT / "docs" / "incidents.md").read_text(encoding="utf-8"))).split()
    assert [word for word in (*CONDITIONS, *EFFECTS, *STANDINGS, *MOODS) if word not in quoted] == []


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"talk": {"en": "one: Well.\ntwo: Quite."}}, "talk: Talk is three spoken lines"),
        ({"talk": {"later": {"en": "thief: Well."}}}, "is not in the cast"),
        ({"endings": TWO[:1]}, "endings: An incident needs two endings"),
        ({"endings": [TWO[0], TWO[0]]}, "each with an id of its own"),
        ({"must": ["thief is slaker"]}, 'must: "slaker" is not one of the choices. Did you mean "slacker"'),
        ({"must": ["theif likes victim"]}, 'Did you mean "thief"'),
        ({"prefer": ["thief likes"]}, "should read: <part> likes <part>"),
        ({"prefer": ["thief likes thief"]}, "names one part twice"),
        ({"endings": [ending("a", "thief stress 500"), TWO[1]]}, "endings #1 > effects: .* from -30 to 30"),
        ({"endings": [TWO[0], ending("b", "thief gets scar")]}, "endings #2 > effects: The mark .scar. has no name"),
        ({"endings": [ending("a", leans={"always": float("nan")}), TWO[1]]}, "from -5 to 5"),
        ({"endings": [{"id": "a", "en": "thief: Hm."}, TWO[1]]}, "endings #1 > tale: This is missing"),
        ({"endings": [ending("a", counts_as="wrong"), TWO[1]]}, "Name both in the tale"),
        ({"scenes": [{"en": "boss: Hello."}]}, 'scenes #1 > en: "boss" is not in the cast'),
        ({"scenes": [{"en": "Hello there"}]}, "should read `part: words`"),
        ({"scenes": [{"en": "thief: My {traet}."}]}, 'Did you mean "treat"'),
        ({"scenes": [{"en": "thief: My {treat.__class__}."}]}, "is not a slot"),
        ({"scenes": [{"en": "thief: Hello, {you}."}]}, "said to nobody else"),
        ({"scenes": [{"en": "thief: A.\nvictim: B.", "ko": "thief: 가.\nthief: 나."}]}, "part ways at their line 2"),
        ({"scenes": [{"en": "thief: A.\n" * 17}]}, "Keep at most 16"),
        ({"scenes": [{}]}, "has no lines"),
        ({"cast": ["thief", "you"]}, "cannot be a name"),
        ({"cast": []}, "cast: This is missing"),
        ({"particulars": {"treat": []}}, "particulars > treat: This is missing"),
        ({"dayz": 2}, 'Did you mean "days"'),
    ],
)
def test_a_mistake_is_named_with_its_file_and_its_place(tmp_path, refusal, changes, said):
    message = refusal(load_incident, write_incident(tmp_path, **changes))
    assert message.startswith(str(tmp_path / "pudding.toml")) and re.search(said, message), message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_it_may_be_saved_as_any_editor_would(saved, encoding):
    typed = saved(PUDDING.replace("\n", "\r\n").encode(encoding), "pudding.toml")
    assert load_incident(typed) == load_incident(saved(PUDDING, "pudding.toml"))


def test_one_in_korean_alone_with_korean_names_plays_in_both_languages(saved):
    text = """
        question = "누가 {피해자:의} {간식:을} 먹었을까?"
        cast = "범인, 피해자"
        particulars."간식" = ["{중괄호} 푸딩"]
        endings = [
            { id = "자백", ko = "범인 to 피해자: {간식:은} 제가 먹었어요.", tale = "{범인:이} 자백했" },
            { id = "발뺌", ko = "범인: 몰라요.", tale = "{범인:이} 발뺌했" },
        ]
    """
    incident, world = load_incident(saved(text, "푸딩.toml")), session_of().world
    thread = threads.begin(world, incident, {"범인": "bora", "피해자": "nari"}, 2)
    (beat,) = thread_scenes.beats(world, thread, incident.endings["자백"].turn)
    said = {Deck({}).draw(beat.cue, (), world.roster(), lang, world.dice).text for lang in LANGS}
    assert said == {"{중괄호} 푸딩은 제가 먹었어요."}


def test_check_knows_an_incident_by_its_keys(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    assert officetown(["check", str(write_incident(tmp_path))]) == 0
    assert "a good incident, with 1 scenes and 2 endings" in capsys.readouterr().out
    assert officetown(["check", str(write_incident(tmp_path, days=99))]) == 2
    assert "days: " in capsys.readouterr().err


def test_a_players_bad_file_is_skipped_and_a_save_opens_after_a_good_one_goes(home):
    mine = write_incident(home / "incidents", "mine", urgent=True)
    write_incident(home / "incidents", "broken", endings=[])
    running = Running(Request(save=home / "a.town", seed=1, lang="en"))
    assert ["broken.toml" in notice.en for notice in running.notices] == [True]
    while not any(thread.template == "mine" and thread.said for thread in running.session.world.storyline.threads):
        assert running.session.world.day == 1
        running.session.step()
    running.close()
    mine.unlink()
    running = Running(Request(save=home / "a.town"))
    for _ in range(clock.HOUR):
        running.session.step()
    ends = [r.get("ending") for _, r in running.take_entries() if r.get("template") == "mine"]
    running.close()
    assert ends == ["overtaken"]


def test_only_so_many_files_are_read(tmp_path, monkeypatch):
    monkeypatch.setitem(LIMITS, "incidents", 2)
    for name in "abc":
        write_incident(tmp_path, name)
    library, (notice,) = library_with(tmp_path)
    assert library.incidents.keys() - SHIPPED.keys() == {"a", "b"} and "only the first 2" in notice.en


def test_a_particular_takes_a_possessive(tmp_path):
    incident = load_incident(
        write_incident(tmp_path, question="Who has the {treat.s} lid?", particulars={"treat": "jam"})
    )
    world = session_of().world
    question = threads.begin(world, incident, {"thief": "bora", "victim": "nari"}, 2).question
    assert grammar("en").narrate(question, world.roster()) == "Who has the jam's lid?"
