"""Invented domains, and the kinds of bot and user that meet in them."""

import re
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from rasa_frames.dialogues.simulator.attributes import Attribute, Forms, Kind, invent_attribute
from rasa_frames.dialogues.simulator.speech import invent
from rasa_frames.language.lexicon import Lexicon

Style = Literal["bot", "foreign", "annotated"]

_NAME_PARTS = "Grand Pro Max Plus Go Blue Garden House Royal Mini Classic Star Park One Air Old New"
_NAME_WORDS = """River Stone Willow Harbour Falcon Summit Meadow Silver Anchor Bridge Forest Castle
    Sunrise Golden Maple Ocean Valley Crown Tiger Urban Coast Spring Eagle Orchard"""
_STRAY = "was in so an will all top the no list also or old it to is die man"
_FOREIGN = "der das mit ich und ein nicht el los que con por una il che di het een les pour avec"
_THINGS = "lamp bike tent sofa watch camera boat ring coat printer lawyer cake"
_CHEAP = ("cheapest", "cheaper", "cheap", "least expensive", "most affordable", "less pricey")
_DEAR = ("most expensive", "priciest", "more expensive", "expensive", "pricier")
_MEASURES: list[tuple[Forms, Kind, Forms, Forms]] = [
    (("days", "hours", "weeks"), "count", ("shortest", "shorter", "short"), ("longest", "longer")),
    (("rating", "score"), "decimal", ("worst", "lowest rated"), ("best", "better", "top rated")),
    (("stars",), "count", (), ("fanciest", "nicest")),
    (("weight",), "decimal", ("lightest", "lighter"), ("heaviest", "heavier")),
    (("size", "area"), "count", ("smallest", "smaller", "small"), ("biggest", "larger", "big")),
    (("distance",), "decimal", ("closest", "nearer"), ("farthest", "further")),
]


@dataclass
class World:
    """`annotated` users are wordy, talk to a person, and have every act of a turn labelled."""

    random: Random
    style: Style
    slots: list[Attribute] = field(default_factory=list)
    fields: list[Attribute] = field(default_factory=list)
    tasks: dict[str, list[Attribute]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        random = self.random
        self.thing, self.purpose = (
            random.choice(_THINGS.split()) if self.style != "foreign" else invent(random, 2),
            (invent(random, 2), random.choice(("order", "buy", "reserve", invent(random, 2)))),
        )
        self.tagging = 0.95 if self.style == "annotated" else random.choice((0, 0.5, 0.9))
        self.has_mentions = (
            self.style == "foreign" or self.style == "bot" and random.random() < 0.15
        )
        self.tags_numbers = self.style == "bot" and random.random() < 0.25
        self.clears_slots = self.style == "bot" and random.random() < 0.22
        offering = 0.4 if self.clears_slots else 0.95
        self.makes_offers = self.style == "annotated" or random.random() < offering
        self.back_intent = random.choice(
            ("go_back", "resume", "return_to", "previous", invent(random))
        )
        self.pick_intent = invent(random) if random.random() < 0.85 else self.back_intent
        self._scales: dict[str, dict[str, list[str]]] = {}
        self._translations: dict[str, str] = {}
        self._is_near = random.random() < 0.75
        self.has_encoder = self.style == "bot" and random.random() < 0.4
        self.has_prose = self.style == "bot" and random.random() < 0.5
        self.selects = self.style == "bot" and random.random() < 0.5
        others: list[Kind] = ["name", "word", "word", "count", "count", "date", "date"]
        kinds: list[Kind] = ["name", "amount", *random.sample(others, random.randint(1, 4))]
        self.slots = [invent_attribute(random, kind) for kind in kinds]
        if "name" in kinds[2:] and random.random() < 0.5:
            self.slots[kinds.index("name", 2)].pool = self.slots[0].pool
        if self.style != "foreign" and random.random() < 0.6:
            self.slots[1].name = random.choice(("budget", "max_price", "limit", "amount"))
        self._add_fields()
        if self.clears_slots and random.random() < 0.8:
            own = [
                invent_attribute(random, "name"),
                self.slots[1],
                invent_attribute(random, "word"),
            ]
            self.tasks = {invent(random, 3): self.slots, invent(random, 3): own}
            self.slots = [*self.slots, own[0], own[2]]
        self.lexicon = Lexicon(scales=self._scales, task_words=dict.fromkeys(self.tasks, ()))

    @property
    def has_clash(self) -> bool:
        """Whether two attributes of different kinds got one name by chance."""
        kinds = {(one.name, one.kind) for one in (*self.slots, *self.fields)}
        return len(kinds) > len(dict(kinds))

    def _add_fields(self) -> None:
        random, known = self.random, self.style != "foreign"
        cost = invent_attribute(random, "amount")
        cost.pool = [random.randrange(300, 5000, random.choice((1, 10, 50))) for _ in range(60)]
        if known:
            cost.name, cost.low, cost.high = random.choice(("price", "cost", "fee")), _CHEAP, _DEAR
        self.fields = [invent_attribute(random, "name"), cost]
        self.fields[0].pool = [self.title() for _ in range(60)]
        for names, kind, low, high in random.sample(_MEASURES, random.randint(1, 3)):
            measure = invent_attribute(random, kind)
            if known and random.random() < 0.75:
                measure.name, measure.low, measure.high = random.choice(names), low, high
            self.fields.append(measure)
        for measure in self.fields:
            if measure.is_numeric and not measure.high:
                low_word, high_word = invent(random, 2) + "n", invent(random, 2) + "d"
                self._scales[measure.name] = {"low": [low_word], "high": [high_word]}
                endings = ("er", "est") if known else ("ere", "ste", "sten", "eren", "")
                measure.low, measure.high = (
                    tuple(w + e for e in endings) for w in (low_word, high_word)
                )
        self.grade = invent_attribute(random, "word")
        self.fields += [self.grade] * (self.style == "annotated")
        extras: list[Kind] = ["flag", "flag", "flag", "word", "word", "date", "time", "list"]
        self.fields += [
            invent_attribute(random, kind) for kind in random.sample(extras, random.randint(1, 4))
        ]
        self.variant: tuple[Attribute, Attribute] | None = None
        """A slot, and the field that lists the values of it in which an offer comes."""
        slot = next((slot for slot in self.slots if slot.kind == "word"), None)
        if self.style == "bot" and slot and len(slot.pool) > 3 and random.random() < 0.7:
            choices = [random.sample(slot.pool, 2) for _ in range(12)]
            self.variant = slot, Attribute(slot.name + "s", "list", choices)
            self.fields.append(self.variant[1])
        elif self.style == "annotated" or random.random() < 0.3:
            # Offers also have their own value for some of the user's slots.
            self.fields += [slot for slot in self.slots[2:] if slot.kind != "name"]

    def title(self) -> str:
        random = self.random
        words = [
            random.choice(_NAME_WORDS.split())
            if random.random() < 0.4
            else invent(random, random.choice((2, 2, 3))).title()
            for _ in range(random.choice((1, 1, 2)))
        ]
        if random.random() < 0.5:
            part = random.choice(
                [*_NAME_PARTS.split(), *[self.thing.title()] * 4, str(random.randint(2, 400))]
            )
            words.insert(len(words) if part.isdigit() else random.choice((0, len(words))), part)
        return " ".join(words)

    def spoken(self, attribute: Attribute, value: Any) -> str:
        return attribute.spoken(self.random, value, english=self.style != "foreign")

    def translate(self, word: re.Match[str]) -> str:
        """Into a language of which the tracker knows nothing, but for chance look-alikes."""
        if word[0] not in self._translations:
            known = self.random.choices((_STRAY, _FOREIGN, ""), (0.06, 0.5 * self._is_near, 0.5))[0]
            self._translations[word[0]] = self.random.choice(known.split() or [invent(self.random)])
        return self._translations[word[0]]
