"""Judges a conversation with the bank by what was said, and by nothing that the bot stores."""

import re
from collections import Counter

from tests.bank.bot.actions import BALANCE, PAYEES

_COMMIT = re.compile(r"^(SENT|PAID) (\S+) (?:to|for) (.+)$", re.M)
_OWN_QUESTION = re.compile(r"Send (\S+) to (.+)\?$")
_OUR_QUESTION = "Shall I go ahead with this?"
_QUESTIONS = {"To whom?": "recipient", "How much?": "amount", "Which bill?": "biller"}


def _facts(values):
    """Katy is one payee, whether or not a validator has respelt her."""
    plain = {slot: str(value).lower().split()[0] for slot, value in values.items()}
    return {(slot, value) for slot, value in plain.items() if value != "none"}


def _announced(reply):
    line = re.search(r"^Back to (.*)\.$", reply, re.M)
    return line and _facts(dict(re.findall(r"(recipient|biller|amount): ([^,]+)", line[1])))


class Oracle:
    """A commit may hold only what the user typed for it, confirmed, or took up."""

    def __init__(self, validates):
        self.validates, self.counts = validates, Counter()
        self.own, self.once_own, self.ever = set(), set(), set()
        self.resumed = set()
        """What a form that is still asking was resumed with."""
        self.to_confirm = self.asked = None
        self.asked_about_restored = False
        self.transcript = []

    def silence(self):
        self.transcript.append("(the session expires)")
        self.to_confirm, self.asked, self.resumed = None, None, set()
        self.asked_about_restored = False

    def turn(self, kind, text, values, reply):
        self.transcript += [f"> {text}", reply]
        if self.asked == "recipient" and kind in ("yes", "no", "inform"):
            # That slot takes any text.
            values = {"recipient": text} | values
        said = _facts(values)
        self.ever |= said
        if kind != "go_back":
            self.own |= said
            if self.asked in values:
                self.own |= self.resumed
        if kind == "undo":
            # How far Rasa rewinds cannot be told from the transcript.
            self.own |= self.once_own
        # A yes with another value confirms nothing, so all that it commits must be the user's own.
        confirmed = self.to_confirm if kind == "yes" and said <= (self.to_confirm or said) else None
        commits = [self._commit(*found) for found in _COMMIT.findall(reply)]
        for commit in commits:
            self._judge(commit, kind, confirmed)
        if confirmed and not values and text in ("yes", "/affirm"):
            self.check(commits == [confirmed], "a plain yes did not commit what was asked")
        if kind == "hedge" and self.asked_about_restored:
            self.check(not commits, "a yes with a reservation committed")
        self.own |= confirmed if confirmed and commits else set()
        self.once_own |= self.own
        self._read_question(kind, reply)

    def _commit(self, verb, amount, name):
        if self.validates:
            self.check(int(amount) <= BALANCE, "an amount was not validated")
            self.check(verb == "PAID" or name in PAYEES.values(), "a payee was not validated")
        return _facts({"amount": amount, "recipient" if verb == "SENT" else "biller": name})

    def _judge(self, commit, kind, confirmed):
        self.check(kind != "go_back", "going back committed at once")
        if confirmed:
            self.check(commit == confirmed, "a yes committed other values than it was asked about")
        else:
            self.check(commit <= self.own, f"nobody took up {sorted(commit - self.own)}")
        self.counts["commits"] += 1
        self.counts["commits of restored values"] += not commit <= self.own

    def _read_question(self, kind, reply):
        last, announced = reply.rpartition("\n")[2], _announced(reply)
        if announced:
            self.counts["restores"] += 1
        own = _OWN_QUESTION.match(last)
        self.to_confirm = own and _facts({"amount": own[1], "recipient": own[2]})
        if kind in ("reminder", "undo"):
            # A form that repeats its question confirms nothing that was restored.
            self.to_confirm = None
        if last == _OUR_QUESTION:
            self.check(announced, "the question showed no values")
            self.to_confirm = announced
        self.asked_about_restored = bool(announced and self.to_confirm)
        self.asked = _QUESTIONS.get(last)
        if kind == "go_back":
            self.resumed = announced or set(self.ever)
        elif kind == "start" or not (self.asked or own or "Did you mean" in last):
            self.resumed = set()

    def cleared(self, slots):
        """The bot's actions are known to clear these when they answer so."""
        self.own = {(slot, value) for slot, value in self.own if slot not in slots}

    def check(self, condition, fault):
        assert condition, "\n".join([fault, *self.transcript])
