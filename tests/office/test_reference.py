"""docs/office.md lists everything that a file may say, and its examples load."""

import re
import tomllib

from engine.folders import ASSETS, ROOT
from engine.office import LIMITS, PRESETS, load_office, load_script, schema, script
from engine.office.spelling import fold
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab.bond_states import BOND_STATES
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.kinds import SECRET_KINDS
from engine.sim.vocab.looks import CHOICES
from engine.sim.vocab.qualities import DRIVES, TRAITS, TYPES

PAGE = (ROOT / "docs" / "office.md").read_text(encoding="utf-8")


def test_every_key_and_choice_is_listed():
    tables = [table for name, table in vars(schema).items() if name.endswith("Entry")]
    keys = {field.alias or name for table in tables for name, field in table.model_fields.items()}
    lists = [TYPES, DRIVES, TRAITS, BOND_STATES, SOFTWARE.rank, SOFTWARE.tool]
    lists += [SOFTWARE.role, SECRET_KINDS, schema.PAIR_SECRETS, FEELINGS, CHOICES, PRESETS]
    lists += [*CHOICES.values(), keys, script.KEYS, script.SCRIPTED]
    assert [word for words in lists for word in words if f"`{word}`" not in PAGE] == []


def test_each_standard_role_is_listed_with_its_tools():
    for role in SOFTWARE.roles:
        assert f"| `{role.id}` | {', '.join(f'`{tool}`' for tool in role.tools)} |" in PAGE


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\d+(?:,\d{3})*", PAGE.split("## Limits")[1])
    assert {int(number.replace(",", "")) for number in stated} == set(LIMITS.values())


def test_the_examples_load(saved):
    bare, ward = (load_office(saved(example)) for example in re.findall(r"```toml\n(.*?)```", PAGE, re.S))
    moves = load_script(saved(re.findall(r"```json\n(.*?)```", PAGE, re.S)[0], "s.jsonl"), ward)
    assert (len(bare.people), len(ward.people), len(moves)) == (4, 3, 6)


def test_no_other_name_means_two_things():
    groups = tomllib.loads((ASSETS / "offices" / "spellings.toml").read_text(encoding="utf-8"))
    for group in groups.values():
        names = [fold(name) for choice, others in group.items() for name in (choice, *others)]
        assert len(names) == len(set(names))
