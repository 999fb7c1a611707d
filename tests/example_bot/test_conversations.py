"""The trained bot and its action server, over REST."""

import re

import pytest

ROME = "a week in Rome for two, up to 2500"


def listed(reply):
    """The hotels of a numbered list."""
    return re.findall(r"^\d\. (\w+ \w+), \d stars", reply, re.MULTILINE)


def wishes(chat):
    slots = chat.slots
    return slots["dst_city"], slots["n_adults"], slots["budget"]


def booked(chat):
    return [offer.values["hotel"] for offer in chat.frames.offers if "booking" in offer.values]


@pytest.fixture
def rome(chat):
    hotels = listed(chat.say(ROME))
    assert len(hotels) == 3
    return hotels


def test_goes_back_to_an_earlier_search_and_books_from_it(chat, rome):
    oslo = listed(chat.say("what about Oslo?"))
    assert len(oslo) == 3 and not set(oslo) & set(rome)
    assert wishes(chat) == ("Oslo", 2, 2500)
    assert chat.slots["frame_event"] == "created"

    reply = chat.say("go back to Rome")
    assert reply.startswith("Back to Rome") and listed(reply) == rome
    assert wishes(chat) == ("Rome", 2, 2500)
    assert chat.slots["frame_event"] == "switched"
    assert len(chat.frames.offers) == 6

    assert chat.say("tell me about the second one").startswith(f"{rome[1]} is a ")
    assert chat.frames.active.values["hotel"] == rome[1]

    assert chat.say("book it").startswith(f"Shall I book {rome[1]} in Rome")
    assert booked(chat) == []
    assert chat.say("yes").startswith(f"Booked: {rome[1]} in Rome")
    assert booked(chat) == [rome[1]]
    assert "already booked" in chat.say("book it")


def test_reads_lower_case_and_typos(chat):
    assert len(listed(chat.say("lookin for 10 days in barcelna for 3 ppl, max 4k"))) == 3
    assert wishes(chat) == ("Barcelona", 3, 4000)
    chat.say("how abuot prague")
    assert chat.say("go bakc to barcelona").startswith("Back to Barcelona")
    assert wishes(chat) == ("Barcelona", 3, 4000)


def test_the_form_asks_for_what_is_missing_and_takes_what_it_did_not_ask_for(chat):
    assert chat.say("I'd like a holiday") == "Where would you like to go?"
    assert chat.say("Madrid") == "How many of you are travelling?"
    assert chat.say("my budget is 3000") == "How many of you are travelling?"
    assert len(listed(chat.say("4"))) == 3
    assert wishes(chat) == ("Madrid", 4, 3000)
    assert len(chat.frames.goals) == 1


def test_goes_back_from_a_form_that_is_half_filled(chat, rome):
    chat.say("start over")
    assert chat.say("Tokyo") == "How many of you are travelling?"
    assert listed(chat.say("go back to Rome")) == rome
    assert wishes(chat) == ("Rome", 2, 2500)


def test_goes_back_with_a_change(chat, rome):
    chat.say("what about Oslo, up to 4000?")
    assert chat.say("back to Rome but for three").startswith("Rome for 3")
    assert wishes(chat) == ("Rome", 3, 2500)
    assert chat.frames.active.parent == chat.frames.goals[0].id


def test_borrows_from_an_earlier_search(chat, rome):
    chat.say("what about Oslo, up to 4000?")
    assert len(listed(chat.say("same budget as the Rome trip but to Lisbon"))) == 3
    assert wishes(chat) == ("Lisbon", 2, 2500)


def test_answers_questions_on_one_package_or_on_all(chat, rome):
    assert [line.split(" has ")[0] for line in chat.say("do they have wifi?").splitlines()] == rome
    cheapest = min(chat.frames.offers, key=lambda offer: offer.values["price"]).values
    reply = chat.say("does the cheapest one have a pool?")
    assert reply == f"{cheapest['hotel']} has {'a' if cheapest['pool'] else 'no'} pool."
    assert f"€{cheapest['price']}" in chat.say("how much is it?")


def test_asks_which_one_when_the_place_is_not_in_the_list(chat, rome):
    assert chat.say("tell me about the fifth one") == "Which one do you mean?"
    assert chat.say("the last one").startswith(f"{rome[2]} is a ")


def test_compares_across_searches_without_touching_the_slots(chat, rome):
    oslo = listed(chat.say("what about Oslo?"))
    lines = chat.say(f"compare {rome[0]} and {oslo[2]}").splitlines()
    assert [line for line in lines if not line.startswith(" ")] == [rome[0], oslo[2]]
    assert wishes(chat) == ("Oslo", 2, 2500)


def test_remembers_what_was_turned_down(chat, rome):
    assert f"That leaves {rome[1]} and {rome[2]}" in chat.say("I don't like the first one")
    chat.say("what about Oslo?")
    recap = chat.say("what have we looked at?")
    assert f"{rome[0]} (turned down); {rome[1]};" in recap
    assert re.search(r"^2\. Oslo for 2.* \(current\)$", recap, re.MULTILINE)


def test_more_options_are_new_and_are_counted_afresh(chat, rome):
    more = listed(chat.say("what else have you got?"))
    assert len(more) == 3 and not set(more) & set(rome)
    assert chat.say("the first one").startswith(more[0])


def test_finds_something_cheaper(chat, rome):
    lowest = min(offer.values["price"] for offer in chat.frames.offers)
    assert listed(chat.say("anything cheaper?"))
    assert max(offer.values["price"] for offer in chat.frames.shown) < lowest


def test_asks_which_one_and_goes_on_with_the_booking(chat, rome):
    assert chat.say("book it") == "Which one do you mean?"
    assert [button["title"] for button in chat.buttons] == rome
    assert chat.say(chat.buttons[2]["payload"]).startswith(f"Shall I book {rome[2]}")


@pytest.mark.parametrize(
    "answers",
    [["no"], ["don't book it"], ["no", "yes"], ["is there a pool?", "yes"], ["yes, the third one"]],
    ids=", ".join,
)
def test_books_only_on_a_yes_to_its_question(chat, rome, answers):
    assert chat.say("book the first one").startswith(f"Shall I book {rome[0]}")
    for answer in answers:
        assert chat.say(answer)
    assert booked(chat) == []


def test_says_why_nothing_matches_and_drops_the_budget(chat):
    reply = chat.say("Tokyo for 4 people, up to 900")
    assert reply.startswith("I have nothing for Tokyo") and "Prices start at €" in reply
    assert len(listed(chat.say("drop the budget"))) == 3
    assert wishes(chat) == ("Tokyo", 4, None)
    assert [goal.values.get("budget") for goal in chat.frames.goals] == [900, None]


def test_an_unknown_city_leaves_no_frame(chat, rome):
    reply = chat.say("I want to go to Narnia")
    assert reply.count('I have no trips to "Narnia"') == 1
    assert reply.endswith("Where would you like to go?")
    assert len(listed(chat.say("Vienna"))) == 3
    assert [goal.values["dst_city"] for goal in chat.frames.goals] == ["Rome", "Vienna"]


def test_goes_back_after_an_unknown_city(chat, rome):
    chat.say("I want to go to Narnia")
    assert listed(chat.say("go back to Rome")) == rome


def test_an_unknown_airport_is_left_out_or_keeps_the_one_before(chat, rome):
    assert listed(chat.say("leaving from Leeds")) == rome
    assert "or_city" not in chat.frames.active.values
    chat.say("from London")
    assert 'I have no flights from "Leeds"' in chat.say("leaving from Leeds")
    assert chat.slots["or_city"] == "London"
    assert len(chat.frames.goals) == 1


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("what's the weather in Paris?", "I only know holiday packages"),
        ("/nlu_fallback", "I didn't understand"),
        ("wait a second", "No hurry"),
    ],
)
def test_other_talk_gets_a_reply_and_changes_nothing(chat, rome, text, reply):
    assert reply in chat.say(text)
    assert wishes(chat) == ("Rome", 2, 2500)
    assert chat.frames.active == chat.frames.goals[0]


def test_a_new_session_keeps_the_frames(chat, rome):
    chat.say("what about Oslo?")
    chat.say("/session_start")
    assert listed(chat.say("go back to Rome")) == rome


def test_rasa_finds_no_fault_in_the_training_data(training_output):
    assert "Misaligned entity" not in training_output
    assert "data/frames" not in training_output


def test_keeps_a_shortlist_across_searches(chat, rome):
    assert "is empty" in chat.say("show my shortlist")
    first, second, _ = chat.frames.shown
    assert listed(chat.say(chat.frames.payload(first, "keep"))) == rome[:1]
    oslo = listed(chat.say("what about Oslo?"))
    assert listed(chat.say(chat.frames.payload(chat.frames.shown[2], "keep"))) == [rome[0], oslo[2]]
    assert chat.say(chat.frames.payload(second, "drop")) == f"Not on your shortlist: {rome[1]}."
    assert listed(chat.say(chat.frames.payload(first, "drop"))) == oslo[2:]
    assert listed(chat.say("what's on my shortlist?")) == oslo[2:]


def test_keeps_compares_and_drops_several_by_their_words(chat, rome):
    assert listed(chat.say("keep the first two")) == rome[:2]
    cheaper = min(chat.frames.shown, key=lambda offer: offer.values["price"]).values["hotel"]
    assert listed(chat.say("drop the dearer one")) == [cheaper]
    oslo = listed(chat.say("what about Oslo?"))
    chat.say("keep the last one")
    chat.say("go back to Rome")
    lines = chat.say("compare my shortlist").splitlines()
    assert [line for line in lines if not line.startswith(" ")] == [cheaper, oslo[2]]


@pytest.mark.parametrize(
    ("texts", "start"),
    [(["2"], "{} is a "), (["book it", "two"], "Shall I book {} ")],
)
def test_a_bare_number_picks_and_leaves_the_party_alone(chat, texts, start):
    hotels = listed(chat.say("a week in Rome for four, up to 5000"))
    replies = [chat.say(text) for text in texts]
    assert replies[-1].startswith(start.format(hotels[1]))
    assert wishes(chat) == ("Rome", 4, 5000)
