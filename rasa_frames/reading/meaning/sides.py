"""Descriptions that stand side by side: "the rustic or the modern", "add the lamp and the rug"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rasa_frames.reading.act_groups import ABOUT_SEVERAL
from rasa_frames.reading.meaning.wording import description, is_article, overlaps, points, runs
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence

_CONJUNCTIONS = ("and", "or", "than")


def with_sides(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> Sequence[Reference]:
    """Makes each a firm reference, under an act that may mean several offers."""
    if not (unknown and sentence.turn.has(*ABOUT_SEVERAL)):
        return references
    references = [part for r in references for part in _cut(sentence, r)]
    known = [r for r in references if r.firm and not _is_correlative(r, references)]
    vague = _descriptions(sentence, references, known, unknown)
    items = sorted([*known, *vague], key=lambda item: item.start)
    links = _listed(sentence, items, known)
    if not links and sentence.turn.has("request_compare"):
        items = known if _are_enough(known) else items
        links = _set_against(sentence, items)
    if not any(items[n].unexplained for link in links for n in link):
        return references
    for left, right in links:
        stance = items[right].stance if items[right] in known else items[left].stance
        items[right] = replace(items[right], joined=True, stance=stance)
    sides = [items[n] for n in sorted({n for link in links for n in link})]
    others = (r for r in references if not any(overlaps(r, range(s.start, s.end)) for s in sides))
    return sorted([*sides, *others], key=lambda r: r.start)


def _cut(sentence: Sentence, reference: Reference) -> list[Reference]:
    """The grammar reads "compare the rustic one with the modern one" as a single phrase."""
    words, start = reference.unexplained, reference.start
    is_plain = words and not (reference.is_matched or reference.count)
    if not (is_plain and sentence.turn.has("request_compare")):
        return [reference]
    inner = range(start + 2, max(words))
    at = next((n for n in inner if sentence[n - 1].has("with") and is_article(sentence[n])), None)
    if at is None:
        return [reference]
    own, rest = tuple(n for n in words if n < at), tuple(n for n in words if n > at)
    second = replace(reference, start=at, unexplained=rest, joined=True)
    if at == start + 2 and sentence[start].has("it"):
        return [Reference(start, start + 1, pointer="it", firm=True), second]
    has_noun = any(sentence[n].has("offer", "ones") for n in (at - 2, max(words) + 1))
    first = replace(reference, end=at - 1, unexplained=own)
    return [first, second] if own and has_noun else [reference]


def _is_correlative(reference: Reference, references: Sequence[Reference]) -> bool:
    """As "both" is in "both the rustic and the modern"."""
    is_followed = any(r.joined and r.start == reference.end + 1 for r in references)
    return reference.pointer == "both" and reference.head is not None and is_followed


def _descriptions(
    sentence: Sentence,
    references: Sequence[Reference],
    known: Sequence[Reference],
    unknown: Sequence[int],
) -> list[Reference]:
    """The runs outside every known phrase. One without an article may continue the one before."""
    found: list[range] = []
    for run in runs(sentence, references, unknown):
        if any(overlaps(r, run) for r in known) or sentence[run.start - 1].has("mine"):
            continue
        is_continued = found and any(
            overlaps(r, found[-1]) and overlaps(r, run) for r in references
        )
        if is_continued and not is_article(sentence[run.start - 1]):
            found[-1] = range(found[-1].start, run.stop)
        else:
            found.append(run)
    return [description(sentence, run, references, unknown) for run in found]


def _listed(
    sentence: Sentence, items: Sequence[Reference], known: Sequence[Reference]
) -> list[tuple[int, int]]:
    """The places of the neighbours that "and" or "or" joins, or a comma before those."""
    links: list[tuple[int, int]] = []
    for n, (left, right) in reversed(list(enumerate(pairwise(items)))):
        between = [token for token in sentence.tokens[left.end : right.start] if not token.has("a")]
        if not between or not all(t.has(*_CONJUNCTIONS) or t.word == "," for t in between):
            continue
        is_joined = any(token.has(*_CONJUNCTIONS) for token in between)
        is_in_list = bool(links) and links[0][0] == n + 1 and left.determined == right.determined
        if (is_joined or is_in_list) and _are_alike(sentence, left, right, known):
            links.insert(0, (n, n + 1))
    return links


def _are_alike(
    sentence: Sentence, left: Reference, right: Reference, known: Sequence[Reference]
) -> bool:
    """Whether both are offers, unlike "warm and dry" or "on comfort and style"."""
    is_comparison = sentence.turn.has("request_compare")
    if left in known:
        is_side = is_comparison and not _are_enough(known)
        return is_side or points(left) and (right in known or right.determined)
    before = sentence[left.start - 1]
    is_prepositional = before.has("with", "of") and not before.has("is", "accept")
    if is_prepositional and any(r.start < left.start for r in known):
        return False
    if right in known:
        return right.describes and (left.determined or is_comparison and not is_prepositional)
    if is_comparison and (_are_enough(known) or before.has("with") and is_prepositional):
        return False
    if left.determined or right.determined:
        return left.determined and right.determined or is_comparison
    if sentence.turn.has("negate"):
        return False
    return not (is_prepositional or before.has("is", "verb", "most", "least", "too"))


def _are_enough(known: Sequence[Reference]) -> bool:
    return len(known) > 1 or any(reference.is_plural for reference in known)


def _set_against(sentence: Sentence, items: Sequence[Reference]) -> list[tuple[int, int]]:
    """With no "or", as in "how does the rustic differ from the modern"."""
    definite = [n for n, item in enumerate(items) if item.determined or not item.unexplained]
    for left, right in reversed(list(pairwise(definite))):
        between = sentence.tokens[items[left].end : items[right].start]
        # In "is it better for the garden", the last words say what for.
        is_purpose = any(token.is_content or token.scales for token in between)
        is_against = between and between[-1].has("with", "of") and not is_purpose
        if is_against or any(token.has("than", "or") for token in between):
            return [(left, right)]
    return []
