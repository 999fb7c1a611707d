"""Gives a network of weights format 1 its inputs, by their old names, from today's evidence."""

from dataclasses import replace

from rasa_frames.evidence import Evidence
from rasa_frames.evidence.matches import matches
from rasa_frames.evidence.support import Facts, Support, only
from rasa_frames.evidence.wording import wording

MARKS = {
    "that_one": (),
    "before_that": (),
    "offer": ("offer", "shown"),
    "goal": ("goal", "ones", "list"),
    "and": ("and", "or", "than", "between"),
    "deny": ("deny", "no", "drop", "without", "except"),
    "with": ("without",),
    "both": ("both", "all", "them"),
    "ask": ("ask", "is"),
    "back": ("back", "previous"),
    "but": ("but", "except"),
    "scale": ("order",),
    "slot": ("field",),
}
"""An old class of word -> those that have taken its place. The others kept their names."""
_FACTS = {
    "names a slot": "names a field",
    "clues": "filters",
    "a clue fits nothing": "a filter fits nothing",
    "parts": "references",
    "scale": "order",
    "inflected scale": "inflected order",
}
_FRAMES = {
    "share of clues": "share of filters",
    "fits every clue": "fits every filter",
    "named in a part": "named",
}
_TRIPLE_FACTS = {
    "in the first part": "in the first reference",
    "in the last part": "in the last reference",
}


def as_released(evidence: Evidence) -> Evidence:
    evidence = replace(
        evidence,
        facts=evidence.facts | wording(evidence.reading, evidence.triples, every_cue=True),
        frames=evidence.frames | matches(evidence.reading, always=True),
    )
    facts = evidence.facts | {old: evidence.facts[new] for old, new in _FACTS.items()}
    frames = evidence.frames | {old: evidence.frames[new] for old, new in _FRAMES.items()}
    triples = [
        replace(
            triple,
            facts=triple.facts | {old: triple.facts[new] for old, new in _TRIPLE_FACTS.items()},
            frames=triple.frames | {"meant by its part": triple.frames["meant by its reference"]},
        )
        for triple in evidence.triples
    ]
    return Evidence(evidence.reading, facts | _facts(evidence), frames | _frames(evidence), triples)


def _facts(evidence: Evidence) -> Facts:
    facts, references = evidence.facts, evidence.reading.references
    placed = [reference for reference in references if reference.position]
    named = sum(bool(r.filters) and not (r.position or r.order) and r.firm for r in references)
    found = {
        **{f"cue {old}": any(facts.get(f"cue {cue}") for cue in new) for old, new in MARKS.items()},
        "cue that_one": any(r.pointer == "it" and r.noun for r in references),
        "one named part": named == 1,
        "named parts": named > 1,
        "definite position": any(reference.firm for reference in placed),
        "tagged position": any(tagged.place is not None for tagged in evidence.reading.arguments),
        "position of a goal": any(reference.noun == "goal" for reference in placed),
        "position of an offer": any(reference.noun == "offer" for reference in placed),
        "definite scale": any(reference.order and reference.firm for reference in references),
    }
    return {name: float(fact) for name, fact in found.items()}


def _frames(evidence: Evidence) -> dict[str, Support]:
    frames, facts, meant = evidence.frames, evidence.facts, evidence.reading.resolution.meant
    selected = {*frames["placed"], *frames["ordered"]}
    found: dict[str, Support] = {
        "selected in a part": selected if facts["follows firmly"] else (),
        "loosely selected in a part": selected,
        "offer of a part": frames["best offer"] if frames["named"] else (),
        "meant and not denied": ()
        if facts["by exclusion"] or not facts["references"]
        else meant.frames,
    }
    for old, new, every in (("position", "a position", "placed"), ("scale", "an order", "ordered")):
        is_followed = facts[f"follows {new}"] and not facts["by exclusion"]
        offers = meant.offers if is_followed else [i for i in frames[every] if i in frames["offer"]]
        found |= {
            f"{old} in view": offers,
            f"{old} among those that fit": offers,
            f"{old} picks it alone": only(offers),
            f"{old} among all offers": offers,
            f"{old} among goals": meant.goals if is_followed else (),
        }
    return found
