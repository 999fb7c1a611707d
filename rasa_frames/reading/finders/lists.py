"""Finds the list or page that is meant: "my basket", "on page 1", "the previous list"."""

from rasa_frames.language.token import Token
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.words import name_words
from rasa_frames.reading.finders.labels import number_at
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Aside, Shelf


def find_shelf(sentence: Sentence, at: int) -> Shelf | Aside | None:
    token, after = sentence[at], sentence[at + 1]
    if named := _named(sentence, at):
        return Aside(at, named.end) if _is_destination(sentence, named) else named
    if not (token.has("page", "list") or after.has("page", "list")):
        return None
    if found := _numbered(sentence, at) or _qualified(sentence, at, token, after):
        return found
    # "La page précédente", "the list before".
    may_follow = sentence.vocabulary.adjectives_follow or after.has("above")
    return _qualified(sentence, at, after, token) if may_follow else None


def _named(sentence: Sentence, at: int) -> Shelf | None:
    """By the name that the action gave it, or by the pack's word for that: "cart" for `basket`."""
    token, vocabulary = sentence[at], sentence.vocabulary
    for name in sentence.list_names:
        words = name_words(name)
        is_said = all(sentence[at + n].key == vocabulary.stem(w) for n, w in enumerate(words))
        if words and is_said and not token.has("list", "ones"):
            return Shelf(at, at + len(words), name)
        if token.list_name:
            _, labels = vocabulary.phrases.longest(words, 0)
            if token.list_name in words or ("list_name", token.list_name) in labels:
                return Shelf(at, at + 1, name)
    return None


def _is_destination(sentence: Sentence, shelf: Shelf) -> bool:
    """As in "put the second in my basket", unlike "remove the second in my basket"."""
    if not sentence.turn.has("select_frames"):
        return False
    intent = tokenize(" ".join(name_words(sentence.turn.intent)), sentence.lexicon)
    if any(token.has("drop") for token in (*sentence.tokens, *intent)):
        return False
    link = sentence[shelf.start - 1 - sentence[shelf.start - 1].has("the")]
    if link.has("through"):
        return True
    if link.has("source"):
        return False
    name = sentence[shelf.start]
    lists = {token.list_name for token in intent if token.list_name}
    if lists:
        return name.list_name in lists and not link.has("accept")
    # What is in a basket has been picked already, unless it is wanted once more.
    before = sentence.tokens[: shelf.start]
    is_wished = any(token.has("accept") for token in before) or _is_order(sentence, shelf)
    is_put = is_wished and not link.has("accept")
    return name.list_name == "basket" and is_put and not any(t.has("more", "back") for t in before)


def _is_order(sentence: Sentence, shelf: Shelf) -> bool:
    """With results in view, a closing "please" does for the verb. "The last" is what was put."""
    after = sentence[shelf.end]
    is_polite = after.common and not after.cues and sentence.ends_clause(shelf.end + 1)
    is_last = any(token.ordinal == -1 for token in sentence.tokens[: shelf.start])
    is_elsewhere = sentence.view.page.name != shelf.name and not sentence.turn.pending
    return is_polite and is_elsewhere and not is_last


def _numbered(sentence: Sentence, at: int) -> Shelf | None:
    """As in "page 2" and "from list 2"; "list 2" alone is a command."""
    token = sentence[at]
    is_noun = token.has("page") or (token.has("list") and sentence[at - 1].has("of"))
    number = number_at(sentence, at + 1)
    if is_noun and number and not sentence[at + 1].has("a"):
        return Shelf(at, at + 2, place=number, is_page=token.has("page"))
    return None


def _qualified(sentence: Sentence, at: int, qualifier: Token, noun: Token) -> Shelf | None:
    """As in "first page" and "from the other lot"; "the other lot" alone is an offer."""
    is_offer = noun.has("offer") and not sentence[at - 2].has("of")
    if is_offer or not noun.has("page", "list"):
        return None
    if qualifier.ordinal:
        return Shelf(at, at + 2, place=qualifier.ordinal, is_page=noun.has("page"))
    if qualifier.has("previous", "earlier", "next", "other", "origin"):
        place = 1 if qualifier.has("origin") else 0
        step = 1 if qualifier.has("next") else -1
        return Shelf(at, at + 2, place=place, step=step, is_page=noun.has("page"))
    return None
