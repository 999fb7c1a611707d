"""Finds the frames that hold a word, without reading their values in full."""

import re
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from operator import attrgetter

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.vocabulary import Vocabulary
from rasa_frames.language.words import words_of
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.records import leaves
from rasa_frames.reading.index import MOST_LEAVES
from rasa_frames.reading.values import LONGEST_NAME, MAX_CHARS, id_key, read_value, stems_of

_BLOCK = 32
"""Frames are indexed in blocks by their number, so that new ones leave old blocks as they are."""
_MOST_FRAMES = 4096
"""Of all conversations, unless the latest one alone needs more."""
_DIGITS = re.compile(r"\d+")


def keys_of(piece: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """What text without spaces is found by: its stems, its runs of digits, and itself as an id."""
    if "://" in piece:
        return ()
    stems = stems_of(piece, vocabulary)
    if piece.isalpha():
        return stems
    parts = (*stems, *_DIGITS.findall(piece))
    return (*parts, id_key(piece)) if len(parts) > 1 else parts


class _Block:
    def __init__(self, records: Sequence[tuple[str, Values]], lexicon: Lexicon) -> None:
        self._records, self._lexicon = records, lexicon
        self.short: dict[str, list[str]] = {}
        self.paths: dict[str, str] = {}
        """Each field, and the last frame that has it."""
        self._descriptions: dict[str, list[str]] = {}
        self._magnitudes: dict[str, dict[str, float]] = {}
        for id, values in records:
            found = list(islice(leaves(values), MOST_LEAVES))
            self.paths.update((path, id) for path, _ in found)
            texts = [str(raw) for _, raw in found]
            short = [text for text in texts if len(text) <= LONGEST_NAME]
            if lexicon.synonyms:
                short += [str(lexicon.synonyms.get(words_of(text), "")) for text in short]
            self._add(self.short, id, short)
            self._descriptions[id] = [text for text in texts if len(text) > LONGEST_NAME]
        self.words = list(filter(str.isalpha, self.short))

    def __len__(self) -> int:
        return len(self._records)

    @cached_property
    def long(self) -> dict[str, list[str]]:
        holders: dict[str, list[str]] = {}
        for id, texts in self._descriptions.items():
            self._add(holders, id, [text[:MAX_CHARS] for text in texts])
        return holders

    def _add(self, holders: dict[str, list[str]], id: str, texts: list[str]) -> None:
        pieces, vocabulary = set(" ".join(texts).split()), self._lexicon.vocabulary
        for key in {key for piece in pieces for key in keys_of(piece, vocabulary)}:
            holders.setdefault(key, []).append(id)

    def magnitudes(self, path: str) -> dict[str, float]:
        if path not in self._magnitudes:
            found: dict[str, float] = {}
            for id, values in self._records:
                branch = {name: value for name, value in values.items() if path.startswith(name)}
                for raw in (raw for at, raw in leaves(branch) if at == path):
                    if (magnitude := read_value(path, raw, self._lexicon).magnitude) is not None:
                        found.setdefault(id, magnitude)
            self._magnitudes[path] = found
        return self._magnitudes[path]


_blocks: OrderedDict[tuple[object, ...], _Block] = OrderedDict()


def _block(ids: list[str], values: list[Values], lexicon: Lexicon, room: int) -> _Block:
    """Frames never change their values, and a block keeps them alive, so `id` is a safe key."""
    key = (id(lexicon.own), *ids, *map(id, values))
    known = _blocks.pop(key, None)
    block = _blocks[key] = known or _Block(list(zip(ids, values, strict=True)), lexicon)
    excess = 0 if known else sum(map(len, list(_blocks.values()))) - max(_MOST_FRAMES, room)
    while excess > 0:
        excess -= len(_blocks.popitem(last=False)[1])
    return block


class WordIndex:
    """Over the frames' `fields`, or their `constraints`. Frames are named by id."""

    def __init__(self, frames: Sequence[Frame], part: str, lexicon: Lexicon, held: int) -> None:
        """`held` is the count of all the conversation's frames."""
        ids, values = [frame.id for frame in frames], list(map(attrgetter(part), frames))
        self._ids, self._blocks, start = ids, list[_Block](), 0
        while start < len(frames):
            number = (frames[start].number // _BLOCK + 1) * _BLOCK
            end = bisect_left(frames, number, start + 1, key=attrgetter("number"))
            self._blocks.append(_block(ids[start:end], values[start:end], lexicon, 2 * held))
            start = end

    def samples(self) -> list[str]:
        """Frames that between them have every field, the latest first."""
        paths: dict[str, str] = {}
        for block in self._blocks:
            paths |= block.paths
        held = set(paths.values())
        return [id for id in reversed(self._ids) if id in held]

    def naming(self, key: str) -> list[str]:
        """The frames that have the key in a name, or in another short value."""
        return [id for block in self._blocks for id in block.short.get(key, ())]

    def describing(self, key: str) -> list[str]:
        return [id for block in self._blocks for id in block.long.get(key, ())]

    def resembling(self, said: str) -> list[str]:
        """The frames with a short value that a word may be a slip for, or a part or compound of."""
        forms, root = {said, anyascii(said)}, said[: max(4, len(said) - 1)]
        found: list[str] = []
        for block in self._blocks:
            words = block.words
            near = [word for word in words if root in word or word in said and len(word) > 3]
            for form in forms:
                most = 1 + (len(form) > 5)
                slips = process.extract(
                    form, words, scorer=OSA.distance, score_cutoff=most, limit=None
                )
                near += [word for word, _, _ in slips]
            found += [id for word in near for id in block.short[word]]
        return found

    def magnitudes(self, path: str) -> dict[str, float]:
        return {id: size for block in self._blocks for id, size in block.magnitudes(path).items()}
