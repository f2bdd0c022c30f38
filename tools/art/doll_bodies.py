"""Doll parts from the neck down, seen from the front ("down"), behind ("up") and the side ("right").

0123 is skin, qwer the top, asdf the bottom and zxcv coffee. `m` and `M` are a forearm's base and shade,
which a short sleeve leaves bare.
"""

from tools.art.canvas import Canvas, grid


def part(text: str, x: int, y: int, *ramps: str) -> Canvas:
    return Canvas(16, 24).put(grid(text, *(ramps or ("skin", "top", "bottom", "walnut"))), x, y)


FRONT_LEGS = {
    "stand": "addddssa addaadsa adsaadsa #==##==# .##..##.",
    "step": "addddssa addaadsa adsa#==# #==#.##. .##.....",
    "other_step": "addddssa addaadsa #==#adsa .##.#==# .....##.",
    "sit": "........ ........ addddssa afdaafda #==##==#",
}
SIDE_LEGS = {
    "stand": "..adddsa... ..adddsa... ...addsa... ...#====#.. ....####...",
    "step": "..adddsa... ..assddda.. .assaadda.. #==#.#===#. .##...###..",
    "other_step": "..adddsa... ..adddssa.. .addaassa.. #==#.#===#. .##...###..",
    "sit": "........... ........... ..addffffa. ..assssdd=# ...aaaaa###",
}
# Front, back and side.
OUTFITS = {
    "tee": (
        "qqr11rqq qrerreeq qee++ewq qeeeeewq qeeeewwq qwwwwwwq",
        "qqrrrrqq qreeeeeq qeeeeewq qeeeeewq qeeeewwq qwwwwwwq",
        ".qqr1q. qreerrq qeeeeeq qeeee+q qeeeewq qwwwwwq",
    ),
    "shirt": (
        "qq+11+qq qr+ww+eq qeereewq qee+eewq qeerewwq q##$###q",
        "qq++++qq qreeeeeq qewwwwwq qeeeeewq qeeeewwq q######q",
        ".qq++q. qreee+q qeeeerq qeeee+q qeeeewq q####$q",
    ),
    "suit": (
        "qq+==+qq qr+!!+eq qew!!wwq qeew+ewq qeewewwq qwwqqwwq",
        "qq++++qq qrwwwweq qeeeeewq qeeeeewq qeewewwq qwwqwwwq",
        ".qq++q. qree+!q qeeew!q qeeeewq qeeeewq qwwwwwq",
    ),
    "hoodie": (
        "qrr11rrq qw+rr+wq qe+ee+wq qeeeeewq qewwwwwq qwrrrrwq",
        "qrrrrrrq qwrrrrwq qewrrwwq qeewwewq qeeeewwq qwwwwwwq",
        "qrrrrq. qwrrw+q qewwe+q qeeeeeq qeeewrq qwwwwwq",
    ),
    "cardigan": (
        "qqr11rqq qer++req qer++rwq qer==rwq qeer$wwq qwwrwwwq",
        "qqrrrrqq qreeeeeq qewewewq qewewewq qeeeewwq qwwwwwwq",
        ".qqr1q. qreer+q qeeer+q qeeer=q qeeee$q qwwwwwq",
    ),
}
# The clothes of a trade. Here asdf is white and zxcv navy.
UNIFORMS = {
    "vest": (
        "aa+11+aa qr+ff+eq qee++ewq qerewrwq qeeeewwq qwrwrwrq",
        "aa++++aa qreeeeeq qeeeeewq qerewrwq qeeeewwq qwrwrwrq",
        ".aa++a. qreee+q qeeeeeq qerewrq qeeeewq qwrwrwq",
    ),
    "tracksuit": (
        "qr+rr+rq qe!ee!eq qee!!ewq qee$$ewq qeee$wwq q++++++q",
        "qr!!!!rq qreeeeeq q++++++q qeeeeewq qeeeewwq q++++++q",
        ".qr!rq. qree!rq qeeee!q qeeee$$ qeeeewq q+++++q",
    ),
    "apron": (
        "aae11eaa afeffeda afreeeda qeeeeewq qe$ww!wq qewwwwwq .qqqqqq.",
        "aaeffeaa affeedda afeddeda qeerrewq addwwdsa asswsssa ........",
        ".aaeea. affdeeq afddreq reeeeeq wddde$q assswwq ....qq.",
    ),
    "scrubs": (
        "qqw11wqq qrew1weq qeeew!wq qeeee+wq qwweewwq qeeeewwq",
        "qqwwwwqq qreeeeeq qeeeeewq qeeeeewq qeeeewwq qeeeewwq",
        ".qqw1q. qreeewq qeeee!q qeeee+q qeeewwq qeeeewq",
    ),
    "nurse_cardigan": (
        "zzr11rzz zvcrrvcz zccee+xz zccre=xz zcceecxz zxxeexxz",
        "zzrrrrzz zvcccccz zcccccxz zcccccxz zccccxxz zxxxxxxz",
        ".zzr1z. zvccvrz zcccvez zccc+ez zccccez zxxxxez",
    ),
    "white_coat": (
        "aafeefaa afsersda affew!da affewdda asfewssa affsddda addaadsa",
        "aaffffaa afssssda affffdda affffdda afssssda afffddda addasdsa",
        ".aaffa. afffsea affffea afff!ea affffda affssda adddsaa",
    ),
}
# The ramp of each kind of sleeve.
SLEEVES = {"short": "top", "long": "top", "striped": "top", "white": "white", "navy": "navy"}
# The arm on the left of the picture. The other is its mirror image.
ARM = {
    "down": (".qq qre qmw qmw 020 .0.", 2, 14),
    "forward": (".qq qre qew qmw qm0 020 .0.", 2, 14),
    "back": (".qq qre qmw 020 .0.", 2, 14),
    "high": (".qq.. qreq. qm020 .q020 ...0.", 2, 14),
    "low": (".qq.. qre.. qmwq. qm220 .q00.", 2, 14),
    "out": (".0... 020qq 02mre .qMwq ..qq.", 0, 13),
    "up": (".00. 0320 0220 qmq. qmwq .qee ..qq", 0, 10),
    "mouth": ("....00. ...0320 ..q0320 .qrm00. .qmMq.. ..qq...", 1, 11),
}
FRONT_ARMS = {
    "rest": ("down", "down"),
    "swing": ("back", "forward"),
    "other_swing": ("forward", "back"),
    "tap": ("high", "low"),
    "other_tap": ("low", "high"),
    "wave": ("down", "out"),
    "hush": ("down", "mouth"),
    "fists": ("up", "up"),
    "cup": ("down", "low"),
    "sip": ("down", "high"),
    "bowl": ("low", "low"),
    "bite": ("low", "mouth"),
    "hold": ("high", "high"),
    "spread": ("out", "out"),
    "raise": ("down", "up"),
    "cover": ("mouth", "mouth"),
}
SIDE_ARM = {
    "rest": ("wrew wmmw wmMw .22. .00.", 6, 15),
    "swing": ("..wre .wmmw qmMw. 022.. .00..", 3, 15),
    "other_swing": ("wrew.. wemmq. .wMm20 ...020 ....0.", 6, 15),
    "tap": ("wrew.00. wemmm220 .wwMq00.", 6, 15),
    "other_tap": ("wrew.... wemmqq0. .wMmm220 .....00.", 6, 15),
    "wave": ("......00. .....0220 wrewqm20. wemmmMq.. .wwwqq...", 6, 13),
    "hush": (".....00. ....0320 ....0320 ...qm00. wremMq.. .wwwq...", 7, 11),
    "fists": ("......00. .....0320 .....0220 .....qmq. ....qmMq. wreemMq.. .wwwqq...", 7, 10),
}
SIDE_ARM |= {
    "cup": SIDE_ARM["other_tap"],
    "bowl": SIDE_ARM["other_tap"],
    "sip": SIDE_ARM["tap"],
    "bite": SIDE_ARM["hush"],
    "hold": SIDE_ARM["tap"],
    "spread": SIDE_ARM["wave"],
    "raise": SIDE_ARM["fists"],
    "cover": SIDE_ARM["hush"],
}
CUP = "...d. ..d.. +++++ qr+rq qerrq qeeeq .qqq."
BOWL = ".0+++0. 0+$+!+0 0222210 .01110."
CHOPSTICKS = "...ee +ee.."
# What the hands hold, and where: from the front, then from the side.
HELD = {
    "cup": ((CUP, 11, 13), (CUP, 11, 12)),
    "sip": ((CUP, 6, 12), (CUP, 11, 11)),
    "bowl": ((BOWL, 4, 16), (BOWL, 9, 14)),
    "bite": ((CHOPSTICKS, 8, 11), (CHOPSTICKS, 11, 11)),
}


def _arms(pose: str, view: str, sleeve: str) -> Canvas:
    def arm(text: str, x: int, y: int) -> Canvas:
        base, shade = {"short": ("2", "1"), "striped": ("+", "w")}.get(sleeve, ("e", "w"))
        return part(text.replace("m", base).replace("M", shade), x, y, "skin", SLEEVES[sleeve])

    if view == "right":
        arms = arm(*SIDE_ARM[pose])
    else:
        left, right = FRONT_ARMS[pose]
        if view == "up":  # From behind, hands in front of the chest show only as elbows.
            left, right = ({"high": "back", "low": "down", "mouth": "back"}.get(a, a) for a in (left, right))
        arms = arm(*ARM[left]).put(arm(*ARM[right]).mirrored())
    if pose in HELD and view != "up":
        text, x, y = HELD[pose][view == "right"]
        arms.put(part(text, x, y, "white", "walnut", "green"))
    elif pose == "cup":
        arms.put(part(CUP, 11, 13, "white", "walnut", "green"))
    return arms


def bodies() -> dict[str, Canvas]:
    parts: dict[str, Canvas] = {}
    for index, view in enumerate(("down", "up", "right")):
        side = view == "right"
        for name, text in (SIDE_LEGS if side else FRONT_LEGS).items():
            parts[f"{view}/legs/{name}"] = part(text, 3 if side else 4, 19)
        for name, views in OUTFITS.items():
            parts[f"{view}/outfit/{name}"] = part(views[index], 5 if side else 4, 14)
        for name, views in UNIFORMS.items():
            parts[f"{view}/outfit/{name}"] = part(views[index], 5 if side else 4, 14, "skin", "top", "white", "navy")
        for pose in FRONT_ARMS:
            for sleeve in SLEEVES:
                parts[f"{view}/arms/{pose}/{sleeve}"] = _arms(pose, view, sleeve)
    return parts
