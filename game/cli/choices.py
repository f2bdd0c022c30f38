"""Flags, as the game's own values."""

from argparse import Namespace
from typing import Any

from engine.llm import PROVIDERS, ModelChoice
from engine.llm.builtin.catalogue import builtin_choice
from engine.llm.builtin.machine import check_file
from engine.sim.base.text import BadInput, Text
from game.cli.console import Console
from game.request import Request

MODEL_OPTIONS = ("base_url", "embedding_model", "rpm", "max_tokens", "max_usd", "profile")


def model_choice(args: Namespace, console: Console) -> ModelChoice | None:
    options = {name: value for name in MODEL_OPTIONS if (value := getattr(args, name)) is not None}
    elsewhere = args.provider is not None or args.base_url is not None
    if args.model_file is not None or (not elsewhere and (args.model or "").strip().lower() == "builtin"):
        return _served(args, options)
    if args.provider is not None:
        return _preset(args, options, console)
    if args.model is None and not options:
        return None
    choice = ModelChoice(args.model or "", **options)
    if args.model is not None:
        return choice
    flags = ", ".join("--" + name.replace("_", "-") for name in options)
    console.warn(Text(f"Not applied without --model: {flags}.", f"--model이 없어 적용하지 않음: {flags}."))
    return None


def _served(args: Namespace, options: dict[str, Any]) -> ModelChoice:
    for name in ("provider", "base_url", "embedding_model", *(["model"] if args.model_file else [])):
        if getattr(args, name) is not None:
            flag = "--" + name.replace("_", "-")
            raise BadInput(
                f"{flag} does not go with a model that the game runs itself. Leave one of them out.",
                f"게임이 직접 돌리는 모델에는 {flag} 옵션을 함께 쓸 수 없어요. 둘 중 하나를 빼 주세요.",
            )
    if args.model_file is None:
        return builtin_choice(**options)
    check_file(args.model_file)
    return ModelChoice(args.model_file.stem, file=args.model_file, **options)


def _preset(args: Namespace, options: dict[str, Any], console: Console) -> ModelChoice:
    provider = next((known for known in PROVIDERS if args.provider in (known.id, known.name.lower())), None)
    if not provider:
        names = ", ".join(known.id for known in PROVIDERS)
        raise BadInput(
            f"--provider takes one of {names}. For any other server, use --base-url.",
            f"--provider에는 {names} 중 하나를 써 주세요. 다른 서버는 --base-url로 지정해요.",
        )
    if args.base_url is not None:
        raise BadInput("Give --provider or --base-url, not both.", "--provider와 --base-url 중 하나만 써 주세요.")
    if not (model := args.model or provider.model):
        raise BadInput(
            f"Add --model NAME, with a model that you have installed in {provider.name}.",
            f"{provider.name}에 설치한 모델의 이름을 --model NAME으로 지정해 주세요.",
        )
    if provider.terms.en:
        console.warn(provider.terms)
    return ModelChoice(model, provider.base_url, **options)


def request(args: Namespace, console: Console) -> Request:
    model = model_choice(args, console)
    return Request(args.save, args.office, args.map, args.lang, args.seed, args.script, model, workplace=args.workplace)
