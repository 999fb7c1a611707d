"""The values of a turn's frames, each distinct one read once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from rasa_frames.language.lexicon import Lexicon, name_words
from rasa_frames.language.matching import Profile, profile
from rasa_frames.language.phrases import stem
from rasa_frames.memory.frame import Frame, Values


@dataclass
class Holding:
    """One value of one slot, and the frames that hold it."""

    slot: str
    value: Profile
    frames: list[int] = field(default_factory=list)
    own: list[int] = field(default_factory=list)
    """Those that did not just inherit it from their goal."""


class ValueIndex:
    def __init__(self, frames: Sequence[Frame], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        found: dict[tuple[str, Profile], Holding] = {}
        shared: dict[int, dict[str, Holding]] = {}

        def held(values: Values) -> dict[str, Holding]:
            holdings = {}
            for slot, value in values.items():
                key = (slot, profile(value, lexicon))
                holdings[slot] = found.get(key) or found.setdefault(key, Holding(*key))
            return holdings

        for i, frame in enumerate(frames):
            # The offers of a list share their constraints, so those are read once.
            if id(frame.constraints) not in shared:
                shared[id(frame.constraints)] = held(frame.constraints)
            asked = shared[id(frame.constraints)]
            for slot, holding in (asked | held(frame.fields)).items():
                holding.frames.append(i)
                if (
                    not frame.is_offer
                    or slot not in asked
                    or asked[slot].value.key != holding.value.key
                ):
                    holding.own.append(i)
        self.holdings = [holding for holding in found.values() if holding.frames]
        self.offered = {slot for frame in frames if frame.is_offer for slot in frame.fields}
        self.by_word: dict[str, list[Holding]] = {}
        for holding in self.holdings:
            for word in holding.value.words:
                self.by_word.setdefault(word, []).append(holding)
        self.by_slot: dict[str, list[Holding]] = {}
        for holding in self.holdings:
            self.by_slot.setdefault(holding.slot, []).append(holding)
        self.slot_words = {slot: slot_words(slot, lexicon) for slot in self.by_slot}
        self.groups = {slot: self.groups_of(words) for slot, words in self.slot_words.items()}
        self.ungrouped = {slot for slot, groups in self.groups.items() if not groups}
        """Slots whose names the lexicon does not know, so that any unit may be theirs."""
        self.numeric = {h.slot for h in self.holdings if h.value.numbers and not h.value.month}

    def groups_of(self, words: Iterable[str]) -> set[int]:
        groups = self.lexicon.field_groups
        return {groups[word] for word in words if word in groups}

    def slots_named(self, word: str) -> set[str]:
        """The slots that a word names, by their own name or else by another word for it."""
        word = stem(word)
        named = {slot for slot, words in self.slot_words.items() if word in words}
        group = self.lexicon.field_groups.get(word)
        return named or {slot for slot, groups in self.groups.items() if group in groups}

    def holders(self, slot: str) -> set[int]:
        return {i for holding in self.by_slot.get(slot, ()) for i in holding.frames}


@lru_cache(maxsize=4096)
def slot_words(slot: str, lexicon: Lexicon) -> set[str]:
    words = [stem(word) for word in name_words(slot)]
    telling = {
        w for w in words if len(w) > 1 and (w in lexicon.field_groups or w not in lexicon.common)
    }
    return telling | {"".join(words)}
