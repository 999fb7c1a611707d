"""Finds what a typed message picks from the menus, if it is only a pick."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING

from rasa_frames.memory.store import FrameStore
from rasa_frames.pipeline.menus import titles
from rasa_frames.pipeline.menus.menu import Button, Choice, Menu
from rasa_frames.pipeline.menus.offers import fields_of, seen_by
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


@dataclass(frozen=True)
class Pick:
    menu: Menu
    match: Match
    button: Button | None = None
    """The button to tap. Without one, the message gets `pick_intent`."""
    place: int | None = None
    """The line that its title or label names. Otherwise the turn finds it like any other."""


def find_pick(live: "LiveTurn") -> Pick | None:
    text, screen, lexicon = live.utterance.text, live.screen, live.handler.lexicon
    if len(text) > _MOST_CHARS:
        return None
    menus = [menu for menu in (*screen.passing, *screen.menus) if _is_read(live, menu)]
    named = (_by_name(live, menu, menu is screen.counted) for menu in menus)
    in_order = sorted(menus, key=lambda menu: menu is not screen.counted)
    referred = (_by_reference(live, menu, menu is screen.counted) for menu in in_order)
    misspelt = (_by_name(live, menu, False, slips=1) for menu in screen.menus if menu in menus)
    pick = next(filter(None, chain(named, referred, misspelt)), None)
    if (
        pick
        and pick.menu in screen.passing
        and not titles.is_terse(text, pick.menu.titles, lexicon)
    ):
        return replace(pick, match="loose")
    return pick


def _is_read(live: "LiveTurn", menu: Menu) -> bool:
    options = live.handler.options
    shows_frames = all(choice.frame for choice in menu.choices)
    if not (menu.source in options.offers_from or shows_frames and options.pick_intent):
        return False
    return bool(menu.has_buttons or options.pick_intent)


def _by_name(live: "LiveTurn", menu: Menu, is_counted: bool, slips: int = 0) -> Pick | None:
    """A title or a label that is typed out is as good as a tap, whatever its words are."""
    if menu.source == "offers":
        return None
    text, lexicon = live.utterance.text, live.handler.lexicon
    names = [(c.title, c.line, c.label * is_counted) for c in menu.choices]
    place = titles.named(text, names, lexicon, slips)
    match: Match = "loose" if slips else "exact"
    if place is None and menu in live.screen.passing:
        place, match = titles.answered(text, menu.titles, lexicon), "loose"
    if place is None:
        return None
    if buttons := menu.choices[place].buttons:
        return Pick(menu, match, buttons[0])
    return (
        Pick(menu, match, place=place)
        if menu in live.menu_offers and not menu.has_buttons
        else None
    )


def _by_reference(live: "LiveTurn", menu: Menu, is_counted: bool) -> Pick | None:
    handler = live.handler
    if not menu.has_buttons:
        if not is_counted:
            return None
        act = handler.options.act_of(handler.options.pick_intent) or "switch_frame"
        store = seen_by(act, live.store)
        turn = _turn(live, store, live.utterance.text, act)
        reading = read(turn, handler.lexicon)
        if wider := widened(store, reading):
            turn, reading = wider, read(wider, handler.lexicon)
        meant, listed = reading.resolution.meant.frames, {*turn.shown, *turn.pending}
        match = only_pick.match_of(reading)
        is_here = listed.issuperset(meant) or any(r.shelf for r in reading.resolution.followed)
        fits = is_here and _fits_labels(
            reading, menu, [turn.shown.index(i) for i in meant if i in turn.shown]
        )
        return Pick(menu, match) if match and fits else None
    store = _alone(live, menu)
    for text, title in _without_button(live, menu):
        turn = _turn(live, store, text, "switch_frame")
        reading = read(turn, handler.lexicon)
        match, meant = only_pick.match_of(reading), reading.resolution.meant.frames
        if not match or not is_counted and not only_pick.is_by_value(reading):
            continue
        decision = decide(turn, handler.predict(turn), handler.options.threshold)
        if decision.move != "go" or meant != (decision.frame,) or decision.frame not in turn.shown:
            return None
        place = turn.shown.index(decision.frame)
        buttons = [b for b in menu.choices[place].buttons if title in (None, b.title)]
        if not (buttons and _fits_labels(reading, menu, [place])):
            return None
        return Pick(menu, match, buttons[0])
    return None


def _without_button(live: "LiveTurn", menu: Menu) -> Iterator[tuple[str, str | None]]:
    """ "Details for the second" names a card's button, and the rest of it names the card."""
    text = live.utterance.text
    names = {b.title for choice in menu.choices for b in choice.buttons if b.title != choice.title}
    for title in sorted(names, key=lambda title: (-len(title), title)):
        if rest := titles.without(text, title, live.handler.lexicon):
            yield rest, title
    yield text, None


def _fits_labels(reading: Reading, menu: Menu, places: Sequence[int]) -> bool:
    """Where a menu skips numbers, or its titles are numbers, "4" is not the fourth."""
    positions = [r.position for r in reading.resolution.followed if r.position]
    if menu.source == "offers":
        return True
    if not any(position.numbered for position in positions):
        # In a list numbered from 6, "2" is a slip, and not the one at two o'clock.
        number = only_pick.number_in(reading.turn.text, reading.sentence.lexicon)
        return not (number and number < menu.start)
    if menu.choices[0].label.isdecimal():
        return any(menu.choices[n].label == str(p.place) for n in places for p in positions)
    is_bare = all(position.bare for position in positions)
    return not (is_bare and titles.are_amounts(menu.titles, reading.sentence.lexicon))


def _alone(live: "LiveTurn", menu: Menu) -> FrameStore:
    """A store with this menu and no more, since a tap depends on nothing else."""
    store = FrameStore(settings=live.settings)
    items = [(_told(live, choice), None) for choice in menu.choices]
    store.show(store.put_offers(items), start=menu.start)
    return store


def _told(live: "LiveTurn", choice: Choice) -> dict[str, object]:
    return fields_of(choice, live.settings, live.handler.lexicon)


def _turn(live: "LiveTurn", store: FrameStore, text: str, act: str) -> Turn:
    intent = live.handler.options.pick_intent or "select"
    return make_turn(store, text, [Act(act)], intent=intent, lexicon=live.handler.lexicon)
