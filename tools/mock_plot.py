"""A scripted stand-in for a model that leads. It reads the prompt alone, and picks among what that offers by chance."""

import re
from random import Random

CLAIMS = {
    "en": ("{} has been seen at the rival firm.", "The lift will be shut for week {1}.", "{} won prize number {}."),
    "ko": (
        "{} 씨가 경쟁사에서 목격됐다고 한다.",
        "엘리베이터가 {1}일 동안 멈춘다고 한다.",
        "{} 씨가 {}등 경품을 탔다고 한다.",
    ),
}
ANGLES = {
    "en": ("Keep it light, but find out how the week is going.", "Say it plainly, and see how it lands."),
    "ko": ("가볍게 꺼내서 요즘 어떤지 떠본다.", "돌리지 않고 말해 보고 반응을 살핀다."),
}
EFFECT = 0.25  # the share of scenes that propose one
EXTRA = 0.05  # and of plans that lie, and that step out
LINES = (3, 5, 6, 6, 7, 7, 7, 7, 8, 8)  # on average a little under what the prompt calls usual
CHOICES = re.compile(r"^(insight|day): ([\w/]+)", re.MULTILINE)
HOURS = range(9, 17)


def cast_of(prompt: str) -> list[str]:
    return re.findall(r"^([^,\n]+), \d+,", prompt, re.MULTILINE)


def scene(prompt: str, chance: Random, lang: str, lines: list[str], topic: str) -> dict[str, object]:
    cast = cast_of(prompt)
    if script := prompt.partition("\nScript:\n")[2]:
        return {"lines": [f"{name}: {lines.pop()}" for name in re.findall(r"^(.+?): «", script, re.MULTILINE)]}
    options = re.findall(r"^(\w+): ", prompt.rpartition("\nScene, ")[2].partition("\nKeys:")[0], re.MULTILINE)
    speakers = [*cast, *cast[:2] * 4][: max(len(cast), chance.choice(LINES))]
    who, effects = (
        chance.choice(cast[:2]),
        re.findall(r"[:;] (claim|promise|apology)", prompt.rpartition("\neffect:")[2]),
    )
    written = {
        "claim": f"claim|{who}|news|{_claim(chance, lang, cast)}",
        "promise": f"promise|{who}|{chance.choice(('lunch', 'coffee', 'favour'))}|{_time(chance)}|{topic}",
        "apology": f"apology|{who}",
    }
    return {
        "outcome": chance.choice([option for option in options if option.islower()] or [""]),
        "lines": [f"{name}: {lines.pop()}" for name in speakers],
        "effect": written[chance.choice(effects)] if effects and chance.random() < EFFECT else "",
        "moods": ", ".join(f"{name} {chance.choice(('neutral', 'amused', 'happy', 'worried'))}" for name in cast),
    }


def plan(prompt: str, chance: Random, lang: str, topic: str, verdict: str) -> dict[str, object]:
    menu = prompt.rpartition("and with whom:\n")[2].partition("\nKeys")[0]
    felt = re.search(r"^You feel \(of 100\): (.*)", prompt, re.MULTILINE)
    colleagues = re.findall(r"(?:^|, )(\S+) ", felt[1]) if felt else []
    offers = []
    for moves, _, people in (row.rpartition(": ") for row in menu.splitlines()):
        named = people.removeprefix("anyone but ").split(", ")
        targets = [name for name in colleagues if name not in named] if people.startswith("anyone") else named
        offers += [(move, chance.choice(targets)) for move in moves.split(", ") if targets]
    asked = re.search(r"^moves: (\d)", prompt, re.MULTILINE)
    entries = []
    for move, target in chance.sample(offers, min(len(offers), int(asked[1]) if asked else 0)):
        cells = (_time(chance), move, target, chance.choice(ANGLES[lang]), *[topic] * (f"End {move} " in prompt))
        entries.append("|".join(cells))
    if colleagues and "|lie|" in prompt and chance.random() < EXTRA:
        entries[:1] = [f"{_time(chance)}|lie|{colleagues[0]}|threat|{_claim(chance, lang, colleagues[-1:])}"]
    if "|step_out|" in prompt and chance.random() < EXTRA:
        entries.append(f"{_time(chance)}|step_out|{topic}")
    picked = {key: chance.choice(options.split("/")) for key, options in CHOICES.findall(prompt)}
    if "insight" in picked:
        picked["insight"] += f"|{verdict}"
    return picked | {"moves": entries, "keep": "#1" if chance.random() < 0.3 and "#1" not in str(entries) else ""}


def _time(chance: Random) -> str:
    return f"{chance.choice(HOURS):02}:{chance.choice((0, 30)):02}"


def _claim(chance: Random, lang: str, names: list[str]) -> str:
    return chance.choice(CLAIMS[lang]).format(chance.choice(names), chance.randrange(2, 99))
