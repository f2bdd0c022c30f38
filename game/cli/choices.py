"""Flags, as the game's own values."""

from argparse import Namespace

from engine.llm import ModelChoice
from engine.sim.base.text import Text
from game.cli.console import Console
from game.request import Request

MODEL_OPTIONS = ("base_url", "embedding_model", "rpm", "max_tokens", "max_usd")


def model_choice(args: Namespace, console: Console) -> ModelChoice | None:
    options = {name: value for name in MODEL_OPTIONS if (value := getattr(args, name)) is not None}
    if args.model is None and not options:
        return None
    choice = ModelChoice(args.model or "", **options)
    if args.model is not None:
        return choice
    flags = ", ".join("--" + name.replace("_", "-") for name in options)
    console.warn(Text(f"Not applied without --model: {flags}.", f"--model이 없어 적용하지 않음: {flags}."))
    return None


def request(args: Namespace, console: Console) -> Request:
    model = model_choice(args, console)
    return Request(args.save, args.office, args.map, args.lang, args.seed, args.script, model)
