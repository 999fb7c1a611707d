"""Reads from Rasa's events which menus the user has before them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from rasa.shared.core.constants import ACTION_TWO_STAGE_FALLBACK_NAME
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.words import words_of
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.history import OLDEST_LIST
from rasa_frames.memory.records import leaves
from rasa_frames.memory.settings import FRAME_ENTITY, STORE_SLOT
from rasa_frames.memory.store import FrameStore
from rasa_frames.pipeline.menus.lines import find_lists, plain, split_label, without_labels
from rasa_frames.pipeline.menus.markup import Content, read_content
from rasa_frames.pipeline.menus.menu import Choice, Menu
from rasa_frames.pipeline.menus.payloads import payload_of
from rasa_frames.pipeline.menus.titles import answer_in
from rasa_frames.pipeline.options import Options


@dataclass
class Screen:
    """What a message can pick from."""

    menus: list[Menu] = field(default_factory=list)
    """Those of the last reply that had any. A position counts in the first."""
    passing: list[Menu] = field(default_factory=list)
    """A yes and a no, or a fallback's suggestions, since then. They are never offers."""
    suggests: bool = False
    """Whether those are a fallback's suggestions, which positions then count in."""
    is_question: bool = False
    """Whether the first menu came with the bot's last words."""
    age: int = OLDEST_LIST
    """How many replies have come since the latest list, whether or not it can still be picked."""

    @property
    def counted(self) -> Menu | None:
        """The menu that a position counts in."""
        labels = [menu.choices[0].label for menu in self.menus if menu.source == "lists"]
        if labels[1:] and len(set(labels)) < len(labels) and not self.suggests:
            return None
        return next(iter(self.passing if self.suggests else self.menus or self.passing), None)


def read_screen(
    conversation: DialogueStateTracker, store: FrameStore, options: Options, lexicon: Lexicon
) -> Screen:
    """Rewound events count too: Rasa forgets them, and the user does not."""
    screen, is_open, is_last = Screen(), True, True
    for age, events in enumerate(islice(_replies(conversation), OLDEST_LIST + 1)):
        reply = _Reply(events, store, options, lexicon, is_latest=not age)
        if reply.rewinds > 1:
            break
        if reply.passing and is_last:
            screen.passing = reply.passing
            screen.suggests = reply.is_fallback and len(reply.passing[0].choices) > 2
        if reply.menus:
            screen.age = min(age + (not reply.has_new_list), OLDEST_LIST)
            if is_open:
                screen.menus, screen.is_question = reply.menus, is_last and reply.ends_on_menu
            break
        is_unheard = not reply.contents or reply.rewinds or reply.is_fallback
        is_last &= bool(is_unheard) and not reply.passing
        # A question for a yes or a no leaves the last list in view, even a few turns on.
        is_open &= bool(is_unheard or screen.passing)
    return screen


def _replies(conversation: DialogueStateTracker) -> Iterator[list[Event]]:
    """What followed each message of this session, the latest first."""
    events: list[Event] = []
    for event in reversed(conversation.events):
        if isinstance(event, Restarted | SessionStarted):
            break
        if isinstance(event, UserUttered):
            yield events[::-1]
            events = []
        else:
            events.append(event)
    yield events[::-1]


class _Reply:
    def __init__(
        self,
        events: Sequence[Event],
        store: FrameStore,
        options: Options,
        lexicon: Lexicon,
        is_latest: bool,
    ) -> None:
        self._events, self._store, self._is_latest = events, store, is_latest
        self._options, self._lexicon = options, lexicon
        self.contents = [read_content(e.text, e.data) for e in events if isinstance(e, BotUttered)]
        self.rewinds = sum(isinstance(event, UserUtteranceReverted) for event in events)
        self.is_fallback = any(
            isinstance(event, ActionExecuted)
            and event.action_name == ACTION_TWO_STAGE_FALLBACK_NAME
            for event in events
        )
        asking = [
            content
            for content in self.contents
            if content.buttons and (self.is_fallback or self._are_answers(content.buttons))
        ]
        self._offering = [content for content in self.contents if content not in asking]
        self.passing = [Menu("buttons", without_labels(c.buttons)) for c in asking[-1:]]

    @cached_property
    def menus(self) -> list[Menu]:
        tapped, lists = self._tapped, self._offered or self._candidates or self._written
        cards = any(menu.source == "carousels" for menu in tapped)
        if tapped and lists and (merged := _merged(tapped[0], lists[0])):
            is_read = merged.source in self._options.offers_from
            menus = [merged if is_read else lists[0], *tapped[1:], *lists[1:]]
        elif lists and (lists[0].is_labelled or lists[0].source == "offers") and not cards:
            menus = lists + tapped
        else:
            menus = tapped + lists
        if self._taps_frames:
            menus = tapped
        most = min(self._store.settings.limits.offers, self._store.settings.limits.frames - 1)
        return menus if all(len(menu.choices) <= most for menu in menus) else []

    @property
    def ends_on_menu(self) -> bool:
        last = self.contents[-1] if self.contents else Content()
        return bool(last.buttons or last.cards or find_lists(last.texts))

    def _are_answers(self, buttons: Sequence[Choice]) -> bool:
        acts = {self._options.act_of(payload_of(button).intent) for button in buttons}
        acts |= {answer_in(button.title, self._lexicon) for button in buttons}
        return len(buttons) - 1 <= len(acts & {"affirm", "negate"}) > 0

    @property
    def has_new_list(self) -> bool:
        """Buttons, or a question about some of a list, leave that list as old as it was."""
        lists = self._written or any(menu.source == "carousels" for menu in self._tapped)
        return bool(self._offered or lists and not (self._candidates or self._taps_frames))

    @cached_property
    def _tapped(self) -> list[Menu]:
        cards = [card for content in self.contents for card in content.cards]
        buttons = [self._with_frame(button) for button in _buttons(self._offering)]
        return [
            *[Menu("carousels", without_labels(cards))] * bool(cards),
            *[Menu("buttons", without_labels(buttons))] * bool(buttons),
        ]

    @property
    def _taps_frames(self) -> bool:
        return bool(self._tapped) and all(c.frame for menu in self._tapped for c in menu.choices)

    @cached_property
    def _written(self) -> list[Menu]:
        return find_lists(text for content in self.contents for text in content.texts)[::-1]

    @cached_property
    def _offered(self) -> list[Menu]:
        """The frames that an action listed."""
        store = self._store
        if not any(map(self._lists_frames, self._events)):
            return []
        return _menu_of(store.existing(store.shown), store.lists[-1].start)

    @cached_property
    def _candidates(self) -> list[Menu]:
        """Those of an unclear turn, unless the user was shown something else to count in."""
        event = self._store.event
        if not (self._is_latest and event.kind == "ambiguous"):
            return []
        asked = _menu_of(self._store.existing(event.referenced), 1)
        seen = next((menu for menu in (*self._written, *self._tapped) if menu.choices[1:]), None)
        if not (asked and seen):
            return asked
        is_longer = seen.source == "lists" and len(seen.choices) > len(asked[0].choices)
        unlabelled = Menu("offers", tuple(replace(c, label="") for c in asked[0].choices))
        return asked if not is_longer and _merged(seen, unlabelled) else []

    def _lists_frames(self, event: Event) -> bool:
        if not (isinstance(event, SlotSet) and event.key == STORE_SLOT):
            return False
        patch = event.value if isinstance(event.value, dict) else {}
        if not (self._store.shown and "shown" in patch and "frames" not in patch):
            return False
        # The component's own patch comes after `action_listen`, and a session's copies before any.
        actions = (
            e.action_name
            for e in self._events[: next(n for n, e in enumerate(self._events) if e is event)][::-1]
            if isinstance(e, ActionExecuted)
        )
        is_actions = next(actions, "action_listen") != "action_listen"
        return is_actions and patch.get("id") in self._store.applied

    def _with_frame(self, choice: Choice) -> Choice:
        named = payload_of(choice).entities.get(FRAME_ENTITY)
        return (
            replace(choice, frame=self._store.frames.get(named)) if type(named) is str else choice
        )


def _menu_of(frames: Sequence[Frame], start: int) -> list[Menu]:
    choices = (Choice("", label=str(n), frame=f) for n, f in enumerate(frames, start))
    return [Menu("offers", tuple(choices))] if frames else []


def _buttons(contents: Sequence[Content]) -> list[Choice]:
    """Where each item is a message with the same "Choose" under it, the text is the title."""
    sent = [content for content in contents if content.buttons]
    titles = [tuple(button.title for button in content.buttons) for content in sent]
    choices: list[Choice] = []
    for content, own in zip(sent, titles, strict=True):
        lines = [plain(line) for text in content.texts for line in text.splitlines()]
        others = [c for c, t in zip(sent, titles, strict=True) if t == own]
        if lines and any(other.buttons != content.buttons for other in others):
            buttons = tuple(button for choice in content.buttons for button in choice.buttons)
            choices.append(Choice(lines[0], plain(" ".join(lines[1:])), buttons=buttons))
        else:
            choices += content.buttons
    if len(sent) == 1 and len(set(titles[0])) == 1 < len(sent[0].texts) == len(choices):
        # Slack's sections, each with its button.
        return [replace(c, title=plain(t)) for c, t in zip(choices, sent[0].texts, strict=True)]
    return list(dict.fromkeys(choices)) if sent[1:] else choices


def _merged(tapped: Menu, listed: Menu) -> Menu | None:
    """One menu, if the first buttons or cards stand for the lines. Others may follow them."""
    if len(tapped.choices) < len(listed.choices):
        return None
    words = [_words(line.line, line.frame) for line in listed.choices]
    shared = set.intersection(*words) if words[1:] else set()
    merged = []
    for choice, line, own in zip(tapped.choices, listed.choices, words, strict=False):
        said = _words(choice.title) | _words(
            " ".join(map(str, payload_of(choice).entities.values()))
        )
        is_number = line.label in (choice.label, split_label(choice.title)[0], *said)
        if not (line.label and is_number or said & (own - shared) or choice.frame):
            return None
        subtitle = choice.subtitle or line.subtitle
        frame = choice.frame or line.frame
        title = line.title if line.title and not said & own - {line.label} else choice.title
        merged.append(Choice(title, subtitle, line.line, line.label, choice.buttons, frame))
    return Menu(tapped.source, (*merged, *tapped.choices[len(merged) :]))


def _words(text: str, frame: Frame | None = None) -> set[str]:
    texts = [text, *(str(value)[:200] for _, value in leaves(frame.values if frame else {}))]
    return {word for text in texts for word in words_of(text) if word.isalnum()}
