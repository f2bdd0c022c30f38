"""`ask`: interviews someone in a save, which is only read."""

from argparse import Namespace
from contextlib import closing
from dataclasses import asdict

from engine.llm import connect
from engine.office import find_person
from engine.session import Session
from engine.session.interview import Interview, Testimony
from engine.sim.base.text import Text
from engine.sim.state.incident import Library
from engine.store import shelf
from game.cli.choices import model_choice
from game.cli.console import Console


def run(args: Namespace, console: Console) -> int:
    state = shelf.load(args.save).state
    lang = args.lang or state.lang
    console.speak(lang)
    person = find_person(state.world.office, args.person)
    choice = model_choice(args, console)
    with closing(Session(state.world, lang, library=Library())) as session:
        session.vectors.update(state.vectors)
        mind = connect(choice) if choice else None
        session.use_mind(mind)
        testimony = Interview(session, person, " ".join(args.question)).wait()
        if mind and testimony.source != "model" and not testimony.unknown:
            status = mind.status()
            why = Text("Its answer could not be used.", "답을 쓸 수 없었습니다.") if status.working else status.reason
            console.warn(
                Text(
                    f"The model failed, so the rule mind answered. {why.en}",
                    f"모델이 실패해 규칙 엔진이 대신 답했습니다. {why.ko}",
                )
            )
    if args.json:
        console.emit_json(asdict(testimony))
    else:
        console.show(testimony.text)
        console.warn(_recalled(testimony))  # on stderr, so that a script's stdout is the answer alone
    return 0


def _recalled(testimony: Testimony) -> Text:
    if not testimony.memories:
        return Text("\nNo memory came to mind.", "\n떠오른 기억이 없습니다.")
    en, ko = (
        "".join(f"\n  {m['score']:.2f}  {day.format(m['day'])}{m['text']}" for m in testimony.memories)
        for day in ("day {}  ", "{}일차  ")
    )
    return Text(f"\nWhat came to mind, by score:{en}", f"\n떠오른 기억(점수순):{ko}")
