"""Evidence from the references: where they lead, how firmly, and what they leave unexplained."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import get_args

from rasa_frames.evidence.matches import FAMILIES
from rasa_frames.evidence.support import Facts, Support, only
from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.references import Noun, Pointer, Reference
from rasa_frames.reading.sentence import Sentence

_COMMON_WORD = 5.5
"""On the Zipf scale. Rarity counts down from here."""


def pointed_at(reading: Reading) -> dict[str, Support]:
    view, resolution, meant = reading.view, reading.resolution, reading.resolution.meant
    found = [(reference, evaluate(reference, view)) for reference in reading.references[:12]]
    described = [(reference, referents) for reference, referents in found if reference.describes]
    is_firm = any(reference.firm for reference in resolution.followed)
    return {
        "meant": meant.frames,
        "meant alone": only(meant.frames),
        "firmly meant": meant.frames if is_firm else (),
        "meant as a goal": meant.goals,
        "meant as an offer": meant.offers,
        "latest meant offer": view.last_touched(meant.offers),
        "denied": resolution.denied,
        # In "not the sad one", the nearest offer is the one that is not meant.
        **_nearness(() if resolution.by_exclusion and meant.frames else resolution.followed),
        "rival": resolution.rivals,
        "meant first": described[0][1].frames if described else (),
        "meant last": described[-1][1].frames if described else (),
        "named": {i for r, each in described if not (r.position or r.order) for i in each.frames},
        "placed": {i for r, each in described if r.position for i in each.frames},
        "ordered": {i for r, each in described if r.order for i in each.frames},
        "retracted": {i for r, each in found if r.stance == "retracted" for i in each.frames},
    }


def _nearness(followed: Sequence[Reference]) -> dict[str, Support]:
    nearness = next((reference.nearness for reference in followed if reference.nearness), {})
    top = max(nearness.values(), default=0)
    return {
        "near in meaning": {i: max(0, min(value, 2)) / 2 for i, value in nearness.items()},
        "almost nearest": {i: max(0, 1 - 2 * (top - value)) for i, value in nearness.items()},
    }


def pointing(reading: Reading) -> Facts:
    resolution, meant = reading.resolution, reading.resolution.meant
    followed = [part for reference in resolution.followed for part in reference.parts]
    filters = [found for reference in followed for found in reference.filters]
    firm = [reference for reference in reading.references if reference.firm and reference.describes]
    scores = [
        max(found.scores.get(i, 0) for i in meant.frames)
        for found in filters
        if meant.frames and not found.negated
    ]
    return {
        "references": min(len(firm), 4) / 2,
        "follows": bool(followed),
        "follows firmly": any(reference.firm for reference in resolution.followed),
        "follows a phrase": any(r.determined or r.noun for r in followed),
        "follows an acceptance": any(reference.accepted for reference in followed),
        "follows a correction": any(reference.corrects for reference in followed),
        "follows a remark": any(reference.commented for reference in followed),
        "follows a position": any(reference.position for reference in followed),
        "follows a bare position": any(r.position and r.position.bare for r in followed),
        "follows an order": any(reference.order for reference in followed),
        "follows a relation": any(r.relation or r.shelf for r in followed),
        "follows a tagged value": any(found.fills for found in filters),
        **{f"follows a {kind}": any(f.kind == kind for f in filters) for kind in FAMILIES},
        **{
            f"follows {name}": any(r.pointer == name for r in followed)
            for name in get_args(Pointer)
        },
        **{f"noun {name}": any(r.noun == name for r in followed) for name in get_args(Noun)},
        "says a whole value": any(score > 1 for score in scores),
        "matches loosely": any(0 < score < 0.9 for score in scores),
        "means one": len(meant.frames) == 1,
        "means many": len(meant.frames) > 1,
        "means the active": meant.frames == (reading.turn.active,),
        "means a rejected one": not reading.view.rejected.isdisjoint(meant.frames),
        "leaves a pronoun": any(r.is_pronoun and r not in followed for r in reading.references),
        "leaves a reference": any(r.stance == "wanted" and r not in followed for r in firm),
        "means several": resolution.several,
        "by exclusion": resolution.by_exclusion,
        "denies": bool(resolution.denied),
        "has a rival": bool(resolution.rivals),
        "unmet": resolution.unmet,
        "strained": meant.strained,
        "by meaning": any(reference.nearness for reference in followed),
        "nearness": max(-0.5, min(meant.nearness, 2.5)) / 2,
        "margin": min(meant.margin, 0.6) * 3,
        **_roles(reading.sentence, resolution.followed),
        **_unexplained(reading, followed),
    }


def _roles(sentence: Sentence, followed: Sequence[Reference]) -> Facts:
    """What tells "does Alder have drawers?" from "can my son Alder sit at it?"."""
    openings = [sentence.tokens[sentence.clause(r.start).start : r.start + 1] for r in followed]
    matched = [at for r in followed for f in r.filters if f.scores for at in range(f.start, f.end)]
    return {
        "follows a subject": any(sentence[r.start - 1].has("is") for r in followed),
        "follows an opening": any(sentence.ends_clause(r.start - 1) for r in followed),
        "follows an object": any(reference.prepositional for reference in followed),
        "follows the user's own": any(t.has("mine") for tokens in openings for t in tokens[-3:]),
        "follows the user's doing": any(t.has("subject") for tokens in openings for t in tokens),
        "follows a rare word": _rarity(sentence, matched),
    }


def _rarity(sentence: Sentence, places: Iterable[int]) -> float:
    return max((min(_COMMON_WORD - sentence[at].frequency, 3) / 3 for at in places), default=0)


def _unexplained(reading: Reading, followed: Sequence[Reference]) -> Facts:
    sentence = reading.sentence
    inside = [at for reference in followed for at in reference.unexplained]
    heads = [reference.head for reference in followed if reference.head is not None]
    elsewhere = [at for at in reading.unexplained if at not in inside and at not in heads]
    explained = sum(len(reference.filters) for reference in followed)
    names = [found for reference in followed for found in reference.filters if found.identifies]
    after = [found.end for found in names if found.end in reading.unexplained]
    before = [found.start - 1 for found in names if found.start - 1 in reading.unexplained]
    rarity = partial(_rarity, sentence)
    return {
        "unexplained": bool(inside),
        "much unexplained": min(len(inside), 6) / 3,
        "share unexplained": len(inside) / max(len(inside) + explained, 1),
        "unexplained is rare": rarity(inside),
        "unknown noun": bool(heads),
        "unknown noun is rare": rarity(heads),
        "unknown name": any(map(sentence.is_capitalised, (*inside, *heads)))
        and not sentence.vocabulary.compounds,
        "unknown after a name": bool(after),
        "rare word after a name": rarity(after),
        "rare word before a name": rarity(before),
        "unexplained elsewhere": min(len(elsewhere), 4) / 2,
        "rare word elsewhere": rarity(elsewhere),
    }
