"""Like many real bots, this one clears its slots on submit and reads entities in a validator."""

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import AllSlotsReset, SlotSet

from rasa_frames import Frames
from rasa_frames.actions import ActionAskWhichFrame, ActionResumeFrame  # noqa: F401

PAYEES = {"katy": "Katy (savings)", "evan": "Evan (rent)"}
BALANCE = 500


def cleared(*slots):
    return [SlotSet(slot, None) for slot in slots]


def checked_amount(dispatcher, tracker):
    number = next(tracker.get_latest_entity_values("number"), None)
    if number is None or int(number) > BALANCE:
        dispatcher.utter_message(text="I cannot use that amount.")
        return {"amount": None}
    return {"amount": int(number), "cents": 100 * int(number)}


class ValidateTransfer(FormValidationAction):
    def name(self):
        return "validate_transfer_form"

    def validate_recipient(self, value, dispatcher, tracker, domain):
        payee = PAYEES.get(value.lower().split()[0])
        if payee is None:
            dispatcher.utter_message(text="I do not know that payee.")
        return {"recipient": payee}

    def validate_amount(self, value, dispatcher, tracker, domain):
        return checked_amount(dispatcher, tracker)


class ValidateBill(FormValidationAction):
    def name(self):
        return "validate_bill_form"

    def validate_amount(self, value, dispatcher, tracker, domain):
        return checked_amount(dispatcher, tracker)


class Transfer(Action):
    def name(self):
        return "action_transfer"

    def run(self, dispatcher, tracker, domain):
        sent = "SENT {cents} cents to {recipient}".format(**tracker.slots)
        dispatcher.utter_message(text=sent if tracker.get_slot("agreed") else "Not sent.")
        return cleared("recipient", "amount", "cents", "agreed")


class Pay(Action):
    def name(self):
        return "action_pay"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="PAID {cents} cents for {biller}".format(**tracker.slots))
        return cleared("biller", "amount", "cents")


class LookUp(Action):
    def name(self):
        return "action_look_up"

    def run(self, dispatcher, tracker, domain):
        shops = ", ".join(dict.fromkeys(tracker.get_slot("shops")))
        dispatcher.utter_message(text=f"FOUND {shops} in {tracker.get_slot('month')}")
        return cleared("shops", "month")


class Stop(Action):
    def name(self):
        return "action_stop"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_stopped")
        return cleared("recipient", "amount", "cents", "agreed", "biller", "shops", "month")


class Forget(Action):
    def name(self):
        return "action_forget"

    def run(self, dispatcher, tracker, domain):
        frames = Frames.of(tracker)
        if tracker.get_intent_of_latest_message() == "forget_all":
            frames.forget(everything=True)
        else:
            frames.forget(slot="amount")
            frames.forget(slot="cents")
        return frames.events()


class Reset(Action):
    def name(self):
        return "action_reset"

    def run(self, dispatcher, tracker, domain):
        keeps = tracker.get_intent_of_latest_message() == "reset_keeping"
        return [AllSlotsReset(), *(Frames.of(tracker).keep() if keeps else [])]
