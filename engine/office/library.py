"""The incidents and the applicants that a running office draws on: the game's own, and the player's."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from engine.folders import ASSETS
from engine.office.incidents import load_incident
from engine.office.limits import LIMITS
from engine.office.loading import load_office
from engine.office.on_demand import ListOnDemand, OnDemand, possible_keys
from engine.sim.base.text import BadInput, Text
from engine.sim.state.incident import Incident, Library


@cache
def shipped_library() -> Library:
    """Reading every incident takes as long as all the rest of the start, so each is read when it is needed."""
    paths = {path.stem: path for path in sorted((ASSETS / "incidents").glob("*.toml"))}
    applicants = ListOnDemand(lambda: load_office(ASSETS / "offices" / "applicants.toml").people)
    return Library(incidents=OnDemand(paths, lambda id: load_incident(paths[id])), applicants=applicants)


def library_with(folder: Path) -> tuple[Library, list[Text]]:
    """With a notice for each of the folder's files that is skipped. One named as a shipped incident replaces it."""
    library, notices = shipped_library(), []
    own, most = dict[str, Incident](), LIMITS["incidents"]
    paths = sorted(path for path in folder.glob("*") if path.suffix.lower() in (".toml", ".txt"))
    for path in paths[:most]:
        try:
            incident = load_incident(path)
        except BadInput as refusal:
            why = refusal.message
            notices.append(Text(f"An incident was skipped. {why.en}", f"사건 파일 하나를 건너뛰었습니다. {why.ko}"))
        else:
            own[incident.id] = incident
    if len(paths) > most:
        notices.append(
            Text(
                f"{folder} holds {len(paths)} incidents, and only the first {most} are read. Remove some.",
                f"{folder}: 사건 파일 {len(paths)}개 중 처음 {most}개만 읽습니다. 일부를 옮겨 주세요.",
            )
        )
    incidents = OnDemand([*possible_keys(library.incidents), *own], lambda id: own.get(id) or library.incidents[id])
    return replace(library, incidents=incidents), notices
