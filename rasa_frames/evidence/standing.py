"""Evidence from the conversation so far, whatever the message says."""

from collections.abc import Iterable

from rasa_frames.evidence.support import Facts, Support, only
from rasa_frames.reading.turn import ACTS, SELECT
from rasa_frames.reading.view import View


def situation(view: View) -> Facts:
    turn = view.turn
    in_view = len(view.roots(view.standing(view.listed)))
    return {
        **{act: turn.has(act) for act in (*ACTS, SELECT)},
        "several acts": len(turn.acts) > 1,
        "has an intent": bool(turn.intent),
        # Where every act is labelled, a switch always has its own.
        "announces a switch": not turn.intent and turn.has("switch_frame"),
        "announces no switch": not (turn.intent or turn.has("switch_frame")),
        "answering": turn.answering,
        "list is fresh": bool(turn.shown) and turn.shown_age == 0,
        "list is recent": bool(turn.shown) and turn.shown_age == 1,
        "list is newer than the active": turn.shown_at > turn.frames[turn.active].visited,
        "offer is active": turn.frames[turn.active].is_offer,
        "choosing": bool(turn.pending),
        "two in view": in_view == 2,
        "more in view": in_view > 2,
    }


def _ranked(frames: Iterable[int]) -> dict[int, float]:
    return {i: 1 / rank for rank, i in enumerate(frames, start=1)}


def standing(view: View) -> dict[str, Support]:
    turn, frames, listed, goals = view.turn, view.frames, view.listed, view.goals
    active, everything = turn.active, range(len(frames))
    visited = sorted((i for i in everything if frames[i].visited), key=lambda i: -frames[i].visited)
    at = listed.index(active) if active in listed else None
    others = [i for i in listed if i != active and i not in view.rejected]
    compared = [i for i in turn.discussed if i != active and i not in view.rejected]
    return {
        "offer": view.offers,
        "active": {active},
        "empty": [i for i in everything if frames[i].is_empty],
        "finished": [i for i in everything if frames[i].is_finished],
        "variant": view.variants,
        "rejected": view.rejected,
        "present goal": [i for i in goals if i == view.goal],
        "of the present goal": [i for i in view.offers if view.goal_of[i] == view.goal],
        "of the present task": [i for i in everything if frames[i].task == frames[active].task],
        "parent of the active": [i for i in everything if i == view.parent[active]],
        "child of the active": [i for i in everything if view.parent[i] == active],
        "has offers": {parent for i in view.offers if (parent := view.parent[i]) is not None},
        "last listed": turn.shown,
        "just listed": turn.shown if turn.shown_age == 0 else (),
        "in view": listed,
        "first in view": listed[:1],
        # These let a bot teach its own words for places.
        "second in view": listed[1:2],
        "third in view": listed[2:3],
        "last in view": listed[-1:],
        "alone in view": only(view.roots(view.standing(listed))),
        "a candidate": turn.pending,
        "just discussed": turn.discussed,
        "recently active": _ranked(visited),
        "recently made": _ranked(reversed(everything)),
        "previously active": view.earlier_frames[:1],
        "previous offer": [i for i in view.earlier_frames if frames[i].is_offer][:1],
        "previous goal": view.earlier_goals[:1],
        "goal before": [i for i in view.searches() if view.goal is not None and i < view.goal][-1:],
        "first goal": goals[:1],
        "first offer": view.offers[:1],
        "next in the list": () if at is None else listed[at + 1 : at + 2],
        "before in the list": () if at is None else listed[:at][-1:],
        "another in view": others,
        "the other": only(others) or (only(compared) if active in turn.discussed else ()),
    }
