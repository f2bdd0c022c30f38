from pathlib import Path
from typing import Annotated, Literal

import pytest

from engine.sim.vocab.ids import Id, declared
from tools.check_ids import faults, source_faults


def test_every_id_is_declared_and_has_its_words_and_its_docs():
    assert list(faults()) == []


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ('memory.what.kind in ("helped", "prased")', "prased"),
        ('bond.state in ("crush", "cuople")', "cuople"),
        ('record["kind"] == "outbust"', "outbust"),
        ('record.get("what") == "blew_upp"', "blew_upp"),
        ('Move("thank_cofee", a, b)', "thank_cofee"),
        ('world.since("ovretime")', "ovretime"),
        ('person.lately.get("outbrust", 0)', "outbrust"),
        ("why(likse=1)", "likse"),
        ("p.wants(whim=1, grduge=1)", "grduge"),
        ('Search(kinds=("tol",))', "tol"),
        ('move.act == "outburst"', "by name"),
        ('(line.act, line.step) == ("outburst", "open")', "by name"),
        ('key.startswith(("flirt", "confess"))', "by name"),
        ('act.id in ("thank", "remark")', "by name"),
        ("class Wave(PlayerMove): ...", "MOVES"),
    ],
)
def test_a_slip_that_mypy_cannot_see_is_named(source, named):
    (fault,) = source_faults(source, Path("game/screen.py"))
    assert named in fault and fault.startswith("game/screen.py:1")


def test_a_vocabulary_gives_each_id_with_what_stands_beside_it():
    colours = Annotated[Annotated[Literal["red"], 1] | Annotated[Literal["blue"], 2], Id("colour")]
    assert declared(colours) == {"red": 1, "blue": 2}
    with pytest.raises(ValueError, match="twice: red"):
        declared(Annotated[Literal["red"], 1] | Annotated[Literal["red"], 2])
