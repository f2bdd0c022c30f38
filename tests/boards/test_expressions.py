"""The faces beside a story agree with it."""

from types import SimpleNamespace

import pytest

from engine.office.library import shipped_library
from engine.sim.vocab.bond_states import DISLIKED, STATES
from engine.sim.vocab.feelings import FACE_OF
from engine.sim.vocab.kinds import KINDS, WRONGS
from game.boards.chronicle import rows
from game.expressions import bond_face, event_faces

WORLD = SimpleNamespace(library=shipped_library(), persona=lambda id: id)
SMILES = {"neutral", "happy", "shy", "smitten"}  # The face at rest is a slight smile.


@pytest.mark.parametrize("what", ["blew_up", "quarrelled", "fell_out", "tiff", "rejected", "broke_up", "left"])
def test_nobody_smiles_in_a_row_of_bad_news(what, monkeypatch):
    drawn = []
    monkeypatch.setattr(rows, "face", lambda ui, rect, persona, mood: drawn.append(mood))
    rows.event_pictures(None, rows.Box(0, 0, 80, 40), WORLD, {"what": what, "people": ["a", "b"]})
    assert len(drawn) == 2 and SMILES.isdisjoint(drawn)


def test_nobody_smiles_at_being_wronged_or_at_a_grim_finale():
    grim = [kind for kind, about in KINDS.items() if about.staged == "grim_finale"]
    assert SMILES.isdisjoint(event_faces(WORLD, {"what": what})[1] for what in (*WRONGS, *grim))


def test_a_tale_has_the_faces_of_its_staging_even_if_its_incident_is_gone():
    assert event_faces(WORLD, {"what": "tale", "staged": "outburst", "template": "gone"}) == ("angry", "angry")


def test_an_ending_shows_what_each_is_left_feeling():
    checked = 0
    for incident in WORLD.library.incidents.values():
        for ending in incident.endings.values():
            tale = ending.turn.tale
            faces = event_faces(WORLD, {"what": tale.kind, "template": incident.id, "ending": ending.id})
            felt = {c.parts[0]: c.arguments[-1] for c in ending.turn.effects if c.verb == "feels"}
            for part, face in zip(tale.parts, faces, strict=False):
                if felt.get(part) in FACE_OF:
                    assert face == FACE_OF[felt[part]]
                    checked += 1
    assert checked > 50


def test_a_pair_smile_only_if_they_get_on():
    for state, about in STATES.items():
        assert (bond_face(state) in SMILES) == (about.affinity >= DISLIKED)
