"""Invented slots and fields, and how their values are written."""

from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from rasa_frames.dialogues.simulator.speech import invent

Kind = Literal["name", "word", "amount", "count", "decimal", "date", "time", "flag", "list"]
Forms = tuple[str, ...]

_MONTHS = "january february march april may june july august september october november december"
_REAL_VALUES = (
    "red green black white brown grey navy pink",
    "oak steel glass leather cotton wool plastic bamboo",
    "comedy horror drama jazz rock history science sport",
)
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"


@dataclass
class Attribute:
    """A slot of a goal or a field of an offer."""

    name: str
    kind: Kind
    pool: list[Any]
    low: Forms = ()
    high: Forms = ()

    @property
    def word(self) -> str:
        return self.name.split("_")[-1]

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("amount", "count", "decimal")

    def spoken(self, random: Random, value: Any, english: bool) -> str:
        """A value as a user might write it."""
        if self.kind == "date":
            month, day = _MONTHS.split()[int(value[5:7]) - 1], int(value[8:])
            if not english:
                return f"{day}. {invent(random, 2)}"
            month, nth = random.choice((month, month.title(), month[:3])), ordinal(day)
            return random.choice((f"{month} {day}", f"{month} {nth}", f"{nth} of {month}"))
        if self.kind == "time":
            hour, minute = int(value[:2]), value[3:]
            plain = f"{(hour - 1) % 12 + 1}{f':{minute}' * (minute != '00')}{'ap'[hour >= 12]}m"
            return random.choice((value, plain)) if english else value
        if self.kind == "amount":
            unit = " dollars" if english else " €"
            return random.choice((f"{value}", f"{value}", f"${value:,}", f"{value}{unit}"))
        if self.kind == "count" and english and random.random() < 0.35:
            return number_word(value)
        return str(value).lower() if random.random() < 0.4 else str(value)


def invent_attribute(random: Random, kind: Kind) -> Attribute:
    prefix = random.choice(("", "", "", "max_", "n_", invent(random, 1) + "_"))
    return Attribute(prefix * (kind != "flag") + invent(random, 2) + "t", kind, _pool(random, kind))


def _pool(random: Random, kind: Kind) -> list[Any]:
    match kind:
        case "name":
            lengths = random.choices((1, 2), (3, 1), k=25)
            return [" ".join(invent(random, 2).title() for _ in range(n)) for n in lengths]
        case "word" if random.random() < 0.25:
            unit = invent(random, 1) + "x"
            return [f"{number}{unit}" for number in random.sample(range(2, 20), 4)]
        case "word" if random.random() < 0.4:
            return random.sample(random.choice(_REAL_VALUES).split(), random.randint(3, 6))
        case "word":
            return [invent(random, 2) for _ in range(random.randint(2, 6))]
        case "amount":
            return list(range(400, 6000, 100))
        case "count":
            return list(range(1, random.choice((6, 10, 15))))
        case "decimal":
            return [n / 10 for n in range(11, 99)]
        case "date":
            months = random.sample(range(1, 13), 2)
            return [f"2031-{month:02}-{day:02}" for month in months for day in range(1, 29)]
        case "time":
            return [f"{hour:02}:{minute}" for hour in range(7, 22) for minute in ("00", "15", "30")]
        case "flag":
            return [True, False]
        case "list":
            words = [invent(random, 3) for _ in range(5)]
            return [random.sample(words, 2) for _ in range(12)]


def number_word(number: int) -> str:
    return _NUMBERS.split()[number]


def ordinal(number: int) -> str:
    suffix = "th" if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
