"""`export`: an office's log, to a file or to stdout."""

from argparse import Namespace
from functools import partial

from engine.chronicle.export import FORMATS, Story, export_to
from engine.store.reader import Reader
from game.cli.console import Console


def run(args: Namespace, console: Console) -> int:
    reader = Reader.open(args.save)
    saved = reader.load()
    lang = args.lang or saved.state.lang
    console.speak(lang)
    story = Story(saved.state.world, lang, partial(reader.records, saved.records), span=args.days)
    ending = args.output.suffix.lower().lstrip(".") if args.output else ""
    format = args.format or (ending if ending in FORMATS else "jsonl")
    if args.output and str(args.output) != "-":
        export_to(args.output, format, story)
    else:
        console.emit(FORMATS[format](story))
    return 0
