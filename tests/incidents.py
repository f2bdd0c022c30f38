"""A small incident for tests, and a way to give an office only the incidents that a test wants."""

import re
import tomllib

import tomlkit

from engine.folders import ROOT
from engine.office.incidents import load_incident
from engine.office.library import shipped_library
from engine.sim.state.incident import Library

(PUDDING,) = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "incidents.md").read_text(encoding="utf-8"), re.S)


def ending(id, *effects, **fields):
    tale = {"en": f"{{thief}} chose {id}", "ko": f"{{thief:이}} {id} 했"}
    return {"id": id, "en": "thief: Well.\nvictim: So.", "tale": tale, "effects": list(effects)} | fields


def write_incident(folder, name="pudding", **changes):
    """The example in the docs, with these keys replaced."""
    folder.mkdir(exist_ok=True)
    path = folder / f"{name}.toml"
    path.write_text(tomlkit.dumps(tomllib.loads(PUDDING) | changes), encoding="utf-8")
    return path


def stock(session, *paths):
    incidents = {incident.id: incident for incident in map(load_incident, paths)}
    session.world.library = Library(incidents=incidents, applicants=shipped_library().applicants)
    return incidents
