"""The people of a list with no headings, in which each word has to show for itself what it is."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.office.limits import LIMITS
from engine.office.lists.listed import Listed, left_out, name_and_job, not_people
from engine.office.lists.rows import Row, too_much
from engine.office.lists.words import (
    DATE,
    HANGUL,
    KOREAN_NAME,
    ends_in_job,
    heading,
    is_department,
    is_job,
    is_remark,
    is_title,
    vocabulary,
)
from engine.office.mistakes import Mistake, quoted
from engine.office.own_words import Tell
from engine.office.schema import MBTI
from engine.office.spelling import BULLET, fold
from engine.office.workplaces import WORKPLACES, shipped
from engine.sim.state.workplace import Workplace

CONTACT = re.compile(r"<?[\w.+-]{1,64}@[\w-]+\.[\w.-]+>?|\+?\d[\d ./-]{6,}\d")  # an address, a phone number, a date
BETWEEN = re.compile(r"[\n;|，、/:()\[\]（）·•]| [-–—=&] | and |(?<=[가-힣])-(?=[가-힣]{2})|(?:^| )@| (?=\d{1,3}[.)] )")
AGE = re.compile(r"(?:만 ?|aged? )?\d\d(?:\.0+)? ?(?:세|살|years?(?: old)?)?|\d(?:\.\d+)?E\+?0*1", re.IGNORECASE)
TITLE_LINES = 5
SEX = re.compile(r"[남여][자성]?|(?i:male|female)")
ASIDE = re.compile(r"님|씨|\d{3,}|[A-Z]{1,3}-?\d{4,}")  # or a staff number
NAME, JOB, OTHER = "name", "position", "other"


class Piece(NamedTuple):
    kind: str  # a heading's key
    words: str


def loose_people(rows: Sequence[Row], workplace: Workplace, source: str, tell: Tell) -> list[Listed]:
    """Raises BadInput if it could be a table as well as a run of names."""
    if sum(len(row.words) for row in rows) > LIMITS["loose_list"]:
        raise too_much("loose_list", "characters and no headings", "열 제목이 없는 명단의 글자 수").explained(source)
    lines = {row: _pieces(row, workplace, len(rows) > 1) for row in rows if not _is_remark(row)}
    for row, pieces in list(lines.items())[:TITLE_LINES]:
        if not _is_title(row, pieces, list(lines)[1:]):
            break
        del lines[row]
    skipped = [row for row in rows if row not in lines]
    lines = {row: pieces for row, pieces in lines.items() if pieces}
    _names_after_all(list(lines.values()))
    _by_column(lines, source)
    people: list[Listed] = []
    unread = []
    for row, pieces in lines.items():
        kinds = [piece.kind for piece in pieces]
        if NAME not in kinds and (not people or kinds == [OTHER] or (JOB in kinds and people[-1].jobs)):
            skipped.append(row)
            continue
        # What stands before the first name, as in "대리: 김민수, 박서연", is about those who follow it.
        leads = NAME in kinds and JOB in kinds[: kinds.index(NAME)] and JOB not in kinds[kinds.index(NAME) :][-1:]
        ahead: list[Piece] = []
        for at, piece in enumerate(pieces):
            if piece.kind == OTHER:
                unread.append(piece.words)
            elif piece.kind == NAME:
                people.append(Listed(row.line, piece.words))
                for each in ahead:
                    people[-1].take(*each)
            elif NAME in kinds and (NAME not in kinds[:at] or (leads and piece.kind == JOB and NAME in kinds[at:])):
                ahead = [*ahead, piece] if at and kinds[at - 1] != NAME else [piece]
            else:
                people[-1].take(*piece)
    lost = [row.words for row in sorted(skipped, key=lambda row: row.line) if not all(map(heading, row.words.split()))]
    for note in filter(None, (not_people(lost), left_out("Not used", "쓰지 않은 내용", unread))):
        tell(note)
    return people


def _is_remark(row: Row) -> bool:
    words = row.words.split()
    headings = heading(row.words) or all(map(heading, words))
    return bool(headings) or words[0] == "#" or (len(row.filled) == 1 and is_remark(row.words))


def _is_title(row: Row, pieces: list[Piece], below: Sequence[Row]) -> bool:
    """By its words, or by being unlike the lines below it."""
    first, names = row.filled[0], [piece.words for piece in pieces if piece.kind == NAME]
    if len(below) < 2 or BULLET.match(first):
        return False
    if any(map(is_title, names[:1])) or (len(names) < 2 and first.endswith(":")) or not {NAME, JOB} & {*dict(pieces)}:
        return True
    if len(pieces) > 1 or KOREAN_NAME.fullmatch(first):
        return False
    odd = all(_shape(other.words) != _shape(first) for other in below)
    bulleted, wide = all(BULLET.match(other.words) for other in below), all(len(other.filled) > 1 for other in below)
    set_apart = below[0].line > row.line + 1 and below[1].line == below[0].line + 1
    return is_title(first) or bulleted or (wide and len(below) > 2) or (odd and set_apart)


def _shape(words: str) -> tuple[int, bool, bool]:
    return len(words.split()), bool(HANGUL.search(words)), any(map(str.isdigit, words))


def _pieces(row: Row, workplace: Workplace, one_of_many: bool) -> list[Piece]:
    label, pieces = None, list[Piece]()
    for column, cell in enumerate(row.filled):
        cell = BULLET.sub("", cell)
        if column == 0 and (len(row.filled) > 1 or " " in cell):
            cell = re.sub(r"^\d{1,3}(?:[ :/]|-(?!\d)|$)", "", cell)  # a row's number
        contacts = CONTACT.findall(cell)
        # A comma that did not part the cells is that of "Cho, Mina". A longer run of them parts names.
        turned = bool(re.fullmatch(r"[^, ]+, ?[^,]+", cell)) and not HANGUL.search(cell)
        for words in BETWEEN.split(CONTACT.sub("", cell if turned else cell.replace(",", ";"))):
            if fold(words := BULLET.sub("", words).strip()) in vocabulary().blanks:
                continue
            if ":" in cell and not label and (label := heading(words)):
                continue
            if label and label not in (NAME, "who"):
                pieces.append(Piece({"address": "title", "title": JOB}.get(label, label), words))
            elif (one_of_many and pieces and pieces[-1].kind == NAME and _is_job_title(words, workplace)) or (
                pieces and pieces[-1].kind == NAME and KOREAN_NAME.fullmatch(words) and _is_job_elsewhere(words)
            ):
                pieces.append(Piece(JOB, words))
            else:
                pieces += _told_apart(words, workplace)
            label = None
        pieces += (Piece(OTHER, contact) for contact in contacts)
    return pieces


def _is_job_title(words: str, workplace: Workplace) -> bool:
    """As "Night nurse" is after a name, and "Tim Cook" is not."""
    surname = fold(words.split()[-1]) in vocabulary().also_names
    return not HANGUL.search(words) and not surname and ends_in_job(words, workplace)


def _kind(words: str, workplace: Workplace) -> str:
    if AGE.fullmatch(words):
        return "age"
    if SEX.fullmatch(words):
        return "sex"
    if words.upper() in MBTI:
        return "mbti"
    if is_job(words, workplace) or all(is_job(word, workplace) for word in words.split()):
        return JOB
    return OTHER if is_department(words) or DATE.search(words) or ASIDE.fullmatch(words) else NAME


def _told_apart(words: str, workplace: Workplace) -> Iterator[Piece]:
    """One cell may hold a name and more, or several Korean names."""
    each = words.split()
    if (
        len(each) > 1
        and _kind(words, workplace) != JOB
        and any(KOREAN_NAME.fullmatch(name_and_job(word, workplace)[0]) for word in each)
    ):
        pieces = [piece for word in each for piece in _told_apart(word, workplace)]
        if [piece.kind for piece in pieces] == [NAME, NAME, JOB]:  # 이지훈 백엔드 개발자
            pieces[1:] = [Piece(JOB, " ".join(each[1:]))]
        for at, (kind, word) in enumerate(pieces):
            stray = len(word) > 2 and HANGUL.search(word) and not KOREAN_NAME.fullmatch(word)
            yield Piece(JOB if kind == NAME and (stray or (at and _is_job_elsewhere(word))) else kind, word)
    elif (kind := _kind(words, workplace)) != NAME:
        yield Piece(kind, words)
    elif len(each) > 2 and _kind(each[-1], workplace) in ("age", "mbti"):
        yield from _told_apart(" ".join(each[:-1]), workplace)
        yield Piece(_kind(each[-1], workplace), each[-1])
    else:
        name, job = name_and_job(words, workplace)
        if job and (age := re.search(r" (\d\d)$", name)):
            yield from (Piece(NAME, name[: age.start()]), Piece("age", age[1]))
        else:
            korean_job = not job and HANGUL.search(name) and ends_in_job(name, workplace)
            yield Piece(JOB if korean_job else OTHER if is_department(name) else NAME, name)
        if job:
            yield Piece(JOB, job)


def _is_job_elsewhere(word: str) -> bool:
    """전공의 and 조경사 look like names, whichever workplace is chosen."""
    return word.endswith("사") or any(is_job(word, shipped(id)) for id in WORKPLACES)


def _names_after_all(lines: list[list[Piece]]) -> None:
    """Dev is a person in a list that gives nobody else a job."""
    jobs = [piece.words for pieces in lines for piece in pieces if piece.kind == JOB]
    if all(fold(job) in vocabulary().also_names and not job.islower() for job in jobs) and len(jobs) < 2:
        for pieces in lines:
            pieces[:] = [Piece(NAME, piece.words) if piece.kind == JOB else piece for piece in pieces]


def _by_column(lines: dict[Row, list[Piece]], source: str) -> None:
    """Where each line is one person, what looks like a second name on it is their job, or is left out."""
    names = [[piece.words for piece in pieces if piece.kind == NAME] for pieces in lines.values()]
    later = [name for each in names for name in each[1:]]
    if len(lines) < 2 or not later or all(KOREAN_NAME.fullmatch(name) for name in later):
        return
    counts = Counter(len(each) for each in names)
    described = [len(each) == 1 < len(pieces) for each, pieces in zip(names, lines.values(), strict=True)]
    unlike_names = all(name.islower() for name in later) and not any(each[0].islower() for each in names if each)
    if any(described) or unlike_names or all(len(each) < len(p) for each, p in zip(names, lines.values(), strict=True)):
        for pieces in lines.values():
            for at in [at for at, piece in enumerate(pieces) if piece.kind == NAME][1:]:
                employed = any(piece.kind == JOB for piece in pieces)
                pieces[at] = Piece(OTHER if employed else JOB, pieces[at].words)
    elif len(counts) == 1:
        first, second = map(quoted, names[0][:2])
        raise Mistake(
            f"It is unclear whether {second} is another person, or says something about {first}. "
            'Put one person on each line, or put headings such as "Name, Job" above the columns.',
            f"{second}: 다른 사람인지, {first}에 대한 설명인지 알 수 없습니다. "
            '한 줄에 한 명씩 적거나, 맨 위에 "이름, 직무"처럼 열 제목을 넣어 주세요.',
        ).explained(source, next(iter(lines)).line)
