"""Finds what a typed message picks from the menus, if it is only a pick."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.memory.store import FrameStore
from rasa_frames.pipeline.menus import titles
from rasa_frames.pipeline.menus.framing import framing_of
from rasa_frames.pipeline.menus.menu import Button, Menu
from rasa_frames.pipeline.menus.offers import fields_of, seen_by
from rasa_frames.pipeline.menus.payloads import payload_of
from rasa_frames.reading import only_pick
from rasa_frames.reading.only_pick import Match
from rasa_frames.reading.reading import Reading, read
from rasa_frames.reading.turn import Act, Turn
from rasa_frames.tracking.context import make_turn, widened
from rasa_frames.tracking.decision import decide

if TYPE_CHECKING:
    from rasa_frames.pipeline.plan import LiveTurn

_MOST_CHARS = 200
"""No longer message is only a pick."""
_CLEARLY_MEANT = 0.8
"""The least nearness in meaning for a tap. Below it, "the loan one" is near "Transfer money"."""


@dataclass(frozen=True)
class Pick:
    menu: Menu
    match: Match
    button: Button | None = None
    """The button to tap. Without one, the message gets `pick_intent`."""
    place: int | None = None
    """The line, if that is settled. Otherwise the turn finds it like any other."""
    is_bare_answer: bool = False
    """Whether it is a plain yes or no, for a title that starts with one."""


def find_pick(live: "LiveTurn") -> Pick | None:
    text, screen = live.utterance.text, live.screen
    if len(text) > _MOST_CHARS:
        return None
    menus = [menu for menu in (*screen.passing, *screen.menus) if _is_read(live, menu)]
    in_order = sorted(menus, key=lambda menu: menu is not screen.counted)
    picks = chain(
        (_by_name(live, menu, text) for menu in menus),
        (_by_reference(live, menu, text) for menu in in_order),
        (_by_near_name(live, menu, text) for menu in in_order),
    )
    pick = next(filter(None, picks), None)
    if pick is None or titles.has_other_currency(text, pick.menu.titles, live.handler.lexicon):
        return None
    is_unsure = pick.match == "exact" and _hedges(live, pick, text)
    return replace(pick, match="loose") if is_unsure else pick


def _hedges(live: "LiveTurn", pick: Pick, text: str) -> bool:
    """ "Maybe the first" is no more than a loose pick, unless the title says "maybe"."""
    framing = framing_of(live.handler.lexicon)
    return framing.hedges(text) and not (pick.button and framing.hedges(pick.button.title))


def _is_read(live: "LiveTurn", menu: Menu) -> bool:
    options = live.handler.options
    shows_frames = all(choice.frame for choice in menu.choices)
    if not (menu.source in options.offers_from or shows_frames and options.pick_intent):
        return False
    return bool(menu.has_buttons or options.pick_intent)


def _by_name(live: "LiveTurn", menu: Menu, text: str) -> Pick | None:
    """A title or a label that is typed out is as good as a tap, whatever its words are."""
    lexicon, is_counted = live.handler.lexicon, menu is live.screen.counted
    names = [(c.title, c.line, c.label * is_counted) for c in menu.choices]
    if (place := titles.named(text, names, lexicon)) is not None:
        return _pick(live, menu, place, "exact")
    place = titles.answered(text, menu.titles, lexicon) if menu in live.screen.passing else None
    pick = None if place is None else _pick(live, menu, place, "loose")
    return pick and replace(pick, is_bare_answer=not framing_of(lexicon).hedges(text))


def _by_near_name(live: "LiveTurn", menu: Menu, text: str) -> Pick | None:
    """By a title that is misspelt, or of which only a part is typed."""
    lexicon = live.handler.lexicon
    respelt = titles.respelt(text, menu.titles, lexicon)
    if respelt != text and (pick := _by_name(live, menu, respelt) or _in_menu(live, menu, respelt)):
        return replace(pick, match="meaning" if pick.match == "meaning" else "loose")
    place = titles.quoted(respelt, menu.titles, lexicon)
    return None if place is None else _pick(live, menu, place, "loose")


def _by_reference(live: "LiveTurn", menu: Menu, text: str) -> Pick | None:
    if menu.has_buttons or menu is not live.screen.counted:
        return _in_menu(live, menu, text)
    options = live.handler.options
    act = options.act_of(options.pick_intent) or "switch_frame"
    store = seen_by(act, live.store)
    turn = _turn(live, store, text, act, live.screen.age)
    reading = read(turn, live.handler.lexicon)
    if wider := widened(store, reading):
        turn, reading = wider, read(wider, live.handler.lexicon)
    match, resolution = _match_of(reading), reading.resolution
    meant = resolution.meant.frames
    at_hand = {*turn.shown, *reading.sentence.view.turn.pending}
    is_here = at_hand >= set(meant) or any(r.shelf for r in resolution.followed)
    places = [turn.shown.index(i) for i in meant if i in turn.shown]
    return Pick(menu, match) if match and is_here and _fits_labels(reading, menu, places) else None


def _in_menu(live: "LiveTurn", menu: Menu, message: str) -> Pick | None:
    """Has the tracker choose from this menu alone, since a tap depends on nothing else."""
    handler, store = live.handler, FrameStore(settings=live.settings)
    items = [(fields_of(choice, live.settings, handler.lexicon), None) for choice in menu.choices]
    store.show(store.put_offers(items), start=menu.start)
    for text, title in _without_button(menu, message, handler.lexicon):
        turn = _turn(live, store, text, "switch_frame")
        reading = read(turn, handler.lexicon)
        match, meant = _match_of(reading), reading.resolution.meant.frames
        if not (match and (menu is live.screen.counted or only_pick.is_by_value(reading))):
            continue
        decision = decide(turn, handler.predict(turn), handler.options.threshold)
        if decision.move != "go" or meant != (decision.frame,) or decision.frame not in turn.shown:
            return None
        place = store.shown.index(turn.frames[decision.frame].id)
        fits = _fits_labels(reading, menu, [place])
        if match == "meaning" and menu.has_buttons:
            fits &= _is_thing(menu, place) and reading.resolution.meant.nearness >= _CLEARLY_MEANT
        return _pick(live, menu, place, match, title) if fits else None
    return None


def _is_thing(menu: Menu, place: int) -> bool:
    """Whether it is one of several values. A command is NLU's to recognise by meaning."""
    payloads = [payload_of(choice) for choice in menu.choices]
    own = payloads.pop(place)
    is_value = bool(own.entities) and any(other.intent == own.intent for other in payloads)
    return is_value or menu.source == "carousels"


def _match_of(reading: Reading) -> Match | None:
    return only_pick.match_of(reading, framing_of(reading.sentence.lexicon))


def _pick(
    live: "LiveTurn", menu: Menu, place: int, match: Match, title: str | None = None
) -> Pick | None:
    """`title` is that of a card's button, if the message names one."""
    if menu.has_buttons:
        buttons = (b for b in menu.choices[place].buttons if title in (None, b.title))
        return next((Pick(menu, match, button) for button in buttons), None)
    return Pick(menu, match, place=place) if menu in live.menu_offers else None


def _without_button(menu: Menu, text: str, lexicon: Lexicon) -> Iterator[tuple[str, str | None]]:
    """In "details for the second", one part names a card's button, and the rest names the card."""
    names = {b.title for choice in menu.choices for b in choice.buttons if b.title != choice.title}
    for title in sorted(names, key=lambda title: (-len(title), title)):
        if rest := titles.without(text, title, lexicon):
            yield rest, title
    yield text, None


def _fits_labels(reading: Reading, menu: Menu, places: Sequence[int]) -> bool:
    """Where a menu skips numbers, or its titles are numbers, "4" is not the fourth."""
    positions = [r.position for r in reading.resolution.followed if r.position]
    if menu.source == "offers":
        return True
    if not menu.is_labelled and _names_another(reading, menu, places):
        return False
    if not any(position.numbered for position in positions):
        # In a list numbered from 6, "2" is a slip, and not the one at two o'clock.
        number = only_pick.number_in(reading.turn.text, reading.sentence.lexicon)
        return not (number and number < menu.start)
    if menu.choices[0].label.isdecimal():
        return any(menu.choices[n].label == str(p.place) for n in places for p in positions)
    is_bare = all(position.bare for position in positions)
    # Beside a lone "Cancel", "1" answers whatever the text asked.
    is_count = not menu.choices[1:] or titles.are_amounts(menu.titles, reading.sentence.lexicon)
    return not (is_bare and is_count and menu.source == "buttons")


def _names_another(reading: Reading, menu: Menu, places: Sequence[int]) -> bool:
    """Whether its position is also in another title: "first" after [Second class] [First class]."""
    others = [title for place, title in enumerate(menu.titles) if place not in places]
    sentence = reading.sentence
    return any(
        titles.has_count(title, p.place, is_number, sentence.lexicon)
        for p in (r.position for r in reading.resolution.followed if r.position)
        for is_number in [all(t.ordinal is None for t in sentence.tokens[p.start : p.end])]
        for title in others
    )


def _turn(live: "LiveTurn", store: FrameStore, text: str, act: str, age: int = 0) -> Turn:
    intent = live.handler.options.pick_intent or "select"
    lexicon = live.handler.lexicon
    return make_turn(store, text, [Act(act)], shown_age=age, intent=intent, lexicon=lexicon)
