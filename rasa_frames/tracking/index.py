"""The values of a turn's frames, each distinct one read once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rasa_frames.language.lexicon import Lexicon, name_words
from rasa_frames.language.matching import Profile, profile
from rasa_frames.language.phrases import stem
from rasa_frames.memory.frame import Frame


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
        for i, frame in enumerate(frames):
            own = frame.fields if frame.is_offer else frame.constraints
            for slot, value in frame.values.items():
                read = profile(value, lexicon)
                holding = found.get((slot, read))
                if holding is None:
                    holding = found[slot, read] = Holding(slot, read)
                holding.frames.append(i)
                if slot in own:
                    holding.own.append(i)
        self.holdings = list(found.values())
        self.by_slot: dict[str, list[Holding]] = {}
        for holding in self.holdings:
            self.by_slot.setdefault(holding.slot, []).append(holding)
        self.slot_words = {slot: slot_words(slot, lexicon) for slot in self.by_slot}
        self.groups = {slot: self.groups_of(words) for slot, words in self.slot_words.items()}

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


def slot_words(slot: str, lexicon: Lexicon) -> set[str]:
    words = [stem(word) for word in name_words(slot)]
    telling = {
        w for w in words if len(w) > 1 and (w in lexicon.field_groups or w not in lexicon.common)
    }
    return telling | {"".join(words)}
