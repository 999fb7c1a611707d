"""An account number is in no frame, so going back must not use the one that is in its slot."""

from tests import agents, servers
from tests.adoption.hotel import Hotel


def test_going_back_asks_for_the_account_again(tmp_path):
    hotel = Hotel(tmp_path)
    hotel.add_slot("iban", "{type: from_entity, entity: iban}")
    hotel.replace("domain.yml", "[city, person]", "[city, person, iban]")
    hotel.replace("domain.yml", "[recipient, gift]", "[recipient, iban, gift]")
    hotel.replace("domain.yml", "responses:\n", "responses:\n  utter_ask_iban: [{text: IBAN}]\n")
    hotel.replace("actions/actions.py", "to {recipient}.", "to {recipient}, {iban}.")
    hotel.init()
    assert "iban" not in hotel.read("config.yml")
    with servers.action_server(tmp_path) as actions:
        talk = agents.Talk(agents.load(agents.train(tmp_path), actions))
        first = talk.say("send a gift to Ada", '/inform{"iban": "DE11"}', "flowers")
        assert first == "Sent flowers to Ada, DE11."
        assert talk.say("send a gift to Bo", '/inform{"iban": "FR22"}') == "Which gift?"
        assert talk.say("go back to Ada").endswith("IBAN")
        assert talk.say('/inform{"iban": "DE33"}') == "Sent flowers to Ada, DE33."
        # Nor one that comes with going back, which nothing would validate or show.
        assert talk.say('/switch_frame{"person": "Ada", "iban": "XX"}').endswith("IBAN")
        assert "DE11" not in str(talk.slots["frames"])
