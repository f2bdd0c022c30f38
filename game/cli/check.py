"""`check`: says whether an office file, an incident, a workplace, a map or a save can be played, and if not, why."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from engine.folders import saves_folder
from engine.office import read_office
from engine.office.cards import is_card, load_card
from engine.office.incidents import is_incident, load_incident
from engine.office.workplaces import is_workplace, load_workplace
from engine.sim.base.text import LANGS, Text
from engine.sim.space.layout import Layout
from engine.sim.state.workplace import SOFTWARE, Workplace
from engine.speech.phrasebook import read_page
from engine.store import gaps
from engine.store.database import SUFFIX, is_database
from engine.store.reader import Reader
from game.cli.console import Console
from game.cli.tables import account
from game.maps import check_map, is_map, map_of, open_map, unplayable
from game.saves import check_saved_map
from game.undrawn import undrawn

SAVE_SUFFIXES = (SUFFIX, ".db", ".sqlite", ".sqlite3", ".save", ".sav")


def run(args: Namespace, console: Console) -> int:
    path: Path = args.file
    if is_map(path):
        verdict = _check_map(path, load_workplace(args.workplace) if args.workplace else SOFTWARE)
    elif is_card(path):
        verdict = _check_card(path)
    elif path.suffix.lower() in SAVE_SUFFIXES or is_database(path):
        verdict = _check_save(path)
    elif is_workplace(path):
        verdict = _check_workplace(path)
    elif is_incident(path):
        verdict = _check_incident(path)
    else:
        verdict = _check_office(path, args.workplace, console)
    console.show(f"{path}: {verdict(console.lang)}")
    return 0


def _check_map(path: Path, workplace: Workplace) -> Text:
    if problems := check_map(path, workplace):
        raise unplayable(path, problems)
    desks = _desks(path, workplace)
    return Text(f"a good map, with {desks} desks.", f"문제없는 맵입니다. 책상 {desks}개.")


def _desks(path: Path, workplace: Workplace) -> int:
    return len(Layout(open_map(path, workplace)[1]).desks)


def _check_save(path: Path) -> Text:
    reader = Reader.open(path)
    reader.database.verify()
    saved = reader.load()
    check_saved_map(path, saved.state)
    records = sum(1 for _ in reader.records(saved.records))
    day, people = saved.state.world.day, len(saved.state.world.people)
    en = f"a good save, on day {day} with {people} people and {records} log records."
    ko = f"문제없는 저장 파일입니다. {day}일차, {people}명, 기록 {records}개."
    if lost := reader.gaps():
        loss = gaps.missing(lost)
        en = f"a save that can be played, on day {day} with {people} people and {records} log records. {loss.en}"
        ko = f"이어서 할 수 있는 저장 파일입니다. {day}일차, {people}명, 기록 {records}개. {loss.ko}"
    return Text(en, ko)


def _check_incident(path: Path) -> Text:
    incident, folder = load_incident(path), saves_folder() / "incidents"
    scenes, endings = len(incident.turns), len(incident.endings)
    return Text(
        f"a good incident, with {scenes} scenes and {endings} endings. The game reads those in {folder}.",
        f"문제없는 사건 파일입니다. 장면 {scenes}개, 결말 {endings}개. 게임이 읽는 폴더: {folder}",
    )


def _check_workplace(path: Path) -> Text:
    workplace = load_workplace(path.absolute())
    roles, desks = len(workplace.roles), _desks(map_of(workplace), workplace)
    en, ko = (sum(1 for _ in read_page(workplace.lines(lang), workplace.id)) for lang in LANGS)
    return Text(
        f"a good workplace, with {roles} roles, {desks} desks, and {en} English and {ko} Korean lines of its own. "
        f'To use it, write workplace = "{path.name}" in an office file beside it.',
        f"문제없는 업종 파일입니다. 역할 {roles}개, 책상 {desks}개, 전용 대사는 한국어 {ko}줄과 영어 {en}줄. "
        f'같은 폴더의 사무실 파일에 적어서 씁니다: workplace = "{path.name}"',
    )


def _check_card(path: Path) -> Text:
    card = load_card(path)
    name = card.person["name"]
    verdict = Text(
        f"a good character card, of {name}. Drop it on the editor to hire them.",
        f"문제없는 캐릭터 카드입니다({name}). 편집기에 끌어다 놓으면 직원이 됩니다.",
    )
    notes = (verdict, *card.notes, *undrawn([Text.of(name)]))
    return Text(*("\n- ".join(note(lang) for note in notes) for lang in LANGS))


def _check_office(path: Path, workplace: str | None, console: Console) -> Text:
    understood = read_office(path, workplace)
    office = understood.office
    people, bonds, secrets = len(office.people), len(office.bonds), len(office.secrets)
    en = f"a good office file, with {people} people, {bonds} bonds and {secrets} secrets."
    ko = f"문제없는 사무실 파일입니다. {people}명, 관계 {bonds}개, 비밀 {secrets}개."
    if understood.stated:
        en, ko = f"a good staff list, with {people} people.", f"문제없는 직원 명단입니다. {people}명."
    room = _desks(map_of(office.workplace), office.workplace)
    if people > room:
        en += f" The standard map has only {room} desks, so play it with a larger one (--map)."
        ko += f" 기본 맵에는 책상이 {room}개뿐이니 더 큰 맵(--map)으로 실행하세요."
    notes = (*understood.notes, *undrawn(person.name for person in office.people))
    lines = account(replace(understood, notes=notes), console)
    return Text("\n".join([en, *lines]), "\n".join([ko, *lines]))
