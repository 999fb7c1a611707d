"""What speaks for each frame. It is only measured here; the network weighs it."""

from dataclasses import dataclass

from rasa_frames.evidence.matches import agreement, matches
from rasa_frames.evidence.pointing import pointed_at, pointing
from rasa_frames.evidence.standing import situation, standing
from rasa_frames.evidence.support import Facts, Support
from rasa_frames.evidence.triples import TripleEvidence, triple_evidence
from rasa_frames.evidence.wording import wording
from rasa_frames.reading.reading import Reading


@dataclass(frozen=True)
class Evidence:
    """Every turn gives the same names in the same order."""

    reading: Reading
    facts: Facts
    frames: dict[str, Support]
    triples: list[TripleEvidence]


def gather(reading: Reading) -> Evidence:
    triples = [triple_evidence(reading, n) for n in range(len(reading.arguments))]
    facts = {**situation(reading.view), **wording(reading, triples), **pointing(reading)}
    frames = {
        **standing(reading.view),
        **matches(reading),
        **pointed_at(reading),
        **agreement(reading, triples),
    }
    return Evidence(reading, {name: float(fact) for name, fact in facts.items()}, frames, triples)
