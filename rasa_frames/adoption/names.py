"""What the names of a bot's slots, forms, intents and functions suggest."""

import re

_SECRETS = (
    *("password", "passwd", "pwd", "passcode", "passphrase", "pin", "otp", "totp", "tan", "mfa"),
    *("secret", "token", "cvv", "cvc", "ssn", "social security", "api key", "card number"),
    *("security code", "security answer", "verification code", "auth code", "access code"),
)
_CONSENTS = (
    *("confirm", "confirmed", "confirmation", "consent", "agree", "agreed", "accept", "accepted"),
    *("approve", "approved", "approval", "authorize", "authorized", "continue", "proceed"),
    *("sure", "terms"),
)
_COUNTERS = ("counter", "attempt", "attempts", "retry", "retries", "tries", "failures", "errors")
_LOOKUPS = (
    *("search", "find", "lookup", "look up", "query", "browse", "status", "stock"),
    *("availability", "weather", "forecast"),
)
_WRITES = (
    *("add", "book", "buy", "cancel", "change", "charge", "commit", "create", "delete", "insert"),
    *("patch", "pay", "post", "publish", "put", "remove", "reserve", "save", "send", "sendmail"),
    *("submit", "subscribe", "transact", "transfer", "update", "upsert", "write"),
)
_ANSWERS = {
    "affirm": ("yes", "confirm", "agree", "affirmative", "affirmation"),
    "negate": ("deny", "no", "decline", "disagree", "negative", "denial"),
}
FILLERS = {
    *("a", "action", "an", "ask", "check", "do", "for", "form", "get", "give", "inform", "intent"),
    *("make", "my", "new", "of", "request", "show", "start", "submit", "the", "to", "want"),
}


def words(name: str) -> list[str]:
    """Splits snake_case, kebab-case and camelCase alike."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def _has(name: str, phrases: tuple[str, ...]) -> bool:
    spaced = f" {' '.join(words(name))} "
    return any(f" {phrase} " in spaced for phrase in phrases)


def is_secret(slot: str) -> bool:
    return _has(slot, _SECRETS)


def is_consent(slot: str) -> bool:
    return _has(slot, _CONSENTS)


def is_counter(slot: str) -> bool:
    return _has(slot, _COUNTERS)


def is_lookup(name: str) -> bool:
    return _has(name, _LOOKUPS)


def is_write(name: str) -> bool:
    return _has(name, _WRITES)


def answer_act(intent: str) -> str | None:
    """`affirm` or `negate`, for an intent that is named as a bare yes or no."""
    name = " ".join(word for word in words(intent) if word not in ("intent", "general", "user"))
    return next((act for act, names in _ANSWERS.items() if name in (act, *names)), None)


def is_going_back(intent: str) -> bool:
    return _has(intent, ("go back", "goback", "previous"))
