"""The component's options, checked once."""

import difflib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from rasa.shared.exceptions import InvalidConfigException

from rasa_frames.language import LANGUAGES
from rasa_frames.language.lexicon import Lexicon, Scales
from rasa_frames.memory.settings import EVENT_SLOT, REQUESTED_SLOT, STORE_SLOT, Limits, Task
from rasa_frames.network.encoder import Encoder
from rasa_frames.reading.turn import ACTS, SELECT
from rasa_frames.tracking.decision import DEFAULT_THRESHOLD

TRACKERS = ("relational", "paper", "rules")
BOT_ACTS = (*ACTS, SELECT)
"""The acts that a bot's intents may have."""
OFFER_SOURCES = ("buttons", "carousels", "lists")
VALID_FORMS = {
    "slots": "slots: [dst_city, budget]",
    "read_only": "read_only: true",
    "confirm": "confirm: [confirm_booking]",
    "tasks": "tasks:\n    transfer: {slots: [recipient, amount], form: transfer_form}",
    "acts": "acts: {go_back: switch_frame, compare: request_compare}",
    "scales": "scales:\n    price: {low: [cheap], high: [expensive]}",
    "language": "language: es",
    "encoder": "encoder: sentence-transformers/all-MiniLM-L6-v2",
    "offers_from": f"offers_from: [{', '.join(OFFER_SOURCES)}]",
    "pick_intent": "pick_intent: select",
    "threshold": f"threshold: {DEFAULT_THRESHOLD}",
    "tracker": "tracker: relational",
    "conversations": "conversations: data/frames",
    "corpus": "corpus: path/to/frames.json",
    "weights": "weights: path/to/weights.npz",
    "cues": "cues: path/to/cues.yml",
    "limits": "limits: {frames: 2000, offers: 200, value_bytes: 16384, text_chars: 1000}",
}
_TASK_KEYS = ("slots", "form", "confirm", "read_only", "intents", "words")


class OptionError(InvalidConfigException):
    def __init__(self, option: str, problem: str) -> None:
        forms = [VALID_FORMS["slots"]] * (option not in ("slots", "tasks")) + [VALID_FORMS[option]]
        example = "\n  ".join(["- name: rasa_frames.FrameTracker", *forms])
        super().__init__(f"rasa_frames.FrameTracker: {problem} A valid form:\n{example}")
        self.option, self.problem = option, problem


def suggestion(name: Any, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(str(name), list(known), n=1)
    return f" Did you mean `{close[0]}`?" if close else ""


@dataclass(frozen=True)
class Options:
    tasks: tuple[Task, ...]
    acts: Mapping[str, str] = field(default_factory=dict)
    scales: Scales = field(default_factory=dict)
    task_intents: Mapping[str, Task] = field(default_factory=dict)
    """Intent -> the task that it starts."""
    task_words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    threshold: float = DEFAULT_THRESHOLD
    tracker: str = "relational"
    conversations: tuple[str, ...] = ()
    corpus: str | None = None
    weights: str | None = None
    cues: str | None = None
    limits: Limits = Limits()
    config: Mapping[str, Any] = field(default_factory=dict)
    """The options as they were written."""
    language: str = "en"
    encoder: str | None = None
    """A hub name or a folder."""
    offers_from: tuple[str, ...] = ()
    pick_intent: str | None = None

    def act_of(self, intent: str | None) -> str | None:
        return self.acts.get(intent or "", intent if intent in BOT_ACTS else None)

    def lexicon(
        self,
        cue_file: Mapping[str, Any] | None = None,
        synonyms: Mapping[str, Any] | None = None,
        encoder: Encoder | None = None,
    ) -> Lexicon:
        return Lexicon(
            cue_file,
            self.scales,
            synonyms,
            self.task_words,
            language=self.language,
            encoder=encoder,
        )


def read_options(config: Mapping[str, Any]) -> Options:
    given = {key: value for key, value in config.items() if value is not None and key != "name"}
    for key in given:
        if key not in VALID_FORMS:
            close = difflib.get_close_matches(str(key), VALID_FORMS, n=1)
            raise OptionError(
                close[0] if close else "slots",
                f"there is no option `{key}`.{suggestion(key, VALID_FORMS)} "
                f"The options are {', '.join(VALID_FORMS)}.",
            )
    tasks, intents, words = _tasks(given)
    acts = _acts(given.get("acts", {}))
    pick_intent = _name("pick_intent", given.get("pick_intent"))
    options = Options(
        tasks,
        _with_pick_intent(acts, pick_intent),
        _scales(given.get("scales", {})),
        intents,
        words,
        _threshold(given.get("threshold", DEFAULT_THRESHOLD)),
        given.get("tracker", "relational"),
        _one_or_more("conversations", given.get("conversations", [])),
        _text("corpus", given.get("corpus")),
        _text("weights", given.get("weights")),
        _text("cues", given.get("cues")),
        _limits(given.get("limits", {})),
        given,
        _language(given.get("language", "en")),
        _name("encoder", given.get("encoder")),
        _offer_sources(given.get("offers_from", [])),
        pick_intent,
    )
    _check_tracker(options)
    return options


def _check_tracker(options: Options) -> None:
    name = options.tracker
    if name not in TRACKERS:
        raise OptionError("tracker", f"`tracker` is `{name}`, not one of {', '.join(TRACKERS)}.")
    if name == "paper" and not (options.conversations or options.corpus or options.weights):
        raise OptionError(
            "conversations", "`tracker: paper` ships no weights: give `conversations` or `corpus`."
        )
    if options.corpus and name != "paper":
        raise OptionError("corpus", "`corpus` is for `tracker: paper` only.")
    if name == "paper" and options.weights and (options.conversations or options.corpus):
        raise OptionError("weights", "`tracker: paper` takes `weights` or training data, not both.")
    if name == "rules" and options.weights:
        raise OptionError("tracker", "`tracker: rules` has no `weights`.")
    if name == "paper" and options.encoder:
        raise OptionError("tracker", "`tracker: paper` uses no `encoder`.")


def _tasks(
    given: Mapping[str, Any],
) -> tuple[tuple[Task, ...], dict[str, Task], dict[str, tuple[str, ...]]]:
    has_menus = given.get("offers_from") or given.get("pick_intent")
    if has_menus and "tasks" not in given and given.get("slots", []) == []:
        return (_task(None, {**given, "slots": []}, may_be_empty=True),), {}, {}
    if ("slots" in given) == ("tasks" in given):
        raise OptionError("slots", "give either `slots` or, for several kinds of goal, `tasks`.")
    if "slots" in given:
        return (_task(None, given),), {}, {}
    for key in ("read_only", "confirm"):
        if key in given:
            raise OptionError("tasks", f"with `tasks`, `{key}` belongs to each task.")
    tasks: list[Task] = []
    intents: dict[str, Task] = {}
    words = {}
    for name, entry in _mapping("tasks", "`tasks`", given["tasks"]).items():
        _mapping("tasks", f"the task `{name}`", entry, _TASK_KEYS)
        task = _task(name, entry)
        if task.form and any(other.form == task.form for other in tasks):
            raise OptionError("tasks", f"two tasks have the form `{task.form}`.")
        tasks.append(task)
        intents |= dict.fromkeys(_names("tasks", entry.get("intents", []), "intents"), task)
        words[name] = _names("tasks", entry.get("words", []), "words")
    if not tasks:
        raise OptionError("tasks", "`tasks` is empty.")
    return tuple(tasks), intents, words


def _task(name: str | None, entry: Mapping[str, Any], may_be_empty: bool = False) -> Task:
    def option(key: str) -> str:
        return key if name is None else "tasks"

    slots = _names(option("slots"), entry.get("slots"), "slots")
    confirm = _names(option("confirm"), entry.get("confirm", []), "confirm")
    if not (slots or may_be_empty):
        raise OptionError(option("slots"), "`slots` is empty.")
    for slot in slots:
        if slot in (STORE_SLOT, EVENT_SLOT, REQUESTED_SLOT, *confirm):
            raise OptionError(option("slots"), f"the slot `{slot}` must not be stored in frames.")
    read_only = entry.get("read_only", False)
    if not isinstance(read_only, bool):
        raise OptionError(option("read_only"), "`read_only` must be true or false.")
    return Task(name, slots, _text("tasks", entry.get("form"), "form"), confirm, read_only)


def _acts(value: Any) -> dict[str, str]:
    for intent, act in _mapping("acts", "`acts`", value).items():
        if act not in BOT_ACTS:
            raise OptionError(
                "acts",
                f"the intent `{intent}` has the unknown act `{act}`.{suggestion(act, BOT_ACTS)} "
                f"The acts are {', '.join(BOT_ACTS)}.",
            )
    return dict(value)


def _with_pick_intent(acts: dict[str, str], intent: str | None) -> dict[str, str]:
    if intent is None:
        return acts
    act = acts.get(intent, intent if intent in BOT_ACTS else "switch_frame")
    if act not in ("switch_frame", "select_frames"):
        raise OptionError(
            "pick_intent",
            f"`pick_intent` is `{intent}`, whose act is `{act}`, "
            "not switch_frame or select_frames.",
        )
    return {**acts, intent: act}


def _language(value: Any) -> str:
    if value not in LANGUAGES:
        base = re.split("[-_]", str(value).lower())[0]
        raise OptionError(
            "language",
            f"there is no language pack `{value}`."
            + f" Did you mean `{base}`?" * (base in LANGUAGES)
            + f" The packs are {', '.join(LANGUAGES)}. For another language, give `cues`.",
        )
    return str(value)


def _offer_sources(value: Any) -> tuple[str, ...]:
    sources = _one_or_more("offers_from", value)
    for source in sources:
        if source not in OFFER_SOURCES:
            raise OptionError(
                "offers_from",
                f"`offers_from` has the unknown source `{source}`."
                f"{suggestion(source, OFFER_SOURCES)} The sources are {', '.join(OFFER_SOURCES)}.",
            )
    return sources


def _scales(value: Any) -> Scales:
    return {
        name: {
            end: _names("scales", words, end)
            for end, words in _mapping(
                "scales", f"the scale `{name}`", ends, ("low", "high")
            ).items()
        }
        for name, ends in _mapping("scales", "`scales`", value).items()
    }


def _threshold(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise OptionError("threshold", f"`threshold` is `{value}`, not a number from 0 to 1.")
    return float(value)


def _limits(value: Any) -> Limits:
    known = tuple(limit.name for limit in fields(Limits))
    for name, limit in _mapping("limits", "`limits`", value, known).items():
        if not isinstance(limit, int) or limit < 2:
            raise OptionError(
                "limits", f"`limits.{name}` is `{limit}`, not a whole number above 1."
            )
    return Limits(**value)


def _mapping(option: str, what: str, value: Any, keys: tuple[str, ...] = ()) -> Mapping[str, Any]:
    if not isinstance(value, Mapping) or not all(isinstance(key, str) for key in value):
        raise OptionError(option, f"{what} must be a mapping of names, not `{value}`.")
    for key in value:
        if keys and key not in keys:
            raise OptionError(
                option,
                f"{what} has the unknown key `{key}`.{suggestion(key, keys)} "
                f"The keys are {', '.join(keys)}.",
            )
    return value


def _names(option: str, value: Any, key: str | None = None) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not all(
        isinstance(v, str) and v.strip() for v in value
    ):
        raise OptionError(option, f"`{key or option}` must be a list of names, not `{value}`.")
    return tuple(dict.fromkeys(value))


def _one_or_more(option: str, value: Any) -> tuple[str, ...]:
    return _names(option, [value] if isinstance(value, str) else value)


def _name(option: str, value: Any) -> str | None:
    name = _text(option, value)
    if name is not None and not name.strip():
        raise OptionError(option, f"`{option}` is empty.")
    return name


def _text(option: str, value: Any, key: str | None = None) -> str | None:
    if value is not None and not isinstance(value, str):
        raise OptionError(option, f"`{key or option}` must be text, not `{value}`.")
    return value
