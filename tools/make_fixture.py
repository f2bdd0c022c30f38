"""Writes tests/fixtures/format-N.town, the save that every later version has to open.

    uv run python -m tools.make_fixture

Run it once for each new format, and keep the older files.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from engine.folders import ROOT
from engine.sim.base import clock
from engine.sim.levers.inputs import Gift, Plant
from engine.store.database import Database
from engine.store.tables import FORMAT
from game.running import Request, Running


def main() -> None:
    fixture = ROOT / "tests" / "fixtures" / f"format-{FORMAT}.town"
    with TemporaryDirectory() as folder:
        save = Path(folder) / fixture.name
        running = Running(Request(save, seed=1, lang="ko"))
        session, world = running.session, running.session.world
        while world.tick < clock.tick_at(2, clock.PHASES["morning"]):
            session.step()
        first, second, *_ = world.present()
        session.do(Gift(first.id))
        session.do(Plant(second.id, "사무실이 이사한다."))
        while not any(scene.played for scene in world.scenes.values()):
            session.step()
        running.close()
        Database(save).copy_to(fixture)
    print(fixture.relative_to(ROOT))


if __name__ == "__main__":
    main()
