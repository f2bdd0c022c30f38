"""`model`: downloads, lists or removes the built-in model."""

from argparse import Namespace
from concurrent.futures import wait

from tqdm import tqdm

from engine.llm.builtin.catalogue import Offer, offer, remove
from engine.llm.builtin.download import Download
from engine.llm.builtin.troubles import in_units
from engine.sim.base.text import Text
from game.cli.console import Console


def run(args: Namespace, console: Console) -> int:
    model = offer()
    if args.action == "remove":
        freed = in_units(size := remove(model))
        done = console.pick(
            f"Removed {model.name}, freeing {freed}.", f"{model.name} 모델을 지워 {freed}를 비웠습니다."
        )
        console.show(done if size else console.pick("There is no model to remove.", "지울 모델이 없습니다."))
        return 0
    console.show(f"builtin  {model.name}  {in_units(model.size)}  {model.licence}")
    if args.action == "download" and not model.downloaded:
        _download(model, console)
    console.show(_state(model)(console.lang))
    return 0


def _download(model: Offer, console: Console) -> None:
    console.warn(
        Text(
            f"Downloading from {model.host}. Ctrl-C stops, and the same command carries on.",
            f"{model.host}에서 내려받습니다. Ctrl-C로 멈췄다가 같은 명령으로 이어 받을 수 있습니다.",
        )
    )
    download = Download(model)
    try:
        with tqdm(total=model.size, initial=download.arrived, unit="B", unit_scale=True, disable=None) as bar:
            while wait([download.finished], 0.2).not_done:
                bar.update(download.arrived - bar.n)
            bar.update(download.arrived - bar.n)
    finally:
        download.cancel()
    download.finished.result()


def _state(model: Offer) -> Text:
    if model.downloaded:
        return Text(
            f"Downloaded: {model.path}\nTo play with it: officetown --model builtin",
            f"내려받음: {model.path}\n이 모델로 플레이하려면: officetown --model builtin",
        )
    if share := model.arrived / model.size:
        return Text(
            f"{share:.0%} downloaded. To carry on: officetown model download",
            f"{share:.0%} 받았습니다. 이어 받으려면: officetown model download",
        )
    return Text(
        "Not downloaded. To get it: officetown model download",
        "아직 내려받지 않았습니다. 받으려면: officetown model download",
    )
