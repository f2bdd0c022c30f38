"""A list's words for ranks and jobs, laid against those of a workplace."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.office.lists.words import HANGUL, bare, is_job, ranks_and_roles, vocabulary
from engine.office.own_words import Tell, kind_of_job
from engine.office.spelling import fold
from engine.office.workplaces import WORKPLACES, shipped
from engine.sim.base.text import Lang, Text
from engine.sim.state.workplace import Workplace

LEAD_STEP = 4  # in the `standing` of lists.toml
OFFICE_HELD = re.compile("[가-힣]+[장관]$")  # a job that its holder is called by: 교무부장, 주무관


@dataclass
class Post:
    rank: str = ""
    role: str = ""  # an id, or the list's own words
    title: str = ""  # a rank that the workplace lacks, or calls otherwise
    rank_words: str = ""  # as the list has it
    unread: tuple[str, ...] = ()


def post_of(jobs: Sequence[tuple[str, str]], workplace: Workplace) -> Post:
    ranks, roles = ranks_and_roles(workplace)
    post, implied = Post(), ""
    for key, cell in sorted(jobs, key=lambda job: job[0] != "rank"):
        for words in _parts(cell, workplace):
            word = fold(words)
            step, role = vocabulary().standing.get(word), roles.get(word)
            is_rank = word in ranks or (step is not None and step < LEAD_STEP)
            if role and not post.role and (key == "role" or post.rank_words or not is_rank):
                post.role = role
                if is_rank and not post.rank_words:  # 교수 is both a job and a rank
                    post.rank, post.title = _as_rank(words, workplace)
                elif not post.title and word not in ranks and OFFICE_HELD.search(words):
                    post.title = words
            elif (word in ranks and not post.rank_words) or (
                step is not None and (not post.rank_words or step >= LEAD_STEP)
            ):
                post.rank, post.title = _as_rank(words, workplace)
                post.rank_words, implied = words, role or implied
            elif key == "rank" and not post.rank_words:
                post.rank_words = post.title = words
            elif not post.role and word not in ranks:
                post.role = words
            elif ranks.get(word) != post.rank:
                post.unread += (words,)
    if not post.role and implied != workplace.lead_role:  # that comes with the rank
        post.role = implied
    return post


def _as_rank(words: str, workplace: Workplace) -> tuple[str, str]:
    """The workplace's rank for them, and the title that keeps the list's own word for it."""
    (ranks, roles), word = ranks_and_roles(workplace), fold(words)
    step = vocabulary().standing.get(word)
    if word not in ranks:
        return _rank_at(step or 0, workplace), _as_title(words)
    # A 팀장 stays one where the lead is a 부장, and on a ward 인턴 is a doctor's post.
    if step is None or words == workplace.rank[ranks[word]].name.ko or not HANGUL.search(words):
        return ranks[word], ""
    return ranks[word], words if word in roles else _as_title(words)


def _parts(cell: str, workplace: Workplace) -> Iterator[str]:
    """A cell may hold a rank and more: "Senior developer", "과장/팀장", "영업팀장"."""
    standing = vocabulary().standing
    below_lead = {word for word, step in standing.items() if step < LEAD_STEP}
    for part in [cell] if is_job(cell, workplace) else re.split(r"[\n(),]|(?<=[가-힣]) ?/", cell):
        words = bare(part.strip())
        halves = ((words[:at].strip(), words[at:].strip()) for at in range(1, len(words[:20])))
        both = next((pair for pair in halves if fold(pair[0]) in below_lead and is_job(pair[1], workplace)), ())
        ending = next((words[at:] for at in range(len(words[:20])) if words[at:] in standing), "")
        if is_job(words, workplace):
            yield words
        elif both:
            yield from both
        elif words:
            yield ending if HANGUL.search(ending) else words


def _as_title(rank: str) -> str:
    return "" if fold(rank) in vocabulary().unspoken else rank


def _rank_at(step: int, workplace: Workplace) -> str:
    if step >= LEAD_STEP:
        return workplace.lead_rank
    ladder = [rank.id for rank in workplace.ranks if rank.id in workplace.usual_ranks]
    return ladder[round((step - 1) * (len(ladder) - 1) / 2)] if step else workplace.ranks[0].id


def choose_lead(posts: Sequence[Post], workplace: Workplace) -> None:
    """If the list names no lead, the most senior takes charge, and is still called what they were."""
    if any(workplace.leads(post.role, post.rank, ()) for post in posts) or not any(p.role or p.rank for p in posts):
        return
    open_to_it = [post for post in posts if not (post.role and post.rank)] or posts
    senior = max(open_to_it, key=lambda post: (workplace.level.get(post.rank, 0), not post.role))
    senior.title = senior.title or _as_title(senior.rank_words) * bool(HANGUL.search(senior.rank_words))
    if not senior.role:
        senior.role = workplace.lead_role
    elif not senior.rank:
        senior.rank = workplace.lead_rank


def better_workplace(jobs: Sequence[str], chosen: Workplace) -> Workplace | None:
    """One that knows more of these jobs and ranks, if the chosen one knows half of them at most."""

    def known(workplace: Workplace) -> int:
        ranks, roles = ranks_and_roles(workplace)
        return sum(
            fold(job) in ranks or fold(job) in roles or bool(kind_of_job(job, workplace)) for job in map(bare, jobs)
        )

    best = max(map(shipped, WORKPLACES), key=known) if known(chosen) * 2 <= len(jobs) > 0 else chosen
    return best if known(best) > known(chosen) else None


def tell_better_workplace(best: Workplace | None, tell: Tell) -> None:
    if best:
        tell(
            Text(
                f"Another workplace knows more of these jobs and ranks: {best.name.en} ({best.id}).",
                f"이 직무와 직급에 더 잘 맞는 업종이 있습니다: {best.name.ko} ({best.id}).",
            )
        )


def tell_own_ranks(posts: Sequence[Post], workplace: Workplace, tell: Tell) -> None:
    own = {post.title: post.rank for post in posts if post.title}

    def listed(lang: Lang) -> str:
        return ", ".join(f"{word} ({workplace.rank[rank].name(lang)})" if rank else word for word, rank in own.items())

    if own:
        tell(
            Text(
                f"Ranks that this workplace lacks are kept as titles, with the nearest rank: {listed('en')}.",
                f"이 업종에 없는 직급은 호칭으로 남기고, 가장 가까운 직급으로 칩니다: {listed('ko')}.",
            )
        )
