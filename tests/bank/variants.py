"""The bank bot, set up in the other ways that people set up theirs."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from rasa.core.agent import Agent
from rasa_sdk import Action
from rasa_sdk.events import FollowupAction
from ruamel.yaml import YAML

from rasa_frames import Frames
from rasa_frames.actions import (
    ActionAskWhichFrame,
    ActionGuardForms,
    ActionResumeFrame,
    ActionSessionStart,
)
from tests import agents
from tests.bank.bot import actions as bank

BOT = Path(__file__).with_name("bot")
SMALL = 50
"""With dynamic required slots, a transfer below this needs no confirmation."""
SHOW_SLOTS = "Back to recipient: {recipient}, biller: {biller}, amount: {amount}."


def standard(config, domain, rules):
    pass


def conditioned(config, domain, rules):
    """Also a subclass of another name, our session start, one-stage fallback and no `intents`."""
    forms = [{"active_loop": form} for form in ("transfer_form", "bill_form")]
    domain["slots"]["amount"]["mappings"][0]["conditions"] = forms
    domain["actions"].remove("action_resume_frame")
    domain["actions"] += ["action_take_up", "action_session_start"]
    rules["go back"][1:] = [{"action": "action_take_up"}]
    rules["unclear"][1:] = [{"action": "action_default_fallback"}]
    for task in config["tasks"].values():
        del task["intents"]


def no_resuming(config, domain, rules):
    domain["actions"].remove("action_resume_frame")
    domain["responses"]["utter_back_to"] = [{"text": SHOW_SLOTS}]
    rules["go back"][1:] = [{"action": "utter_back_to"}]


def plain_slots(config, domain, rules):
    no_resuming(config, domain, rules)
    del config["tasks"]
    config["slots"] = ["recipient", "biller", "amount", "cents"]


def no_validators(config, domain, rules):
    """Also a confirmation slot that any yes fills."""
    domain["actions"] = [name for name in domain["actions"] if not name.startswith("validate_")]
    for mapping in domain["slots"]["agreed"]["mappings"]:
        del mapping["conditions"]


def back_starts_the_form(config, domain, rules):
    rules["go back"][1:] = [{"action": "bill_form"}, {"active_loop": "bill_form"}]


def guarded(config, domain, rules):
    forms = [{"active_loop": form} for form in ("transfer_form", "bill_form")]
    guard = {"type": "custom", "action": "action_guard_forms", "conditions": forms}
    domain["slots"]["frames"]["mappings"] = [guard]
    domain["actions"].append("action_guard_forms")


SETUPS = {
    setup.__name__: setup
    for setup in (
        standard,
        conditioned,
        no_resuming,
        plain_slots,
        no_validators,
        back_starts_the_form,
        guarded,
    )
}


@dataclass(frozen=True)
class Habits:
    """What differs in the action server alone."""

    clears: bool = True
    """Whether submitting clears the slots."""
    dynamic: bool = False
    """Whether `required_slots` drops the confirmation of a small transfer."""
    reads_entities: bool = False
    """Whether the validator takes the amount from the latest message, and not from the slot."""


class Bank:
    """One trained set-up."""

    def __init__(self, setup, folder):
        bot = Path(shutil.copytree(BOT, folder / "bot"))
        yaml = YAML()
        yaml.preserve_quotes = True
        names = ("config.yml", "domain.yml", "data/rules.yml", "data/frames_rules.yml")
        config, domain, *rules = files = [yaml.load(bot / name) for name in names]
        domain["intents"].append("repeat")
        domain["actions"].append("action_repeat")
        steps = [{"intent": "repeat"}, {"action": "action_repeat"}]
        rules[0]["rules"].append({"rule": "repeat", "steps": steps})
        by_name = {rule["rule"]: rule["steps"] for file in rules for rule in file["rules"]}
        SETUPS[setup](config["pipeline"][-1], domain, by_name)
        for name, content in zip(names, files, strict=True):
            yaml.dump(content, bot / name)
        self.setup, self.actions = setup, agents.LocalActions()
        self.agent = Agent.load(agents.train(bot), action_endpoint=self.actions)

    def talk(self, *, selective_domain=False, **habits):
        self.actions.kwargs["enable_selective_domain"] = selective_domain
        self.actions.serve(_actions(Habits(**habits)))
        return agents.Talk(self.agent)


def _actions(habits):
    def is_small(tracker):
        return habits.dynamic and int(tracker.get_slot("amount") or SMALL) < SMALL

    class Amounts:
        def validate_amount(self, value, dispatcher, tracker, domain):
            if habits.reads_entities:
                return bank.checked_amount(dispatcher, tracker)
            if value is None or int(value) > bank.BALANCE:
                dispatcher.utter_message(text="I cannot use that amount.")
                return {"amount": None}
            return {"amount": int(value), "cents": 100 * int(value)}

    class ValidateBill(Amounts, bank.ValidateBill):
        pass

    class ValidateTransfer(Amounts, bank.ValidateTransfer):
        async def required_slots(self, domain_slots, dispatcher, tracker, domain):
            return [slot for slot in domain_slots if slot != "agreed" or not is_small(tracker)]

    class Transfer(bank.Transfer):
        def run(self, dispatcher, tracker, domain):
            agreed = tracker.get_slot("agreed")
            sends = agreed or agreed is None and is_small(tracker)
            sent = "SENT {amount} to {recipient}".format(**tracker.slots)
            dispatcher.utter_message(text=sent if sends else "Not sent.")
            return bank.cleared("agreed", *("recipient", "amount", "cents") * habits.clears)

    class Pay(bank.Pay):
        def run(self, dispatcher, tracker, domain):
            dispatcher.utter_message(text="PAID {amount} for {biller}".format(**tracker.slots))
            return bank.cleared(*("biller", "amount", "cents") * habits.clears)

    ready_made = (ActionAskWhichFrame, ActionGuardForms, ActionResumeFrame, ActionSessionStart)
    own = (TakeUp, Repeat, ValidateBill, ValidateTransfer, Transfer, Pay, bank.LookUp, bank.Stop)
    return [action() for action in (*ready_made, *own)]


class TakeUp(ActionResumeFrame):
    def name(self):
        return "action_take_up"


class Repeat(Action):
    """Goes back to the first goal with `Frames.switch`. The payload says what follows."""

    def name(self):
        return "action_repeat"

    def run(self, dispatcher, tracker, domain):
        frames = Frames.of(tracker)
        values = frames.switch(frames.goals[0]).values
        shown = ", ".join(f"{slot}: {value}" for slot, value in values.items())
        dispatcher.utter_message(text=f"Back to {shown}.")
        following = {"/repeat{}": "action_resume_frame", '/repeat{"then": "pay"}': "bill_form"}
        action = following.get(tracker.latest_message["text"])
        return [*frames.events(), *([FollowupAction(action)] if action else [])]
