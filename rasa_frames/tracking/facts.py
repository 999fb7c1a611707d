"""The evidence that concerns a whole turn rather than one frame."""

from rasa_frames.language.lexicon import CUES, name_words
from rasa_frames.tracking.reading import Reading
from rasa_frames.tracking.triples import TripleEvidence
from rasa_frames.tracking.turn import ACTS


def turn_facts(reading: Reading, triples: list[TripleEvidence]) -> dict[str, float]:
    turn, layout, tokens, whole = reading.turn, reading.layout, reading.tokens, reading.whole
    free = [token for at, token in enumerate(tokens) if at not in reading.finder.taken]
    words = [token for token in free if token.word.isalpha()]
    cues = {cue for token in free for cue in token.cues}
    positions = [s for s in reading.selectors if not s.order]
    scales = [s for s in reading.selectors if s.order]
    intent_cues = {cue for *_, cue in reading.lexicon.cues.find(name_words(turn.intent))}
    in_view = len(layout.roots(layout.standing(layout.listed)))
    named_parts = sum(part.selector is None for part in reading.parts)
    facts = {
        **{act: turn.has(act) for act in ACTS},
        **{f"cue {cue}": cue in cues for cue in CUES},
        "tagged word accepts": any("accept" in token.cues for token in tokens),
        "several acts": len(turn.acts) > 1,
        "intent goes back": bool(intent_cues & {"back", "previous"}),
        "answering": turn.answering,
        "list is fresh": bool(turn.shown) and turn.shown_age == 0,
        "list is recent": bool(turn.shown) and turn.shown_age == 1,
        "list is newer than the active": turn.shown_at > turn.frames[turn.active].visited,
        "offer is active": turn.frames[turn.active].is_offer,
        "choosing": bool(turn.pending),
        "two in view": in_view == 2,
        "more in view": in_view > 2,
        "no words": not tokens,
        "known words": sum(t.word in reading.lexicon.common for t in words) / max(len(words), 1),
        "has an intent": bool(turn.intent),
        "short": len(tokens) <= 4,
        "long": len(tokens) > 16,
        "idiom": any(token.idiom for token in tokens),
        "names a slot": any(reading.finder.named),
        "fills": any(triple.facts["fills"] for triple in triples),
        "slot given twice": any(triple.facts["slot given twice"] for triple in triples),
        "anaphor": any(triple.facts["anaphor"] for triple in triples),
        "clues": min(len(whole.clues), 4) / 2,
        "a clue fits nothing": any(not clue.scores for clue in whole.clues),
        "names an offer": whole.names_offer(layout),
        "parts": min(len(reading.parts), 4) / 2,
        "one named part": named_parts == 1,
        "named parts": named_parts > 1,
        "position": bool(positions),
        "definite position": any(s.definite for s in positions),
        "tagged position": any(s.tagged for s in positions),
        "first": any(s.position == 1 for s in positions),
        "last": any(s.position == -1 for s in positions),
        "position of a goal": any(_next_to(reading, s.end, "goal") for s in positions),
        "position of an offer": any(_next_to(reading, s.end, "offer") for s in positions),
        "position is mine": any(
            "mine" in reading.finder.token(s.start - 1).cues for s in positions
        ),
        "scale": bool(scales),
        "definite scale": any(s.definite for s in scales),
        "inflected scale": any(s.inflected for s in scales),
    }
    return {name: float(value) for name, value in facts.items()}


def _next_to(reading: Reading, at: int, cue: str) -> bool:
    """Whether the next word that is no value has this cue, as in "the first X search"."""
    values = {i for clue in reading.clues for i in range(clue.start, clue.end)}
    while at in values:
        at += 1
    return cue in reading.finder.token(at).cues
