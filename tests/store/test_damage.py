"""A save is refused if it could not be played, with the damage named, and never otherwise."""

import random
import re
from dataclasses import fields, replace

import pytest

from engine.office import PRESETS, from_document, to_document, without_person
from engine.sim.base import clock
from engine.sim.levers.editing import EditOffice
from engine.store import backups, field_checks, reader, shelf
from engine.store.log import Search
from engine.store.refusals import Unreadable
from engine.store.soundness import check_world
from game import saves
from game.cli import run as officetown
from tests.offices import office_of, run, session_of
from tests.saves import fixtures, sql, unpack
from tools import spoil_saves

PLAYED = "format-1/edited-file.town.xz"
LAST = "(SELECT max(number) FROM log)"


def setting(table, path, value):
    return f"UPDATE {table} SET data = json_set(data, '$.{path}', {value})"


DAMAGE = {
    "the person 'mina' is missing": "DELETE FROM people WHERE id = 'mina'",
    "its language is 'fr'": "UPDATE clock SET language = 'fr'",
    "floor.width, 100000 is outside": setting("floor", "width", "100000, '$.height', 100000"),
    "the field 'type' is missing": f"UPDATE log SET data = '{{}}', why = NULL WHERE number = {LAST}",
    "project.effort, 0 is outside": setting("clock", "project.effort", 0),
    "project.effort is missing or of the wrong kind": setting("clock", "project.effort", "'much'"),
    "persona.rank, its workplace has no rank 'czar'": setting("people", "persona.rank", "'czar'"),
    "route, its workplace has no tool 'juggle'": setting("clock", "project.tasks[0].route[0]", "'juggle'"),
    "tools, its workplace has no tool 'juggle'": setting("office", "roles[0].tools[0]", "'juggle'"),
    "kind, its workplace has no place 'roof'": setting("floor", "rooms[0].kind", "'roof'"),
    "people.mina.desk is missing": "UPDATE people SET data = json_remove(data, '$.desk')",
    "people.mina.memories.0.what.who, the person 'nobody'": setting("memories", "what.who", "'nobody'"),
    "the table 'memories' is missing": "DELETE FROM memories WHERE position = 1",
    "no such table: clock": "DROP TABLE clock",
    "its map cannot be read": "UPDATE map_files SET bytes = substr(bytes, 1, 60) WHERE name = '0.png'",
}


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    """The bytes of a save that has been played, in today's format."""
    older = unpack(PLAYED, tmp_path_factory.mktemp("damage") / "older.town")
    upgraded = reader.Reader.open(older)
    return upgraded.database.path.read_bytes()


@pytest.mark.parametrize("older", [False, True])
@pytest.mark.parametrize(("named", "statement"), DAMAGE.items())
def test_damage_is_named_and_the_file_left_as_it_was(start, save, today, older, named, statement):
    unpack(PLAYED, save) if older else save.write_bytes(today)
    sql(save, statement)
    before = save.read_bytes()
    with pytest.raises(Unreadable) as refusal:
        start()
    said = refusal.value.message
    plain, _, details = said.en.partition(" Details: ")
    assert plain.startswith(f"{save} is damaged: some of what was saved") and named in details
    assert "손상되었습니다" in said.ko
    assert save.read_bytes() == before and not backups.backups_of(save)


@pytest.fixture
def backed_up(save, today, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    backups.folder(save).mkdir()
    for path in (save, backups.folder(save) / "day-0001.town"):
        path.write_bytes(today)
    return str(save)


@pytest.mark.parametrize("spoil", [lambda data: data[:30000], lambda data: data[:8192] + b"\xff" * (len(data) - 8192)])
def test_a_librarys_english_stays_out_of_the_korean(save, today, spoil):
    save.write_bytes(spoil(today))
    with pytest.raises(Unreadable, match="cannot be read") as refusal:
        shelf.load(save)
    assert not re.search("[a-z]", refusal.value.message.ko.removeprefix(str(save)))


@pytest.mark.parametrize("command", ["check", "restore"])
@pytest.mark.parametrize(("lang", "copy"), [("en", "PATH OF THE COPY"), ("ko", "복사본 경로")])
def test_with_no_backup_a_command_still_gives_the_next_step(save, today, capsys, command, lang, copy):
    save.write_bytes(today[:30000])
    assert officetown([command, str(save), "--lang", lang]) == 2
    said = capsys.readouterr().err
    assert f'officetown restore "{save}" "{copy}"' in said and "officetown play" in said


@pytest.mark.parametrize("name", ["day-0001.town", "day-0001"])
def test_restore_finds_a_backup_by_its_name_alone(save, today, backed_up, name):
    save.write_bytes(b"")
    assert officetown(["restore", backed_up, name]) == 0
    assert shelf.load(save).state.world == shelf.load(backups.folder(save) / "day-0001.town").state.world


def test_the_backup_from_before_an_upgrade_is_marked(start, save, capsys):
    unpack(PLAYED, save)
    start(5).close()
    save.write_bytes(b"")
    officetown(["check", str(save), "--lang", "en"])
    listed = [line for line in capsys.readouterr().err.splitlines() if line.startswith("  day")]
    assert ["before the game was updated" in line for line in listed] == [False, True]
    assert listed[1].endswith("format-1.town")


COMMANDS = [("check",), ("show",), ("export",), ("simulate", "--days", "1", "--save")]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_names_the_damage_and_offers_the_backups(save, backed_up, capsys, command):
    sql(save, setting("clock", "project.effort", 0))
    assert officetown([*command, backed_up]) == 2
    said = capsys.readouterr().err
    assert "project.effort" in said and "officetown restore" in said


@pytest.mark.parametrize("command", COMMANDS)
def test_a_newer_save_is_neither_called_damaged_nor_offered_a_backup(save, backed_up, capsys, command):
    sql(save, "PRAGMA user_version = 99")
    assert officetown([*command, backed_up]) == 2
    assert capsys.readouterr().err.split() == (
        f"{save} was saved by a newer Office Town. Update the game to open it. It was left as it is.".split()
    )


@pytest.mark.parametrize("named", ["project.effort, 0 is outside", "its map cannot be read"])
def test_restore_passes_over_a_backup_with_the_same_damage(save, backed_up, named):
    sql(save, DAMAGE[named])
    spoilt = backups.folder(save) / "day-0002.town"
    spoilt.write_bytes(save.read_bytes())
    assert officetown(["restore", backed_up, str(spoilt)]) == 2
    assert officetown(["restore", backed_up]) == 0
    assert officetown(["check", backed_up]) == 0
    assert [kept.read_bytes() for kept in save.parent.glob("*.damaged")] == [spoilt.read_bytes()]


def test_an_old_record_that_is_damaged_fails_the_check_but_does_not_stop_play(start, save, backed_up, monkeypatch):
    monkeypatch.setattr(reader, "PAGE", 20)
    sql(save, "UPDATE log SET data = '{}', why = NULL WHERE number = 5")
    assert officetown(["check", backed_up]) == 2
    running = start()
    assert [entry.number for entry in running.log(Search(before=8))] == [1, 2, 3, 4, 6, 7]
    assert any("log record 5" in notice.en for notice in running.notices)


def test_a_save_spoilt_anywhere_is_refused_by_name_or_plays(save, today):
    save.write_bytes(today)
    tally = spoil_saves.spoil_often([save], 20, 1, lambda mutant: spoil_saves.use(mutant, 10 * clock.MINUTE))
    assert set(tally) == {"refused", "played"}


def test_every_rule_is_for_a_field_that_exists():
    for kind, rules in field_checks.RULES.items():
        assert set(" ".join(rules).split()) <= {field.name for field in fields(kind)}, kind


@pytest.mark.parametrize("fixture", fixtures())
def test_a_save_of_a_release_passes_the_check(save, fixture):
    assert officetown(["check", str(unpack(fixture, save))]) == 0


@pytest.mark.parametrize("preset", PRESETS)
def test_an_office_stays_sound_as_people_come_and_go(preset):
    session, dice = session_of(preset), random.Random(1)
    world, gone = session.world, []
    for turn in range(24):
        document = to_document(world.office)
        if turn % 4 < 2:
            gone.append(dice.choice(document["people"]) | {"could_love": []})
            document = without_person(document, gone[-1]["id"])
        else:
            document["people"].append(gone.pop() if turn % 4 == 2 else {"name": f"New{turn}"})
        session.do(EditOffice(from_document(document)))
        for _ in range(3):
            check_world(world)
            run(session, minutes=12)
    assert world.former


def test_a_script_may_save_an_office_that_no_file_could_describe(start, save):
    office = office_of("Ann", "Bob")
    people = tuple(replace(person, age=7) for person in office.people)
    start(60, office=replace(office, people=people), seed=2**70).close()
    assert saves.load(save).state.world.seed == 2**70 and shelf.summary(save).people == 2
