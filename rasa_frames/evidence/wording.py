"""Evidence from the message as a whole: its cue words, its length and its kinds of term."""

from collections.abc import Sequence
from functools import lru_cache

from rasa_frames.evidence.matches import firm_filters
from rasa_frames.evidence.support import Facts
from rasa_frames.evidence.triples import TripleEvidence
from rasa_frames.language.lexicon import Lexicon, english
from rasa_frames.language.pack import CUES
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.words import name_words
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.referents.scores import TIE, totals
from rasa_frames.reading.terms import Aside, Order, Position

READ_CUES = frozenset(CUES) - {"back", "same", "but", "change", "accept", "more"}
"""The classes of word whose whole meaning is in the references."""


def is_read(reading: Reading) -> bool:
    """Whether a firm reference says what the cue words would, so that they could only mislead."""
    turn = reading.turn
    is_firm = any(reference.firm for reference in reading.resolution.followed)
    return is_firm and bool(turn.intent) and not turn.has("inform")


def wording(reading: Reading, triples: Sequence[TripleEvidence], every_cue: bool = False) -> Facts:
    sentence, view, tokens = reading.sentence, reading.view, reading.sentence.tokens
    taken = {at for term in reading.terms for at in range(term.start, term.end)}
    free = [token for at, token in enumerate(tokens) if at not in taken]
    words = [token for token in free if token.word[:1].isalpha()]
    cues = {cue for token in free for cue in token.cues}
    if is_read(reading) and not every_cue:
        cues -= READ_CUES
    firm = firm_filters(reading)
    offer, goal = (
        max(totals(firm, among).values(), default=0) for among in (view.offers, view.goals)
    )
    positions = [term for term in reading.terms if isinstance(term, Position)]
    orders = [term for term in reading.terms if isinstance(term, Order)]
    return {
        **{f"cue {cue}": cue in cues for cue in CUES},
        "tagged word accepts": any(token.has("accept") for token in tokens),
        "intent goes back": _goes_back(reading.turn.intent, sentence.lexicon),
        "no words": not tokens,
        "known words": sum(not token.is_content for token in words) / max(len(words), 1),
        "foreign words": sum(t.word in sentence.vocabulary.foreign for t in words)
        / max(len(words), 1),
        "rare words": sum(not t.frequency and t.is_content for t in words) / max(len(words), 1),
        "short": len(tokens) <= 4,
        "long": len(tokens) > 16,
        "idiom": any(t.has("idiom") for t in tokens)
        or any(isinstance(t, Aside) for t in reading.terms),
        "names a field": any(sentence.named),
        **{
            name: any(t.facts[name] for t in triples)
            for name in ("fills", "slot given twice", "anaphor")
        },
        "filters": min(len(firm), 4) / 2,
        "a filter fits nothing": any(not found.scores for found in firm),
        "names an offer": offer > goal + TIE,
        "position": bool(positions),
        "first": any(position.place == 1 for position in positions),
        "last": any(position.place == -1 for position in positions),
        "position is mine": any(sentence[p.start - 1].has("mine") for p in positions),
        "order": bool(orders),
        "inflected order": any(order.degree for order in orders),
    }


@lru_cache(maxsize=1024)
def _goes_back(intent: str, lexicon: Lexicon) -> bool:
    """Intents are often named in English, whatever the bot speaks."""
    name = " ".join(name_words(intent))
    tokens = (*tokenize(name, lexicon), *tokenize(name, english()))
    return any(token.has("back", "previous") for token in tokens)
