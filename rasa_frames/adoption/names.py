"""What the names of a bot's slots, forms, intents and functions suggest.

Builders name things in English or in their own language, whatever the bot speaks, so the lists mix
languages. They are written as `plain` gives them: in lower case, with no accents.
"""

import re
import unicodedata

_SECRETS = (
    *("password", "passwd", "pwd", "passcode", "passphrase", "pin", "otp", "totp", "tan", "mfa"),
    *("secret", "token", "cvv", "cvc", "api key", "security code", "security answer"),
    *("verification code", "auth code", "access code", "passwort", "kennwort", "contrasena"),
    *("mot de passe", "senha", "wachtwoord", "пароль", "密码", "验证码"),
)
_IDENTIFIERS = (
    *("iban", "bic", "sort code", "ssn", "social security", "passport", "tax id", "national id"),
    *("cpf", "cnpj", "dni", "nif", "curp", "bsn", "aadhaar", "codice fiscale", "bank account"),
    *("kontonummer", "kartennummer", "rekeningnummer", "снилс", "账号", "卡号", "身份证"),
)
_ACCOUNTS = (
    *("account", "acct", "acc", "card", "cc", "routing", "konto", "cuenta", "tarjeta", "compte"),
    *("carte", "conto", "carta", "conta", "cartao", "счета", "карты"),
)
_NUMBERS = ("number", "num", "no", "nr", "id", "nummer", "numero", "номер")
_CONSENTS = (
    *("confirm", "confirmed", "confirmation", "consent", "agree", "agreed", "accept", "accepted"),
    *("approve", "approved", "approval", "authorize", "authorized", "continue", "proceed"),
    *("sure", "terms", "confirmar", "confirma", "confirmacion", "confirmacao", "confirmado"),
    *("confirmer", "conferma", "bestatigen", "bestatigung", "bestaetigung", "bestatigt"),
    *("bevestig", "bevestiging", "подтверждение", "确认"),
)
_GO_AHEADS = ("shall i", "should i", "go ahead", "correct", "right", "ok", "okay", "ready")
_COUNTERS = ("counter", "attempt", "attempts", "retry", "retries", "tries", "failures", "errors")
_MENUS = ("menu", "menue", "submenu", "nav", "navigation", "меню", "菜单")
_PLACES = (
    *("option", "opt", "choice", "selection", "selected", "page", "step", "screen", "level"),
    *("state", "index", "position", "ordinal", "opcion", "opcao", "opzione", "auswahl", "choix"),
    *("scelta", "escolha", "keuze", "seite", "ebene", "schritt", "pagina", "paso", "passo"),
    *("etape", "etapa", "pantalla", "tela", "stap"),
)
_WHICH = (
    *("main", "sub", "current", "previous", "last", "next", "user", "number", "id", "principal"),
    *("aktuelle", "aktueller", "actual", "atual", "actuelle", "corrente", "huidige", "de", "del"),
)
_PROSE = (
    *("describe", "description", "details", "problem", "issue", "complaint", "comment", "comments"),
    *("feedback", "review", "suggestion", "message", "note", "notes", "reason", "question", "text"),
    *("query", "title", "subject", "summary", "beschreibung", "nachricht", "kommentar", "anliegen"),
    *("descripcion", "descricao", "descrizione", "problema", "probleme", "mensaje", "mensagem"),
    *("messaggio", "comentario", "commentaire", "commento", "motivo", "beschrijving", "bericht"),
    *("описание", "сообщение", "комментарии", "描述", "问题", "留言", "反馈"),
)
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
    "affirm": (
        *("yes", "confirm", "agree", "affirmative", "affirmation", "ja", "si", "oui", "sim"),
        *("afirmar", "afirmacion", "afirmacao", "confirmar", "affirmer", "conferma", "zustimmen"),
    ),
    "negate": (
        *("deny", "no", "decline", "disagree", "negative", "denial", "nein", "non", "nao", "nee"),
        *("negar", "negacion", "negacao", "nier", "nega", "ablehnen", "verneinen"),
    ),
}
_PICKS = ("select", "choose", "pick", "selection", "choice", "seleccionar", "elegir", "escolher")
FILLERS = {
    *("a", "action", "an", "ask", "check", "do", "for", "form", "get", "give", "inform", "intent"),
    *("make", "my", "new", "of", "request", "show", "start", "submit", "the", "to", "want"),
}
_HAN = re.compile(r"[\u4e00-\u9fff]")


def words(name: str) -> list[str]:
    """Splits snake_case, kebab-case and camelCase alike."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def plain(text: str) -> str:
    """Its words, without case, accents or punctuation. Chinese loses its spaces too."""
    letters = unicodedata.normalize("NFKD", text)
    found = words("".join(c for c in letters if not unicodedata.combining(c)))
    return ("" if _HAN.search(text) else " ").join(found)


def has(name: str, phrases: tuple[str, ...]) -> bool:
    spaced = f" {plain(name)} "
    return any((p if _HAN.match(p) else f" {p} ") in spaced for p in phrases)


def is_secret(slot: str) -> bool:
    return has(slot, _SECRETS)


def is_identifier(text: str) -> bool:
    """Whether a slot's name, or the question for it, is of an account or identity number."""
    account, number = "|".join(_ACCOUNTS), "|".join(_NUMBERS)
    pair = rf"\b(({account}) ({number})|({number}) ((de|di|da|do|tu|su|votre) )*({account}))\b"
    return has(text, _IDENTIFIERS) or bool(re.search(pair, plain(text)))


def is_consent(slot: str) -> bool:
    return has(slot, _CONSENTS)


def asks_consent(question: str) -> bool:
    """A question that repeats the form's values does too."""
    return has(question, _CONSENTS + _GO_AHEADS) or "{" in question


def is_counter(slot: str) -> bool:
    return has(slot, _COUNTERS)


def is_navigation(slot: str) -> bool:
    """`menu_choice` is, but not `menu_item` or `pizza_choice`."""
    return has(slot, _MENUS + _PLACES) and {*plain(slot).split()} <= {*_MENUS, *_PLACES, *_WHICH}


def is_prose(text: str) -> bool:
    return has(text, _PROSE)


def is_lookup(name: str) -> bool:
    return has(name, _LOOKUPS)


def is_write(name: str) -> bool:
    return has(name, _WRITES)


def answer_act(intent: str) -> str | None:
    """`affirm` or `negate`, for an intent that is named as a bare yes or no."""
    name = " ".join(w for w in plain(intent).split() if w not in ("intent", "general", "user"))
    return next((act for act, names in _ANSWERS.items() if name in (act, *names)), None)


def is_pick(intent: str) -> bool:
    return has(intent, _PICKS)


def is_going_back(intent: str) -> bool:
    return has(intent, ("go back", "goback", "previous", "volver", "voltar", "retour", "zuruck"))
