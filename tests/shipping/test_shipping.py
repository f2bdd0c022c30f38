"""What a build holds, and commands that a player on Windows can copy. .ci/windows makes and plays a real build."""

import re
from pathlib import Path

import pytest

from engine.folders import ROOT
from game.cli.arguments import COMMANDS
from game.version import version
from tools.build import contents
from tools.build.__main__ import write_papers
from tools.build.notices import notices

NOT_IN_POWERSHELL = re.compile(r"^(\w+=|(export|source) )|&&|\|\||\\$| [<>] |\$[A-Z]|/dev/null")


def test_a_build_has_every_command_and_the_files_that_are_read_by_path():
    assert {f"game.cli.{command}" for command in COMMANDS} <= set(contents.modules())
    files = {Path(folder, Path(source).name).as_posix() for source, folder in contents.data()}
    assert {"game/ui/icons.txt", "engine/store/migrations/env.py", "maps/office.tmx", "assets/font/OFL.txt"} <= files


def test_a_build_leaves_out_the_tools_and_nothing_that_the_game_needs():
    left_out = set(contents.left_out())
    assert {"pytest", "hypothesis"} <= left_out
    assert left_out.isdisjoint({"engine", "game", "pygame", "pydantic_core", "mako", "truststore", "xllamacpp"})


def test_the_papers_give_the_version_and_the_licence_of_each_package(tmp_path):
    write_papers(tmp_path)
    papers = {path.name: path.read_text(encoding="utf-8-sig") for path in tmp_path.iterdir()}
    assert version() in papers["README.txt"] and version() in papers["README.ko.txt"]
    sections = dict(section.partition("\n")[::2] for section in papers["NOTICES.txt"].split("=" * 78 + "\n"))
    assert all(sections[f"{package.name} {package.version}"].strip() for package in contents.packages().values())
    assert "Python Software Foundation" in sections["Python"] and "SIL" in sections["The Galmuri font"]


def test_the_notices_give_the_licence_of_each_library_in_pygames_wheel():
    shared = re.compile(r"(?:lib)?(\w+)([-.].*)?\.(dll|dylib|so\.[\d.]+)")
    found = (shared.fullmatch(file.name) for file in contents.packages()["pygame-ce"].files)
    libraries = {library[1] for library in found if library}
    headings = re.findall(r"^=+\n(.+), with pygame-ce\n\n(?s:.){500}", notices(), re.MULTILINE)
    named = [name for heading in headings for name in heading.split(" and ")]
    # A project's further libraries, such as vorbisfile, are named after it.
    assert "SDL2_mixer" in libraries and [each for each in libraries if not each.startswith(tuple(named))] == []


@pytest.mark.parametrize("page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]), ids=lambda page: page.name)
def test_a_command_marked_sh_works_in_powershell_too(page):
    """One that is for a single shell goes in a block marked `bash` or `powershell`."""
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    commands = [line.partition(" #")[0].strip() for block in blocks for line in block.splitlines()]
    assert [command for command in commands if NOT_IN_POWERSHELL.search(command)] == []
