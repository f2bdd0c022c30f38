"""The commands, as a player's scripts use them."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from engine.folders import MAPS, ROOT
from engine.llm import ModelChoice
from engine.session import Session
from engine.sim.base import clock
from engine.store import shelf
from game import language
from game.cli import run
from game.cli.arguments import parse
from game.cli.choices import model_choice
from game.cli.console import Console
from tests.bakery import write_bakery
from tests.patience import PATIENCE
from tools.mock_server import MockServer, error

PAIR = '[[people]]\nid = "mina"\nname = "조미나"\n[[people]]\nid = "theo"\nname = "Theo Park"\n'
NEW = ("--office", "pair.toml", "--seed", "3")


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """An English system, in a folder with a small office file."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    (tmp_path / "pair.toml").write_text(PAIR, encoding="utf-8")
    return tmp_path


@pytest.fixture
def officetown(capsys):
    def officetown(*argv, status=0):
        got = run(argv)
        output = capsys.readouterr()
        assert got == status, output.err
        return output

    return officetown


def process(*argv, **env):
    command = [sys.executable, str(ROOT / "main.py"), *argv]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=os.environ | env)


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def test_two_days_equal_a_day_a_restart_and_a_day(officetown, desk, home):
    move = {"day": 2, "time": "10:30", "do": "gift", "to": "mina"}
    (desk / "moves.jsonl").write_text(json.dumps(move), encoding="utf-8")
    flags = (*NEW, "--script", "moves.jsonl")
    summary = officetown("simulate", "--days", "2", *flags, "--export", "two.jsonl").out
    assert not list(home.iterdir()) and not list(desk.glob("*.town"))
    for _ in range(2):
        assert "Not applied" not in officetown("simulate", "--days", "1", *flags, "--save", "a.town").err

    log = officetown("export", "a.town").out
    assert log == (desk / "two.jsonl").read_text(encoding="utf-8")
    gift = next(record for record in records(log) if record.get("kind") == "gift")
    assert (gift["day"], gift["time"]) == (2, "10:30")
    assert gift["text"] in summary and "Cost: $0" in summary


def test_an_export_tells_how_to_run_the_same_story_again(officetown, desk):
    officetown("simulate", "--days", "1", "--office", "pair.toml", "--export", "first.jsonl")
    first = (desk / "first.jsonl").read_text(encoding="utf-8")
    origin = records(first)[0]
    (desk / "again.toml").write_text(origin["office"], encoding="utf-8")
    flags = ("--office", "again.toml", "--seed", str(origin["seed"]), "--lang", origin["language"])
    officetown("simulate", "--days", "1", *flags, "--export", "again.jsonl")
    assert (desk / "again.jsonl").read_text(encoding="utf-8") == first


def test_reading_commands_work_and_change_nothing(officetown, desk):
    officetown("simulate", "--days", "1", *NEW, "--save", "a.town")
    before = (desk / "a.town").read_bytes()

    state = json.loads(officetown("show", "a.town", "--json").out)
    assert (state["day"], state["time"], state["phase"]) == (2, "08:30", "arrival")
    assert {"id", "name", "role", "stress", "tile", "tools", "knows", "memories"} <= set(state["people"][0])
    assert {(bond["from"], bond["to"]) for bond in state["bonds"]} == {("mina", "theo"), ("theo", "mina")}
    assert "Theo Park" in officetown("show", "a.town").out
    assert officetown("ask", "a.town", "Theo", "How is work?").out.strip()
    assert "good save" in officetown("check", "a.town").out
    officetown("export", "a.town", "-o", "story.html")
    assert (desk / "story.html").read_text(encoding="utf-8").startswith("<!doctype html>")
    officetown("export", "a.town", "-o", "a.town", status=2)
    officetown("ask", "a.town", "nobody", "Hello?", status=2)
    assert (desk / "a.town").read_bytes() == before


def test_flags_that_contradict_a_save_are_named_and_the_language_switches(officetown, desk):
    officetown("simulate", "--days", "0", *NEW, "--save", "a.town")
    assert "--office, --seed" in officetown(
        "simulate", "--days", "0", "--save", "a.town", "--office", "sitcom", "--seed", "4"
    ).err  # fmt: skip
    officetown("simulate", "--days", "0", "--save", "a.town", "--lang", "ko")
    assert "1일차" in officetown("show", "a.town").out


def test_an_answer_comes_with_the_memories_behind_it(officetown):
    officetown("simulate", "--days", "1", *NEW, "--save", "a.town")
    plain = officetown("ask", "a.town", "mina", "Any news?")
    testimony = json.loads(officetown("ask", "a.town", "mina", "Any news?", "--json").out)
    assert plain.out.strip() == testimony["text"] and testimony["memories"]
    assert all(memory["text"] in plain.err for memory in testimony["memories"])


def test_a_refused_move_and_a_failing_model_are_said_and_the_run_succeeds(officetown, desk):
    move = json.dumps({"day": 1, "time": "10:30", "do": "gift", "to": "mina"})
    (desk / "moves.jsonl").write_text(f"{move}\n" * 8, encoding="utf-8")
    with MockServer(lambda _: error(401, "no")) as server:
        model = ("--model", "m", "--base-url", server.url)
        run = officetown("simulate", "--days", "1", *NEW, "--script", "moves.jsonl", "--save", "a.town", *model)
        answer = officetown("ask", "a.town", "mina", "Well?", *model)
    assert "day 1 at 10:30 was refused" in run.err and "rule mind" in run.err
    assert answer.out.strip() and "rule mind" in answer.err


@pytest.mark.parametrize(
    ("argv", "said"),
    [
        ("simulat", "Try: simulate"),
        ("simulate", "--days"),
        ("simulate --days -1", "whole number"),
        ("simulate --days 1 --lang fr", "invalid choice"),
        ("simulate --lang ko", "인자가 빠졌습니다"),
        ("simulate --days 1 --office sitcon --save new.town", "sitcom"),
        ("simulate --days 1 --script absent.jsonl --save new.town", "absent.jsonl"),
        ("simulate --days 1 --export nowhere/log.jsonl --save new.town", "folder that exists"),
        ("simulate --days 1 --model m --max-usd -1", "0 or more"),
        ("simulate --days 1 --save pair.toml", "not an Office Town save"),
        ("show new.town", "no save file"),
        ("restore new.town", "no backup"),
        ("check absent.tmx", "missing"),
    ],
)
def test_bad_input_is_explained_and_leaves_no_trace(officetown, desk, argv, said):
    assert said in officetown(*argv.split(), status=2).err
    assert [path.name for path in desk.iterdir()] == ["pair.toml"]


def test_check_tells_the_kinds_of_file_apart(officetown):
    assert "2 people" in officetown("check", "pair.toml").out
    assert "10 people" in officetown("check", "startup").out
    assert "12 desks" in officetown("check", str(MAPS / "office.tmx")).out


def test_check_takes_a_map_for_the_workplace_that_is_named(officetown, tmp_path):
    _, workplace, map = write_bakery(tmp_path)
    assert "12 desks" in officetown("check", str(map), "--workplace", str(workplace)).out
    assert "no pantry room" in officetown("check", str(map), status=2).err


def test_a_damaged_save_comes_with_its_backups(officetown, desk):
    officetown("simulate", "--days", "1", *NEW, "--save", "a.town")
    (desk / "a.town").write_bytes(b"")
    assert "day 2 08:30" in officetown("show", "a.town", status=2).err
    officetown("restore", "a.town")
    assert "day 2" in officetown("show", "a.town").out


def test_simulate_and_check_say_what_a_deleted_save_has_lost(officetown, desk, monkeypatch):
    officetown("simulate", "--days", "1", *NEW, "--save", "a.town")
    officetown("simulate", "--days", "2", *NEW, "--export", "whole.jsonl")
    whole = map(json.loads, (desk / "whole.jsonl").read_text(encoding="utf-8").splitlines())
    # The last save before the deletion held all that came after the first run, and it is written again.
    kept = next(record for record in whole if record.get("tick", 0) > clock.DAY)
    step = Session.step

    def meddle(session):
        if session.world.tick == 2 * clock.DAY + 1:
            (desk / "a.town").unlink()
            shutil.rmtree(desk / "a.town.backups")
        step(session)

    monkeypatch.setattr(Session, "step", meddle)
    said = officetown("simulate", "--days", "2", "--save", "a.town").err
    loss = f"missing from the start to day 2 {kept['time']}."
    assert said.count("deleted") == 1 and loss in said
    assert loss in officetown("check", "a.town").out


def test_an_unexpected_error_goes_to_a_crash_file(officetown, monkeypatch, home):
    monkeypatch.setattr(shelf, "load", lambda _: 1 / 0)
    said = officetown("show", "a.town", status=1).err
    (file,) = home.glob("crash-*.txt")
    assert str(file) in said and "Traceback" not in said
    assert "ZeroDivisionError" in file.read_text(encoding="utf-8")


@pytest.fixture
def dialogs(monkeypatch):
    """A build that was double-clicked, whose player presses a dialog's last button."""
    shown = []

    def message_box(title, text, kind, buttons, **keys):
        shown.append(text)
        return len(buttons) - 1

    monkeypatch.setattr("pygame.display.message_box", message_box)
    monkeypatch.setattr("webbrowser.open", shown.append)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    return shown


def test_with_no_terminal_a_dialog_says_where_the_report_is(officetown, monkeypatch, home, dialogs):
    monkeypatch.setattr("game.cli.play.play", lambda *_: 1 / 0)
    officetown("play", status=1)
    assert dialogs == []
    officetown(status=1)
    text, opened = dialogs
    assert str(max(home.glob("crash-*.txt"))) in text and opened == home.resolve().as_uri()


def test_with_no_terminal_a_refusal_is_a_dialog_too(monkeypatch, dialogs):
    monkeypatch.setattr(sys, "stderr", None)
    assert run(["show", "gone.town"]) == 2
    (text,) = dialogs
    assert "gone.town" in text


def test_help_and_version(officetown):
    assert officetown("--version").out.startswith("officetown ")
    assert "저장 파일" in officetown("simulate", "--help", "--lang", "ko").out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_the_run(desk, stop):
    with process("simulate", "--days", "999", *NEW, "--save", "a.town") as game:
        game.stderr.readline()  # the first day is done
        game.send_signal(stop)
        out, err = game.communicate(timeout=PATIENCE)
    saved = shelf.summary(desk / "a.town")
    assert game.returncode == 128 + stop and b"Traceback" not in err
    assert f"day {saved.day} {saved.time}".encode() in out.splitlines()[0]


def test_old_consoles_and_closed_pipes(officetown):
    officetown("simulate", "--days", "1", *NEW, "--save", "a.town", "--lang", "ko")

    def output(encoding, *argv):
        with process(*argv, PYTHONIOENCODING=encoding) as game:
            return game.communicate()[0]

    assert "조미나" in output("cp949", "show", "a.town").decode("cp949")
    assert b"Theo Park" in output("ascii", "show", "a.town")
    assert json.loads(output("cp1252", "show", "a.town", "--json").decode())["people"][0]["name"] == "조미나"
    with process("export", "a.town") as game:
        game.stdout.close()
        assert game.stderr.read() == b"" and game.wait() == 0


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LANGUAGE": "en_GB:ko"}, "en"),
        ({"LANG": "kok_IN"}, "en"),
    ],
)
def test_the_systems_language(monkeypatch, settings, expected):
    monkeypatch.setattr(os, "environ", settings)
    assert language.system_language() == expected


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--provider", "bard"), "gemini, anthropic, groq, deepseek"),
        (("--provider", "Ollama"), "--model NAME"),
        (("--provider", "groq", "--base-url", "http://localhost/v1"), "not both"),
    ],
)
def test_a_provider_that_cannot_be_used_is_refused_with_the_fix(officetown, flags, said):
    assert said in officetown("simulate", "--days", "1", *NEW, *flags, status=2).err


def test_a_provider_brings_its_address_and_a_model():
    def chosen(*flags):
        return model_choice(parse(["simulate", "--days", "1", "--provider", *flags], "en"), Console("en"))

    assert chosen("Gemini").provider.id == "gemini" and chosen("gemini").model.startswith("gemini")
    assert chosen("deepseek", "--model", "m", "--rpm", "5") == ModelChoice("m", "https://api.deepseek.com/v1", rpm=5)


def test_a_staff_list_is_shown_as_understood_by_check_and_before_a_run(officetown, desk):
    (desk / "staff.csv").write_text("Our team\nName;Job;Phone\nAda;accountant;1\nBram;;2\n", encoding="utf-8")
    checked = officetown("check", "staff.csv").out
    assert "good staff list, with 2 people" in checked and 'not know the job "accountant"' in checked
    assert '"Our team"' in checked and '"Phone"' in checked
    flags = "--office", "staff.csv", "--workplace", "company", "--save", "staff.town"
    said = officetown("simulate", "--days", "1", *flags).err
    assert officetown("check", "staff.csv", "--workplace", "company").out.partition("\n")[2] in said
    assert json.loads(officetown("show", "staff.town", "--json").out)["people"][0]["role"] == "accounts"
    assert "Not applied" not in officetown("simulate", "--days", "1", *flags).err


def test_check_names_whom_no_font_can_draw(officetown, desk):
    (desk / "far.toml").write_text('people = ["Ann", "ሰላም"]', encoding="utf-8")
    assert "cannot be drawn" in officetown("check", "far.toml").out
    assert "cannot be drawn" not in officetown("check", "pair.toml").out
