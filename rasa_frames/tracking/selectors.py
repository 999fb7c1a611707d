"""The parts of a message that pick frames out of a list: a position, or an end of a scale."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rasa_frames.language.lexicon import ScaleWord
from rasa_frames.language.matching import profile
from rasa_frames.tracking.sentence import Sentence
from rasa_frames.tracking.turn import MENTION

MAX_ENDING = 5


@dataclass
class Selector:
    start: int
    end: int
    position: int | None = None
    """Counted from 1, or from -1 at the end; 0 is the middle. None for a plain scale."""
    count: int = 1
    """Two in "the first two"."""
    order: dict[int, tuple[float, ...]] = field(default_factory=dict)
    """For a scale: frame -> its place, lowest first."""
    definite: bool = False
    """Whether the wording picks a thing: "the cheap one", not "is it cheap"."""
    inflected: bool = False
    tagged: bool = False

    def pick(self, frames: Sequence[int]) -> set[int]:
        """Several frames if they tie, and none if the list is too short."""
        if self.order:
            places = sorted({self.order[i] for i in frames if i in self.order})
            wanted = places[(self.position or 1) - 1 :][: self.count]
            return {i for i in frames if self.order.get(i) in wanted}
        position, size = self.position or 0, len(frames)
        if position == 0:
            return set(frames[(size - 1) // 2 : size // 2 + 1]) if size > 2 else set()
        if abs(position) > size:
            return set()
        ordered = frames if position > 0 else frames[::-1]
        return set(ordered[abs(position) - 1 :][: self.count])


def find_selectors(sentence: Sentence) -> list[Selector]:
    """Takes its tokens from the sentence, so that they are not read as values too."""
    found = list(_mentions(sentence))
    for selector in [*_scales(sentence), *_positions(sentence)]:
        if all(selector.start >= other.end or selector.end <= other.start for other in found):
            found.append(selector)
    for selector in found:
        sentence.taken.update(range(selector.start, selector.end))
    return sorted(found, key=lambda selector: selector.start)


def _mentions(sentence: Sentence) -> Iterator[Selector]:
    for _, argument in sentence.turn.triples():
        if argument.slot == MENTION:
            read = profile(argument.value, sentence.lexicon)
            if read.key == "last" or read.numbers:
                position = int(read.numbers[0]) if read.numbers else -1
                yield Selector(*sentence.place(argument), position, definite=True, tagged=True)


def _positions(sentence: Sentence) -> Iterator[Selector]:
    tokens = sentence.tokens
    content = [t for t in tokens if t.word.isalnum() and t.word not in sentence.lexicon.common]
    numbered = False
    for at, token in enumerate(tokens):
        before, after = sentence.token(at - 1), sentence.token(at + 1)
        position = token.position
        if position is None and token.numbers and token.numbers[0] in range(1, 21):
            listed = sentence.unit(at) is None and (
                "numbered" in before.cues
                and "offer" not in token.cues
                or before.word in ("number", "option")
                or numbered
                and ("and" in before.cues or before.word == ",")
            )
            bare = all(t.numbers or t.cues for t in content) and token.word.isdecimal()
            if listed or bare and not sentence.is_counted(at):
                position, numbered = int(token.numbers[0]), True
                yield Selector(at, at + 1, position, definite=listed, tagged=at in sentence.taken)
            continue
        if position is None or at in sentence.taken or sentence.is_date(at):
            continue
        several = after.numbers and after.numbers[0] in (2, 3, 4) and sentence.unit(at + 1) is None
        definite = any("the" in sentence.token(at - back).cues for back in (1, 2))
        yield Selector(
            at,
            at + 1 + bool(several),
            position,
            int(after.numbers[0]) if several else 1,
            definite=definite or not after.word.isalpha() or bool(after.cues & {"offer", "and"}),
        )


def _scales(sentence: Sentence) -> Iterator[Selector]:
    words = [token.word for token in sentence.tokens]
    found = list(sentence.lexicon.scale_words.find(words))
    found += [
        (at, at + 1, scale)
        for at, word in enumerate(words)
        for root, scale in sentence.lexicon.scale_stems
        if word.startswith(root) and 0 < len(word) - len(root) <= MAX_ENDING
        if not sentence.is_held_word(at)
    ]
    # A field named beside the word settles it; then the bot's own words come before defaults.
    found.sort(key=lambda hit: (hit[0], not _is_general(hit[2]), hit[2].field is None))
    for start, end, scale in found:
        spoken = range(start, end)
        if any(sentence.tokens[at].idiom or at in sentence.taken for at in spoken):
            continue
        if "than" in sentence.token(end).cues or "too" in sentence.token(start - 1).cues:
            continue
        if not scale.inflected and sentence.is_held_word(start) and sentence.is_held_word(end):
            continue
        if order := _order(sentence, scale, end):
            yield _scale(sentence, start, end, scale, order)


def _is_general(scale: ScaleWord) -> bool:
    return scale.field is None and not scale.field_words


def _order(sentence: Sentence, scale: ScaleWord, end: int) -> dict[int, tuple[float, ...]]:
    index = sentence.index
    if scale.field is not None:
        slots = [scale.field]
    elif scale.field_words:
        slots = [
            s for word in scale.field_words for s, own in index.slot_words.items() if word in own
        ]
    else:
        beside = [at for at in (end, end + 1, end + 2) if at < len(sentence.tokens)]
        beside = [at for at in beside if sentence.tokens[at].word not in ("-", "of")][:2]
        if beside and "offer" in sentence.tokens[beside[0]].cues:
            return {}
        slots = sorted(next((sentence.named[at] for at in beside if sentence.named[at]), set()))
    frames = sentence.turn.frames
    orders = [
        {
            i: h.value.magnitude
            for h in index.by_slot.get(slot, ())
            if h.value.magnitude
            for i in h.own
        }
        for slot in slots
    ]
    return max(orders, key=lambda order: sum(frames[i].is_offer for i in order), default={})


def _scale(
    sentence: Sentence, start: int, end: int, scale: ScaleWord, order: dict[int, tuple[float, ...]]
) -> Selector:
    sign, inflected, before = scale.sign, scale.inflected, sentence.token(start - 1)
    if before.cues & {"most", "least"}:
        sign, inflected, start = -sign if "least" in before.cues else sign, True, start - 1
        before = sentence.token(start - 1)
    rank = before.position if inflected and (before.position or 0) > 1 else None
    count = int(before.numbers[0]) if before.numbers and before.numbers[0] in (2, 3, 4) else 1
    if rank or count > 1:
        start -= 1
    inflected = inflected or bool(sentence.tokens[end - 1].cues & {"most", "least"})
    return Selector(
        start,
        end,
        rank,
        1 if rank else count,
        {i: tuple(-sign * part for part in magnitude) for i, magnitude in order.items()},
        definite="the" in sentence.token(start - 1).cues or "offer" in sentence.token(end).cues,
        inflected=inflected,
    )
