import re

import pytest

from engine.office import PRESETS, load_office
from engine.office.defaults import defaults


def plural(name):
    head = re.split(r" (?:of|for|to) ", name)[0]
    return head.endswith("s") and not head.endswith("ss")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_shipped_task_is_singular_since_lines_call_it_it(preset):
    office = load_office(preset)
    plans = (office.project, *office.next_projects, *office.workplace.projects, *defaults().projects)
    assert [task.en for plan in plans for task in plan.tasks if plural(task.en)] == []
