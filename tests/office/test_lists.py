"""A staff list gives the same office however it was saved or typed, or says why it cannot be read."""

import io
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.office import LIMITS, load_office, read_office
from engine.office.lists.staff import StaffList
from engine.office.workplaces import shipped
from engine.sim.base.text import BadInput, Text
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab.looks import LONG_HAIR, SHORT_HAIR
from engine.speech import english, titles
from tests.offices import session_of

TABLE = [["이름", "직급", "나이"], ["김민수", "대리", "32"], ["박서연", "과장", "38"], ["이지훈", "팀장", "45"]]
RANKED = [("김민수", "senior"), ("박서연", "manager"), ("이지훈", "lead")]


def pasted(text, workplace=SOFTWARE):
    return StaffList.pasted(text.replace("⏎", "\n").replace("→", "\t")).understood(workplace)


def stated(understood):
    """Each person's name, then what the list said of their rank, role and age."""
    return [
        (person.name.ko, *(getattr(person, key) for key in ("rank", "role", "age") if key in keys))
        for person, keys in zip(understood.office.people, understood.stated, strict=True)
    ]


def told(understood):
    return " ".join(note.en for note in understood.notes)


def joined(rows, separator=",", end="\n"):
    return end.join(separator.join(row) for row in rows) + end


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def repacked(data, change, part="xl/worksheets/sheet2.xml"):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return file.getvalue()


@pytest.fixture(scope="module")
def office(saved):
    office = load_office(saved(joined(TABLE), "staff.csv"))
    assert [(person.name.ko, person.rank, person.age) for person in office.people] == [
        (*person, age) for person, age in zip(RANKED, (32, 38, 45), strict=True)
    ]
    return office


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", " ", "   ", " / ", ":", "，", " - "])
@pytest.mark.parametrize("top", [[], [["2026년 영업팀 명단"], []]], ids=len)
@pytest.mark.parametrize("headings", [TABLE[:1], [["NAME", "Rank", "age"]], []], ids=str)
def test_any_separator_title_or_headings_give_the_same_office(office, saved, separator, top, headings):
    assert load_office(saved(joined([*top, *headings, *TABLE[1:]], separator), "staff.txt")) == office


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("end", ["\r\n", "\r", "\n\n", ",,\n,,,,\n"])
def test_any_encoding_or_line_end_gives_the_same_office(office, saved, encoding, end):
    assert load_office(saved(joined(TABLE, end=end).encode(encoding), "STAFF.CSV")) == office


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + joined(TABLE, ";"),
        joined([[f'"{cell}"' for cell in row] for row in TABLE]),
        joined([[f'"{",".join(row)}"'] for row in TABLE]),
        joined([*TABLE[:2], *TABLE[::2], TABLE[3], ["합계", "3명"], ["작성일 2026-03-02"]]),
        joined([["", str(n or "번호"), *row[::-1], "영업팀" if n else "부서"] for n, row in enumerate(TABLE)]),
        joined([["", *row, ""] for row in (TABLE[0], ["---"] * 3, *TABLE[1:])], " | "),
        joined(zip(*TABLE, strict=True)),
        "성 명,직위,나이(만)\n김 민 수,대리님,32세\n박서연 님,과장,38.0\n이지훈,영업팀장,만 45세",
        "성,이름,직급,나이\n김,민수,대리,32\n박,서연,과장,38\n이,지훈,팀장,45",
        "".join(f"이름: {name}\n직급: {rank}\n나이: {age}\n\n" for name, rank, age in TABLE[1:]),
    ],
)
def test_other_layouts_give_the_same_office(office, saved, text):
    assert load_office(saved(text, "staff.csv")) == office


def test_a_workbook_gives_the_same_office_and_names_the_sheet_that_it_passed_over(office, saved):
    rows = [["직원 명단"], [], *([None, name, rank, int(age) if age.isdigit() else age] for name, rank, age in TABLE)]
    understood = read_office(saved(workbook([["Read me"]], rows), "staff.xlsx"))
    assert understood.office == office and 'not "Sheet1"' in told(understood)


@pytest.mark.parametrize(
    "text",
    [
        "1. 김민수⏎2. 박서연⏎3. 이지훈",
        "1.김민수 2.박서연 3.이지훈",
        "① 김민수⏎⏎• 박서연⏎- 이지훈",
        "김민수→박서연→이지훈",
        "@김민수 @박서연 @이지훈",
        "김민수 박서연 이지훈",
        "연락망⏎김민수, 박서연⏎이지훈⏎총 3명",
        "1: 김민수 010-1234-5678⏎2-박서연 2019.03.02⏎#3 이지훈⏎빠진 사람 있으면 알려 주세요",
        "Report,2026-03-02⏎E1001,김민수,남⏎E1002,박서연,여⏎E1003,이지훈,남",
        "이름⏎김민수⏎박서연⏎이지훈",
    ],
)
def test_pasted_names_are_just_the_names(text):
    assert stated(pasted(text)) == [("김민수",), ("박서연",), ("이지훈",)]


@pytest.mark.parametrize(
    "text",
    [
        "이름→직급⏎김민수→대리⏎박서연→과장⏎이지훈→팀장",
        "김민수 대리, 박서연과장, 이지훈 팀장님",
        "대리 김민수, 과장 박서연, 팀장 이지훈",
        "김민수(대리)⏎박서연 / 과장⏎팀장: 이지훈",
        "근무자 성명,부서⏎김민수(대리),영업⏎박서연 과장,영업⏎이지훈팀장,총무",
        "김민수⏎대리⏎박서연⏎과장⏎이지훈⏎팀장",
        "1→김민수→영업팀→대리→010-1234-5678⏎2→박서연→총무부→과장⏎3→이지훈→영업팀→팀장",
    ],
)
def test_ranks_are_found_without_headings(text):
    assert stated(pasted(text)) == RANKED


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("- Mina⏎- Theo⏎• Ravi", [("Mina",), ("Theo",), ("Ravi",)]),
        ("Mina⏎⏎Theo⏎Ravi", [("Mina",), ("Theo",), ("Ravi",)]),
        ("Mina, Dev and Tim Cook", [("Mina",), ("Dev",), ("Tim Cook",)]),
        ("Mina Cho <mina@example.com>; Theo <theo@example.com>", [("Mina Cho",), ("Theo",)]),
        ('"Cho, Mina",lead⏎Theo,QA', [("Mina Cho", "lead"), ("Theo", "qa")]),
        ("Mina - Senior Developer⏎Theo (zookeeper)", [("Mina", "senior", "developer"), ("Theo", "zookeeper")]),
        ("First name,Last name,Title⏎Mina,Cho,PM⏎Theo,Park,", [("Mina Cho", "pm"), ("Theo Park",)]),
    ],
)
def test_english_lists(text, people):
    assert stated(pasted(text)) == people


def test_a_long_line_of_names_is_no_sentence():
    names = [f"{surname}민수" for surname in "김이박최정강조윤장임한오"]
    assert stated(pasted(" ".join(names))) == stated(pasted(" ".join(f"@{name}" for name in names)))
    assert stated(pasted(" ".join(names))) == [(name,) for name in names]


def test_columns_fill_in_what_makes_someone_recognisable():
    understood = pasted(
        "이름,Name,호칭,말버릇,말수,성격,MBTI,유형,사번⏎"
        '김민수,Minsu Kim,김프로,"일단, 해 봐; 됐고",chatty,다혈질/꼼꼼함,enfp,정규직,17⏎박서연,Seoyeon Park'
    )
    minsu = understood.office.people[0]
    assert (minsu.name, minsu.title.ko, minsu.talkativeness) == (Text("Minsu Kim", "김민수"), "김프로", "chatty")
    assert [phrase.ko for phrase in minsu.catchphrases] == ["일단, 해 봐", "됐고"]
    assert (minsu.traits, minsu.persona.ko, minsu.mbti) == (("hot_tempered",), "꼼꼼함.", "ENFP")
    assert all(f'"{words}"' in told(understood) for words in ("사번", "정규직", "꼼꼼함"))


def test_ranks_are_read_against_the_workplace_and_others_are_kept_as_titles():
    text = "김민수 차장⏎박서연 부장⏎이지훈 주임"
    here, there = pasted(text), pasted(text, shipped("company"))
    assert [(p.rank, p.title.ko) for p in here.office.people] == [
        ("manager", "차장"),
        ("lead", "부장"),
        ("junior", "주임"),
    ]
    assert [(p.rank, p.title.ko) for p in there.office.people] == [("deputy", ""), ("lead", ""), ("junior", "주임")]
    assert "차장" in told(here) and "차장" not in told(there)
    assert "(company)" in told(here) and "(company)" not in told(there)


def test_a_job_that_is_also_a_rank_gives_both():
    professor = pasted("김미숙 수간호사⏎한상우 교수", shipped("hospital")).office.people[1]
    assert (professor.role, professor.rank, professor.title.ko) == ("doctor", "manager", "교수")


def test_a_ward_is_understood_better_as_a_ward_but_has_the_same_people_anywhere():
    text = "1. 이지훈 수간호사⏎2. 최유진 신규 간호사⏎3. 정하늘 전공의"
    ward = stated(pasted(text, shipped("hospital")))
    assert ward == [("이지훈", "lead"), ("최유진", "junior", "nurse"), ("정하늘", "junior", "doctor")]
    assert pasted(text).office.people[2].title.ko == "전공의" and "(hospital)" in told(pasted(text))


def test_a_job_that_ends_in_a_known_one_does_its_work_and_speaks_for_its_workplace():
    school = shipped("school")
    understood = pasted("Ann Cho, Principal⏎Bo Lee, English teacher⏎Cy Kim - PE teacher⏎Di Oh, Night nurse", school)
    office = understood.office
    jobs = {school.name_of("role", person.role).en: office.tools(person.role) for person in office.people[1:]}
    teach, nurse = school.role["teacher"].tools, school.role["nurse"].tools
    assert jobs == {"english teacher": teach, "PE teacher": teach, "night nurse": nurse}
    assert understood.better is None and "Did you mean" not in told(understood)


@pytest.mark.parametrize(
    "text",
    [
        "이름,성별⏎김민수,남⏎박서연,여",
        "직원 명단⏎⏎이름→성별⏎김민수→남자⏎박서연→F",
        "김민수 대리 남⏎박서연 과장 여",
        "Mr. David Clark⏎Ms Emily Watson",
    ],
)
def test_a_stated_sex_chooses_the_hair_and_is_no_part_of_the_name(text):
    one, other = pasted(text).office.people
    assert one.look.hair in SHORT_HAIR and other.look.hair in LONG_HAIR
    assert one.name.en in ("김민수", "David Clark") and other.name.en in ("박서연", "Emily Watson")


def test_nobody_young_is_drawn_grey_and_nobody_with_cropped_hair_with_a_hairpin():
    people = pasted("Name,Age⏎" + "⏎".join(f"Person{n},{20 + n}" for n in range(60))).office.people
    assert min(person.age for person in people if person.look.hair_color == "grey") >= 50
    assert {person.look.hair for person in people if person.look.accessory == "hairpin"} <= set(LONG_HAIR)


def test_the_most_senior_leads_a_list_that_names_no_lead():
    office = pasted("김민수 사원⏎박서연 과장⏎이지훈 대리").office
    assert [(person.name.ko, person.title.ko) for person in office.people if office.is_lead(person)] == [
        ("박서연", "과장")
    ]


def test_nothing_is_invented_about_real_people_until_the_player_is_asked(office):
    assert (office.invent, office.turnover) == (False, None)


def test_an_office_file_that_notepad_called_txt_is_still_an_office_file(ward, ward_text, saved):
    assert load_office(saved(ward_text, "ward.toml.txt")) == ward


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Cho, Mina\nPark, Theo", 'line 1: It is unclear whether "Mina" is another person'),
        ("Name,Role\nTheo,qa\nCho, Mina,lead", 'line 3: "Cho Mina lead" has 3 cells under 2 headings'),
        ("Name,Age,Name\nA,30,B\nC,30,D", "Columns 1"),
        ("호,직급,나이\n민수,대리,30", "which column holds the names"),
        ('Name,Age\n"A,27\nB,20\nC,30', "on line 2 is never closed"),
        ("Name,Age\nA,17\n\nB,200", "line 4, people #2 > age (B)"),
        ("Staff list\nName,Age\nA,30", "this list has 1"),
        ("", "this list has 0"),
        pytest.param("\n".join(f"P{n}" for n in range(101)), "at most 100", id="crowd"),
        pytest.param("a\n" * 900_000, "more than 1,000 rows", id="rows"),
        pytest.param(("a/" * 900 + "\n") * 900, "no headings", id="loose"),
        pytest.param("a," * 900_000, "characters in a row", id="line"),
        pytest.param("Name" + ",a" * 101, "more than 100 columns", id="columns"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(saved, refusal, text, why):
    assert why in refusal(load_office, saved(text, "staff.csv"))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda xml: xml + b" " * LIMITS["workbook_bytes"], "when unpacked"),
        (lambda xml: xml.replace(b"<sheetData>", b"<sheetData>" + b"<row/>" * 500_000), "XML tags"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "cannot be read as an Excel workbook"),
        (lambda xml: xml[:-300], "cannot be read as an Excel workbook"),
    ],
    ids=["bomb", "rows", "entities", "cut"],
)
def test_a_workbook_past_a_limit_is_refused_in_little_memory(saved, refusal, change, why):
    path = saved(repacked(workbook(TABLE), change), "staff.xlsx")
    tracemalloc.start()
    try:
        assert why in refusal(load_office, path)
        assert tracemalloc.get_traced_memory()[1] < 4 * LIMITS["workbook_bytes"]
    finally:
        tracemalloc.stop()


def test_a_sheet_that_only_claims_a_million_rows_is_read(office, saved):
    def claim(xml):
        assert b"A1:C4" in xml
        return xml.replace(b"A1:C4", b"A1:XFD1048576").replace(b"</sheetData>", b'<row r="99999999999"/></sheetData>')

    assert load_office(saved(repacked(workbook(TABLE), claim), "staff.xlsx")) == office


BITS = [
    *"\n\n\t,;|:/ \"'()@-#.1",
    "이름",
    "Name",
    "Age",
    "성",
    "직급",
    "김민수",
    "대리",
    "님",
    "Mina",
    "dev",
    "32",
    "😀",
    "\0",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(BITS), max_size=25).map("".join))
def test_anything_pasted_gives_an_office_or_a_message(text):
    try:
        assert len(pasted(text).table("ko")) >= 2
    except BadInput as refusal:
        assert refusal.message.en and refusal.message.ko


@pytest.mark.parametrize("between", ["→", ", ", " "])
def test_a_job_of_another_workplace_is_not_taken_for_a_person(between):
    office = pasted(f"김영숙{between}수간호사⏎이지훈{between}전공의⏎최유진{between}간호사")
    assert [person[0] for person in stated(office)] == ["김영숙", "이지훈", "최유진"]


@pytest.mark.parametrize("heading", ["", "name,rank⏎", "name,job⏎"])
@pytest.mark.parametrize(
    ("workplace", "post", "role", "rank", "called"),
    [
        ("hospital", "인턴", "doctor", "intern", "인턴 선생님"),
        ("hospital", "전공의", "doctor", "junior", "박서연 선생님"),
        ("hospital", "전임의", "doctor", "senior", "박서연 선생님"),
        ("hospital", "교수", "doctor", "manager", "교수님"),
        ("hospital", "수간호사", "lead", "lead", "수선생님"),
        ("hospital", "책임간호사", "charge", "manager", "서연 선생님"),
        ("hospital", "Resident", "doctor", "junior", "Dr Cho"),
        ("hospital", "Consultant", "doctor", "manager", "Dr Cho"),
        ("hospital", "Professor", "doctor", "manager", "the professor"),
        ("hospital", "Student nurse", "nurse", "intern", "Mina"),
        ("school", "교장", "lead", "lead", "교장 선생님"),
        ("school", "교감", "lead", "lead", "교감 선생님"),
        ("school", "교무부장", "head", "manager", "교무부장님"),
        ("school", "기간제", "teacher", "intern", "서연 선생님"),
        ("school", "Headteacher", "lead", "lead", "the headteacher"),
        ("school", "Substitute teacher", "teacher", "intern", "Mina"),
        ("company", "팀장", "lead", "lead", "팀장님"),
        ("company", "계장", None, "senior", "계장님"),
        ("company", "주임", None, "junior", "주임님"),
        ("company", "기간제", None, "junior", "서연 씨"),
        ("company", "인턴", None, "intern", "서연 씨"),
        ("company", "Temp", None, "junior", "Mina"),
        ("company", "Deputy manager", None, "deputy", "Mina"),
    ],
)
def test_a_usual_post_gives_a_job_a_rank_and_a_form_of_address(heading, workplace, post, role, rank, called):
    name, other, boss = ("Mina Cho", "Theo Park", "Ann Lee") if post.isascii() else ("박서연", "김민수", "이지훈")
    office = pasted(f"{heading}{name},{post}⏎{other},junior⏎{boss},lead", shipped(workplace)).office
    roster = session_of(office).world.roster()
    person, colleague, _ = roster.values()
    assert (person.role, person.rank) == (role or person.role, rank)
    if post.isascii():
        assert english.Viewpoint(roster, colleague.id, titles=True).person(person.id) == called
    else:
        assert titles.address(colleague, person, "polite") == called


def test_a_job_in_its_own_column_wins_over_the_one_that_a_rank_suggests():
    understood = pasted("이름,직급,직무⏎김민수,인턴,간호사⏎박서연,전공의,의사", shipped("hospital"))
    assert stated(understood) == [("김민수", "intern", "nurse"), ("박서연", "junior", "doctor")]
    assert "Not understood" not in told(understood)


@pytest.mark.parametrize("age", ["3.2E+01", "3.20e+01", "3.2E1", "32.0", "32.00"])
@pytest.mark.parametrize("heading", ["Name→Age⏎", ""])
def test_an_age_as_a_spreadsheet_saves_it(age, heading):
    assert stated(pasted(f"{heading}Mina Cho→{age}⏎Theo Park→41")) == [("Mina Cho", 32), ("Theo Park", 41)]
