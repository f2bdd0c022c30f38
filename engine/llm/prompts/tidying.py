"""Takes out of a line what a script or a novel would put around the spoken words."""

import re

from engine.llm.prompts.line_context import Context, listed
from engine.speech.keywords import keywords

QUOTES = "\"“”'‘’`「」『』"
START = r"(?:^|(?<=[.!?…~\"”)] )|(?<=\n))"  # of a sentence
SENTENCE = re.compile(r".+?(?:[.!?…]+(?= |$)|$) ?")
# After a name in a label: a surname or a title, then a manner in brackets. "Ann's rule:" and "민지에게:" are no labels.
LABEL = r"\d*(?: [A-Z]\w+| ?[가-힣]{0,3}[씨님장리원임턴배사])?(?: ?[(\[][^)\]]*[)\]])?[*_\]>]* ?[:：|](?!\d)[*_]*\s*"
TITLED = r"(?:Mr|Mr?s|Dr)\.? [A-Z]\w+|[김이박최정강조윤장임한] ?(?:[부과차팀사실]장|대리|사원|주임)|[A-C]"
STAGE_DIRECTION = re.compile(
    r"(?<![A-Za-z\d*])(\*{1,3})([^*\s][^*]*)\1|(?<![\w\\])(_{1,2})([^_]+)\3(?![A-Za-z\d])"
    r"|[(（]([^()（）]+)[)）]|\[([^\[\]]+)\]"
)
DOING = re.compile(
    r"^(?:s?he |\w+ly |already |still )?[a-z]{2,}(?:[^sui\W]s|(?<!th)ing)\b"
    r"|(?:며|면서|듯|듯이|채|[^니]다|목소리로|표정)\.?$"
)
QUOTED = re.compile(r"[\"“「]([^\"“”「」]+)[\"”」]|(?<!\w)['‘](.+?)['’](?!\w)")
SAYS = (
    r"(?:sa(?:ys?|id)|repl(?:y|ies|ied)|(?:ask|answer|respond|retort|mutter|whisper|murmur|add|shout|sigh|groan|laugh"
    r"|exclaim|insist|admit)(?:s|ed)?|snap(?:s|ped)|mumble[sd]|grumble[sd]|thinks|thought)\b"
)
# The plain past or present of written Korean. Speech has it too, so it counts only with a narrator's subject.
TOLD = r"(?<![니])다\.?\s*$"


def own_turn(text: str, line: Context) -> str:
    """The speaker's own label goes, and so does everything from another's turn on."""
    text = re.sub(rf"{START}[*_\[<]*(?:{line.me}{LABEL}|{line.me} \([^)]*\) )|^\[?{line.me}(?:\]| [-–—]) ", "", text)
    stranger = rf"(?i:[가-힣]?(?:{'|'.join(listed('speakers'))}))(?: \d)?|{TITLED}"
    labelled = rf"[*_\[<]*(?:{line.others}{LABEL}|(?:{stranger}){LABEL}(?![a-z ]))"
    answering = rf"(?<!^){line.others}(?: (?:\w+ly )?(?=\w+s[,:]|repl|answer|respond){SAYS}[,:]? [\"“']"
    answering += rf"|[^\"“.!?]*(?:대답|답)[했한]다)|(?<!^)[\"“][^\"“”]+[\"”] {line.others} {SAYS}"
    return re.split(rf"{START}(?:{labelled}|{answering})", text)[0]


def without_directions(text: str, line: Context) -> str:
    """What is set off by asterisks, underscores or brackets is a direction, or else stress or an aside."""

    def kept(span: re.Match[str]) -> str:
        inner = span[2] or span[4] or span[5] or span[6]
        bracketed = bool(span[5] or span[6])
        if _is_direction(inner.strip(), text[: span.start()], text[span.end() :], bracketed):
            return ""
        return span[0] if bracketed else inner

    spoken = STAGE_DIRECTION.sub(kept, text)
    return text if spoken == text else _reopened(re.sub(r" +([,.!?])(?!\.)", r"\1", spoken).lstrip(" ,:"), text)


def without_markdown(text: str, line: Context) -> str:
    return re.sub(r"^(?:[-•>*]|#+|\d[.)](?= [A-Z가-힣])) |(?<!`)`(?!`)|\*\*+|^\*|\*$|~~(?=\w)(.+?)~~", r"\1", text)


def without_narration(text: str, line: Context) -> str:
    """Of a quotation with a narrator's tag, the quotation. Of other sentences, those not told about the speaker."""
    quotes = [match[1] or match[2] for match in QUOTED.finditer(text)]
    around = QUOTED.sub("\0", text)
    subject = rf"(?:{line.me}|[Ss]?[Hh]e|I(?! sa))"
    korean_subject = rf"{line.me}(?: ?\w{{0,2}}[씨님장리])?이?[은는이가]"  # with a title or without
    tagged = (
        rf"^\0,? (?:{subject} (?:\w+ly )?{SAYS}|{SAYS} {line.me}|{line.me} [a-z]+(?:s|ed)\b)"
        rf"|^(?:[^\0]*, )?{line.me}\b[^\0]*\0[.,]?$"
        rf"|^(?:[^\0]*, )?(?:I mutter|S?[Hh]e (?=\w+s\b)(?!says){SAYS})[^\0]*\0\.?$"
        rf"|^\0.*(?:{line.me}|그녀?)[은는이가] .*{TOLD}|^{korean_subject}[ ,].*\0|^\0 ?이?라고 .*[했한렸었]다\.$"
    )
    if quotes and re.search(tagged, around):
        return re.sub(",$", ".", " ".join(quotes))
    gesture = rf"(?:{'|'.join(listed('gestures'))})\w*"
    narrated = (
        rf"{line.me} (?:[a-z]+(?:s|ed|ly)|felt|said|told|had|took|shook|sat|stood|went|gave|threw)\b"
        rf"|{line.me}['’]s (?:face|eyes?|eyebrows?|voice|cheeks|hands?|jaw|smile|shoulders|heart) "
        rf"|S?[Hh]e (?={gesture})\w+s(?:[.,]| and | \w+ly\b| h(?:is|er) )"
        rf"|(?:{korean_subject}|그녀?[은는이가]) .*{TOLD}"
    )
    return "".join(sentence for sentence in SENTENCE.findall(text) if not re.match(narrated, sentence))


def unquoted(text: str, line: Context) -> str:
    """Quotation marks around the whole line go, but not those of "'Soon' is no date, nor is 'later'"."""
    whole = re.fullmatch(rf"[{QUOTES}](.+)[{QUOTES}]([.,]?)", text)
    if not whole or re.match(rf"[^{QUOTES}]*\S[{text[0]}”’」』](?![A-Za-z])", whole[1]):
        return text
    return whole[1].rstrip(".") + "." if whole[2] == "." else whole[1]


def without_own_name(text: str, line: Context) -> str:
    """Small models have people sign their lines and address themselves."""
    me = line.me
    signed = rf"^Quote: | ?\({me}\)|(?<=[.!?]) {me}\.$"
    addressed = rf"^{me}, |(?:,|(?<=Hey)|(?<=Hi)|(?<=Thanks)) {me}(?=[,.?!])"
    spoken = re.sub(f"{signed}|{addressed}", "", text)
    return _reopened(re.sub(",$", ".", spoken), "")


def shortened(text: str, line: Context) -> str:
    """As many whole sentences as fit."""
    if len(text) <= line.longest:
        return text
    return text[: max((end.end() for end in re.finditer(r"[.!?…](?= )", text[: line.longest + 1])), default=0)]


def _is_direction(inner: str, before: str, after: str, bracketed: bool) -> bool:
    words = re.findall(r"\w+", inner.casefold())
    gesture = any(word.startswith(listed("gestures")) for word in words)
    doing = bool(DOING.search(inner.casefold()))
    spaced, before = not before[-1:].isalnum(), before.rstrip()
    opens = not before[-1:].isalnum() and not before.endswith(",")
    closes = not after.strip() or (after[0] == " " and after.lstrip()[0].isupper())
    if len(inner) < 2 or not keywords(inner) or re.search(r"[!?]$|^(?:I|you|we)\b|요\.?$|^[A-Z\d\W]+$", inner):
        return False
    if bracketed and re.search("[가-힣]", inner):  # a Korean aside clings to its word, as in 마감(금요일)
        return gesture or doing or (spaced and not after[:1].isalnum() and not re.search(r"\d", inner))
    if not opens and not closes:  # the sentence runs through it, and may need it
        return (gesture or (bracketed and doing)) and (bracketed or doing or len(words) > 1)
    if gesture or (doing and (len(words) > 1 or not inner.istitle())):
        return True
    return opens and not inner.endswith(".") and (closes or (len(words) > 1 and not inner.isascii()))


def _reopened(text: str, was: str) -> str:
    """With a capital, if it has lost its first words."""
    text = text.strip()
    return text if was.startswith(text[:2]) else text[:1].upper() + text[1:]
