"""A rejection says what it turns down, in words that no phrase took: "no antiques"."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_frames.reading.meaning.nearness import CLEAR_LEAD, encoded, lead
from rasa_frames.reading.meaning.wording import description, is_article, is_exact, runs
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence


def by_rejection(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> list[Reference]:
    """Empty if the words may as well be a remark on the offer at hand."""
    if not (unknown and sentence.turn.has("negate")) or any(map(is_exact, references)):
        return []
    found = runs(sentence, references, unknown)

    def denied(words: range) -> Reference:
        reference = replace(description(sentence, words, references, unknown), stance="denied")
        return encoded(sentence, reference, words)

    if refused := _refused(sentence, found, references):
        return [replace(denied(run), joined=n > 0) for n, run in enumerate(refused)]
    pronoun = next((r for r in references if r.pointer == "it"), None)
    before = [run for run in found if pronoun and run.stop <= pronoun.start]
    if not (pronoun and before):
        return []
    words = range(sentence.clause(before[0].start).start, before[-1].stop)
    reason = denied(words)
    is_another = _is_stressed(sentence, pronoun) and not _is_remark(sentence, words)
    is_clear = not sentence.view.is_settled or lead(sentence, reason) >= CLEAR_LEAD
    return [reason] if is_another or reason.nearness and is_clear else []


def _refused(
    sentence: Sentence, found: Sequence[range], references: Sequence[Reference]
) -> list[range]:
    """As in "no antiques or replicas", "skip yoga" and "the antique is out"."""
    refused: list[range] = []
    for run in found:
        is_determined = is_article(sentence[run.start - 1])
        at = run.start - 1 - is_determined
        before = sentence[at]
        is_object = before.has("drop") or before.has("no") and not is_determined
        is_added = before.has("and", "or") and bool(refused) and refused[-1].stop == at
        is_denied = is_determined and any(
            r.start == at + 1 and r.stance == "denied" and not r.prepositional for r in references
        )
        if is_object or is_added or is_denied:
            refused.append(run)
    return refused


def _is_stressed(sentence: Sentence, pronoun: Reference) -> bool:
    """ "That" takes up what was just said, as in "I can't swim, so not that". "It" need not."""
    return sentence[pronoun.start].has("the")


def _is_remark(sentence: Sentence, words: range) -> bool:
    """As "looks flimsy", "too noisy" and "ugly" are."""
    tokens = [sentence[at] for at in words]
    return len(tokens) == 1 or tokens[0].has("verb") or any(t.has("it", "too") for t in tokens)
