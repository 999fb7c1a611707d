"""Marks how many of a thing a user wants, which picks nothing: "3 Flaschen", "2 шт"."""

from rasa_frames.language.token import Token, token_at
from rasa_frames.language.vocabulary import Vocabulary

_PIECE = frozenset({"piece"})


def with_pieces(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """After a quantity such a word is `idle`. Anywhere else it is what it would be unlisted."""
    result = list(tokens)
    for at, token in enumerate(tokens):
        if "piece" not in token.cues:
            continue
        is_quantity = _is_quantity(tokens, at - 1, vocabulary)
        result[at] = token._replace(
            cues=frozenset({"idle"}) if is_quantity else token.cues - _PIECE
        )
        if is_quantity and token_at(tokens, at - 2).has("other", "rest"):
            # With no article, "otras dos botellas" are two more.
            result[at - 2] = tokens[at - 2]._replace(cues=frozenset({"idiom"}))
    return result


def _is_quantity(tokens: list[Token], at: int, vocabulary: Vocabulary) -> bool:
    """Unlike the numbers of "the two bottles", "the first two bottles" and "前3个"."""
    number = token_at(tokens, at)
    before = token_at(tokens, at - 1 - token_at(tokens, at - 1).has("other", "rest"))
    is_top = before.has("top") and vocabulary.noun_last
    counts_offers = before.has("the", "them", "all", "numbered") or before.ordinal or before.scales
    return bool(number.numbers) and not (counts_offers or is_top)
