"""A model that the game serves itself: the real child process, and how the lines are shared with a slow one."""

import signal
import subprocess
import sys
from collections import Counter
from contextlib import closing

import httpx2
import psutil
import pytest

from engine.folders import ROOT
from engine.llm import ModelChoice, ModelMind
from engine.llm.builtin import child, machine, process, sharing
from engine.llm.builtin.sharing import Sharing
from engine.llm.client.form import Form
from engine.llm.client.jobs import Rank
from engine.session import Session
from engine.sim.base import clock as game_clock
from game.cli import run
from tests.llm.scenes import until
from tests.patience import PATIENCE
from tests.served import CONTENT
from tools.local_model.models import MODELS
from tools.play_model import new_world

REAL = MODELS["135m"].path
needs_a_model = pytest.mark.skipif(not REAL.exists(), reason="python -m tools.local_model 135m --prepare")
PICK = Form("reply", (("task", "Pick a fruit."),), {"fruit": ("quince", "medlar")}, 60, lambda filled: filled["fruit"])
SCENE = Form("voice", (("task", "word " * 320),), {"say": ()}, 500, dict)


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "내 모델.gguf").write_bytes(CONTENT)
    return path


@needs_a_model
def test_a_real_model_answers_on_loopback_to_its_key_alone_and_a_crash_is_told(home):
    with closing(ModelMind(ModelChoice("real", file=REAL))) as mind:
        assert mind._start(PICK, Rank.PLAYER).result(PATIENCE).value in PICK.keys["fruit"]
        assert mind.meter().usd == 0 and mind.meter().max_tokens is None
        served = mind._worker.process
        url = served.serving.result().url
        assert url.startswith("http://127.0.0.1:")
        assert httpx2.post(f"{url}/chat/completions", json={}, trust_env=False).status_code == 401
        psutil.Process(served.pid).kill()
        until(lambda: mind.status().state == "stopped")
        assert "stopped unexpectedly" in mind.status().text.en and (home / process.LOG).exists()
        assert mind._start(PICK, Rank.PLAYER).result(PATIENCE).value is None


@needs_a_model
def test_the_child_dies_with_a_game_that_is_killed():
    script = (
        "import sys, pathlib; from engine.llm.builtin.process import ModelProcess\n"
        "served = ModelProcess(pathlib.Path(sys.argv[1]), 1); assert served.serving.result()\n"
        "print(served.pid, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, REAL], cwd=ROOT, **pipes) as game:
        served = psutil.Process(int(game.stdout.readline()))
        game.kill()

    def gone():
        try:
            return served.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(gone)


def test_a_damaged_file_is_told_and_the_office_carries_on(file, monkeypatch, capsys):
    # As a frozen game starts its child.
    monkeypatch.setattr(process, "command", lambda: [sys.executable, str(ROOT / "main.py"), child.FLAG])
    (pair := file.with_name("pair.txt")).write_text("Mina\nTheo\n", "utf-8")
    assert run(["simulate", "--days", "1", "--office", str(pair), "--lang", "en", "--model-file", str(file)]) == 0
    output = capsys.readouterr()
    assert "The model file is damaged" in output.err and "The model wrote 0 of the lines" in output.out


def test_a_child_that_hangs_as_it_loads_is_ended(file, monkeypatch):
    begun = file.with_name("begun")

    def start(*orders):
        """Under Wine, a process that is ended before it has begun may leave its pipes open."""
        started = process.ModelProcess(*orders)
        until(begun.exists)
        return started

    hang = "import sys; open(sys.argv[1], 'w').close(); input(); input()"
    monkeypatch.setattr(process, "command", lambda: [sys.executable, "-c", hang, begun])
    monkeypatch.setattr("engine.llm.builtin.worker.ModelProcess", start)
    monkeypatch.setattr("engine.llm.builtin.worker.LONGEST_LOAD", 0.1)
    with closing(ModelMind(ModelChoice("mine", file=file))) as mind:
        until(lambda: mind.status().state == "stopped")
        assert "did not finish loading" in mind.status().text.en and mind._worker.process.ended.result(PATIENCE)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--model-file", "absent.gguf"], "cannot be opened"),
        (["--model-file", "."], "not a model in the GGUF format"),
        (["--model-file", __file__], "not a model in the GGUF format"),
        (["--model-file", "a.gguf", "--provider", "ollama"], "--provider does not go with"),
        (["--model", "builtin", "--embedding-model", "e"], "--embedding-model does not go with"),
    ],
)
def test_flags_that_name_no_model_are_refused(flags, words, capsys):
    assert run(["simulate", "--days", "1", "--lang", "en", *flags]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("status", "said", "cause"),
    [
        (-signal.SIGILL, "", "too_old"),
        (0xC000001D, "", "too_old"),
        (child.NO_LIBRARY, "libgomp.so.1: cannot open shared object file", "no_library"),
        (child.NOT_LOADED, "failed to allocate buffer of size 3349516256", "memory_ran_out"),
        (child.NOT_LOADED, "couldn't bind HTTP server socket", "no_port"),
        (-signal.SIGABRT, "GGML_ASSERT(logits != nullptr) failed", "bad_file"),
        (1, "", "crashed"),
    ],
)
def test_why_a_child_ended(status, said, cause):
    assert process.cause_of(status, said) == cause


@pytest.mark.parametrize(("cores", "threads"), [(None, 1), (1, 1), (2, 1), (6, 5), (64, 8)])
def test_a_core_is_left_for_the_window(monkeypatch, cores, threads):
    monkeypatch.setattr(psutil, "cpu_count", lambda logical: cores)
    assert machine.spare_cores() == threads


def test_a_scene_is_taken_only_if_it_would_be_in_time_at_the_offices_speed():
    shared = Sharing(reads=40, writes=15)  # 20 seconds for this scene
    assert shared.takes(SCENE, wait=0, idle=0) and not shared.takes(SCENE, wait=20, idle=0)
    for tick in range(1, 30):
        shared.ticked(tick * sharing.USUAL_TICK / 4)
    assert not shared.takes(SCENE, wait=0, idle=0) and not shared.too_slow
    for _ in range(4):
        shared.took(SCENE, 2)
    assert shared.takes(SCENE, wait=0, idle=0)


def test_a_computer_that_was_only_busy_gets_a_second_chance():
    shared = Sharing(reads=10, writes=5)
    assert not any(shared.takes(SCENE, 0, idle=10) for _ in range(3)) and shared.too_slow
    assert shared.takes(SCENE, 0, idle=sharing.SECOND_CHANCE + 1)
    shared.took(SCENE, 5), shared.took(SCENE, 5)
    assert not shared.too_slow


def morning(file, children, clock, speed):
    """The calls by purpose, on a computer that writes `speed` tokens a second, and the mind that made them."""
    children.speed = speed
    mind = ModelMind(ModelChoice("mine", file=file), clock)
    worker = mind._worker
    until(lambda: worker._sharing)
    worker._sharing.took = lambda form, seconds: None  # the mock's own speed is not the one under test
    mind.replies()
    worker.awaited = True  # so that it sends between ticks too
    with closing(Session(new_world(1), "en", mind)) as session:
        for _ in range(5 * game_clock.HOUR):
            clock.seconds += sharing.USUAL_TICK
            session.step()
            until(lambda: all(job.result.done() for _, _, job in mind._open))
        return Counter(record["purpose"] for record in session.take_records() if record["type"] == "call"), mind


def test_a_quick_computer_plans_a_slower_one_only_writes_and_the_slowest_says_so(file, children, clock):
    calls, mind = morning(file, children, clock, 100)
    assert calls["voice"] and calls["intend"] and "A scene takes it about" in mind.status().text.en
    calls, mind = morning(file, children, clock, 11)
    assert calls["voice"] and not calls["intend"] and mind.status().working
    calls, mind = morning(file, children, clock, 1)
    assert calls["voice"] <= 1 and mind.guided and "too slow" in mind.status().text.en
    assert all(each.stopped for each in children)
