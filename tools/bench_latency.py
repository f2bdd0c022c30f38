"""How much of a day the model writes when it is slow or rationed, at 1x, against a mock server.

Time is simulated: the server's delay and the mind's clock are counted in the office's ticks, which run
up to `--scale` times as fast as in the window. Real overhead only adds to the delay.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import NamedTuple

from engine.llm import ModelMind, list_models
from engine.session import Session
from engine.sim.base import clock
from tools.mock_server import MockServer, Request, Response, cooperate
from tools.play_model import new_world


class Case(NamedTuple):
    name: str
    delay: float  # seconds a call
    rpm: int | None = None


CASES = (
    Case("3 s a call, one at a time", 3),
    Case("15 s a call, one at a time", 15),
    Case("3 s a call, 3 requests a minute", 3, rpm=3),
    Case("never answers", 10_000),
)


def play(case: Case, seed: int, days: int, scale: float) -> str:
    world = new_world(seed)

    def now() -> float:
        return world.tick / clock.TICKS_PER_SECOND

    def respond(request: Request) -> Response:
        due = now() + case.delay
        while now() < due and not server.closing.wait(1 / clock.TICKS_PER_SECOND / scale):
            pass
        return cooperate(request)

    with MockServer(respond, one_at_a_time=True) as server:
        choice = server.choice(rpm=case.rpm, timeout=server.choice().deadline / scale)
        session = Session(world, "en", ModelMind(choice, now))
        for _ in range(days * clock.DAY):
            session.step()
            time.sleep(1 / clock.TICKS_PER_SECOND / scale)
        session.close()
    lines = [record for record in session.take_records() if record["type"] == "line"]
    share = sum(line["source"] == "model" for line in lines) / len(lines)
    gaps = (b["tick"] - a["tick"] for a, b in pairwise(lines) if b["phase"] not in ("arrival", "evening"))
    silence = max(gaps) / clock.TICKS_PER_SECOND
    calls = len(server.requests) / days
    return f"| {case.name} | {seed} | {len(lines) / days:.0f} | {share:.0%} | {calls:.0f} | {silence:.0f} s |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=2)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--scale", type=float, default=10)
    args = parser.parse_args()
    with MockServer() as server:
        list_models(server.choice()).result()  # loads the SDK, whose second would count as ten
    print("| Server | Seed | Lines a day | Model-written | Calls a day | Longest silence, 09:30 to 18:00 |")
    print("|---|---|---|---|---|---|")
    runs = [(case, seed) for case in CASES for seed in range(1, args.seeds + 1)]
    with ThreadPoolExecutor(len(runs)) as pool:
        for row in pool.map(lambda run: play(run[0], run[1], args.days, args.scale), runs):
            print(row)


if __name__ == "__main__":
    main()
