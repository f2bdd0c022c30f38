"""The example in docs/architecture.md runs as it is printed. `.ci/run` runs it in an installed copy too."""

import re
import subprocess
import sys

from engine.folders import ROOT


def test_the_example_plays_a_day_from_any_folder(tmp_path):
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"^import officetown.*?(?=^```)", page, flags=re.S | re.M)
    assert len(list(filter(None, example.splitlines()))) == 10
    command = [sys.executable, "-X", "utf8", "-c", example]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True).stdout
    assert len(said.splitlines()) > 100 and "Busan" in said
