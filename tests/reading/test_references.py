"""Each kind of reference, and the frames that it comes to."""

import pytest

from tests.reading.shelf import DESKS, Shelf


def rows(table):
    """Lines of `text | names`."""
    pairs = (line.rpartition("|") for line in table.strip().splitlines())
    return [(text.strip(), names.split()) for text, _, names in pairs]


@pytest.mark.parametrize(
    ("text", "meant"),
    rows("""
    2, no sorry 3 | Cedar
    the one in the middle | Cedar
    none of these beat that Cedar, I want that | Cedar
    the option i want is birch | Birch
    b actually | Birch
    go with the third. fourth!! i meant fourth | Dunmore
    was going to say alder but actually cedar | Cedar
    birch, not cedar | Birch
    not birch the teak one | Cedar
    the oak one but not alder | Dunmore
    anyone but birch | Alder Cedar Dunmore Elmfield
    not the first or the second | Cedar Dunmore Elmfield
    the cheapest one with drawers | Elmfield
    the one with drawers that's not oak or ash | Cedar
    the oak one without drawers | Dunmore
    of the oak ones, the dearer | Dunmore
    the second oak one | Dunmore
    the second cheapest | Elmfield
    less than 90 | Birch
    the one between 150 and 200 | Dunmore
    the 60 euro one | Birch
    the one for around 200 | Cedar
    whichever costs the most | Cedar
    the latter | Elmfield
    the frist one | Alder
    the one in the middle | Cedar
    second from the bottom | Dunmore
    the one before the last | Dunmore
    the one right below birch | Cedar
    the one between alder and cedar | Birch
    4 | Dunmore
    two | Birch
    C | Cedar
    option B | Birch
    the sixth |
    dk-7719 | Cedar
    DK-7718 |
    dunmoor | Dunmore
    elm field | Elmfield
    the Patagonia |
    the prickly one |
    """),
)
def test_a_pick(text, meant):
    assert Shelf().meant(text) == meant


@pytest.mark.parametrize("act", ["request_compare", "select_frames"])
@pytest.mark.parametrize(
    ("text", "meant"),
    rows("""
    2 & 5 | Birch Elmfield
    1, 3 and 4 | Alder Cedar Dunmore
    1 and 2, no sorry 3 | Alder Cedar
    numbers two through four | Birch Cedar Dunmore
    the top 3 | Alder Birch Cedar
    the last two | Dunmore Elmfield
    all but the first | Birch Cedar Dunmore Elmfield
    the two dearest | Cedar Dunmore
    the oak ones | Alder Dunmore
    everything under 100 | Birch Elmfield
    birch and the teak one | Birch Cedar
    """),
)
def test_a_set(text, meant, act):
    reading = Shelf().read(text, act)
    assert Shelf().names(reading, reading.resolution.meant.frames) == meant
    assert reading.resolution.several


@pytest.mark.parametrize(
    ("text", "denied"),
    rows("""
    not the teak one | Cedar
    no oak | Alder Dunmore
    the last two are out | Dunmore Elmfield
    lose the ones over 150 | Cedar Dunmore
    get rid of all of these except alder | Birch Cedar Dunmore Elmfield
    the oak ones look dull, drop both | Alder Dunmore
    keep 1 and 2, drop the rest | Cedar Dunmore Elmfield
    """),
)
def test_a_rejection(text, denied):
    reading = Shelf().read(text, "negate")
    assert Shelf().names(reading, reading.resolution.denied) == denied


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("when is the first train in the morning?", "request"),
        ("its flat 2 on the first floor", "request"),
        ("the last guy we had left a mess", "request"),
        ("is it open on the second Sunday?", "request"),
        ("my order is AB-2", "request"),
        ("we arrive on the 3rd", "inform"),
        ("wait a second, first of all", "thankyou"),
    ],
)
def test_what_is_no_reference_moves_nothing(text, act):
    shelf = Shelf()
    shelf.say("cedar")
    assert shelf.say(text, act).kind == "same"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("we arrive on the 3rd", []),
        ("we will land on the 2nd by the way", []),
        ("i settled on the 2nd", ["Birch"]),
        ("I want info on the 2nd", ["Birch"]),
    ],
)
def test_a_day_is_no_place_though_nlu_hears_a_pick(text, meant):
    assert Shelf().meant(text) == meant


def test_a_bare_comparison_stays_with_those_just_compared():
    shelf = Shelf()
    compared = shelf.say("compare 1 & 3", "request_compare").referenced
    assert len(compared) == 2
    assert shelf.say("which is cheaper", "request_compare").referenced == compared


@pytest.mark.parametrize(
    ("held", "text", "at"),
    [
        (["09:00", "10:30", "14:00"], "the 2pm one", 2),
        (["09:00", "10:30", "14:00"], "the 9 o'clock", 0),
        (["09:00", "10:30", "14:00"], "half ten", 1),
        (["09:00", "10:30", "14:00"], "whatever is after 11", 2),
        (["2027-03-03T09:00:00", "2027-03-03T14:00:00"], "14:00", 1),
        (["4:30pm", "9:10pm"], "The 9:10 is good", 1),
        (["4:30pm", "11:15am"], "the earliest", 1),
        (["2027-03-02", "2027-03-03", "2027-04-09"], "the 3rd", 1),
        (["2027-03-02", "2027-03-03", "2027-04-09"], "the friday one", 2),
        (["£500", "€500"], "500 euros", 1),
        (["Garden Suite", "Garden", "Garden Suite Deluxe"], "Garden", 1),
        (["Garden Suite", "Garden", "Garden Suite Deluxe"], "the garden suite", 0),
        (["iPhone 15 Pro", "iPhone 15"], "iphone 15", 1),
        (["Smoking room", "Non-smoking room"], "non-smoking room", 1),
        (["Level 5", "Level 6", "Level 7"], "7", 2),
        (["Maria Keller", "Jonas Weber"], "Marta", None),
        (["512 GB", "1 TB"], "the 1000gb one", 1),
        (["08:00", "08:20", "11:50"], "twenty past eight", 1),
        (["08:00", "08:20", "11:50"], "ten to twelve suits me", 2),
        (["14:00", "16:40", "18:00"], "whichever is closest to 5 pm", 1),
        (["14:00", "16:40", "18:00"], "around five", 1),
        (["14:00", "16:00", "15:00"], "the second time you mentioned", 1),
        (["09:00", "10:00", "11:00"], "9 is perfect, I'm up at 6 anyway", 0),
        (["Alien", "Aliens"], "aliens", 1),
        (["Grand Hotel", "Park Inn"], "the grand hotel", 0),
        (["£1", "£2.50"], "the one that's a quid", 0),
        (["Mon, Tue", "Thu, Fri"], "the one on fridays", 1),
        (["Basic", "Family Plus - $35"], "famly plus pls", 1),
    ],
)
def test_values(held, text, at):
    assert Shelf([{"value": value} for value in held]).meant(text) == held[at:][: at is not None]


def test_a_figure_that_is_one_offers_hour_and_anothers_place_fits_both():
    shelf = Shelf([{"time": time} for time in ("14:00", "15:00", "16:00")])
    assert shelf.meant("ok 3 is good") == ["15:00", "16:00"]
    assert shelf.meant("3") == ["16:00"]


def test_a_bots_own_word_for_low_is_not_turned_round():
    offers = [{"name": "Far", "mileage": 90000}, {"name": "Near", "mileage": 40000}]
    shelf = Shelf(offers, scales={"mileage": {"low": ["low"], "high": ["high"]}})
    assert shelf.meant("the lowest mileage") == ["Near"]


@pytest.mark.parametrize(
    "text",
    ["is it solid? asking because the birch wobbled", "is cedar solid? my sister sits at birch"],
)
def test_a_reason_or_an_aside_does_not_take_the_question(text):
    shelf = Shelf()
    shelf.say("cedar")
    assert shelf.meant(text, "request") == ["Cedar"]


def test_a_number_that_may_be_a_quantity_is_asked_about():
    shelf = Shelf()
    shelf.say("is cedar solid", "request")
    assert shelf.say("I'll take 2", "select_frames").kind == "ambiguous"


def test_an_unknown_model_of_a_known_brand_is_asked_about():
    shelf = Shelf([{"name": "Sony WH-1000XM5"}, {"name": "Anker Q45"}])
    assert shelf.say("the sony xm4").kind == "ambiguous"


def test_a_position_counts_in_a_search_that_an_unknown_word_links_it_to():
    shelf = Shelf([])
    for city, names in (("Rom", ("Aula", "Bella")), ("Oslo", ("Cato", "Dovre"))):
        shelf.say(f"[{city}](city)", "inform")
        shelf.offer([{"name": name} for name in names])
    assert shelf.meant("das [zweite](mention) von [Rom](city)", mention="2") == ["Bella"]


def test_a_salary_is_a_sum_of_money():
    shelf = Shelf([{"role": "Clerk", "salary": 28500}, {"role": "Cook", "salary": 31000}])
    assert shelf.say("the one advertised at $28,500").kind == "switched"
    assert shelf.store.active.fields["role"] == "Clerk"


def test_among_named_offers_a_day_needs_its_preposition():
    days = {"Alder": "2027-03-09", "Birch": "2027-03-20", "Cedar": "2027-04-02"}
    shelf = Shelf([{"name": name, "start": day} for name, day in days.items()])
    assert (shelf.meant("the 2nd"), shelf.meant("the one on the 2nd")) == (["Birch"], ["Cedar"])


def test_the_last_word_of_a_yes_or_no_question_is_what_is_asked():
    reading = Shelf().read("is the birch oak?", "request")
    assert [str(reference) for reference in reading.resolution.followed] == ["in view, where birch"]


@pytest.mark.parametrize(
    ("text", "meant"),
    rows("""
    remove the birch | Birch
    drop the first and the last, they wobble | Alder Elmfield
    remove the first, not the second | Alder
    get rid of everything except cedar | Alder Birch Dunmore Elmfield
    skip the first, add the second | Birch
    """),
)
def test_an_intent_that_removes_picks_what_is_to_go(text, meant):
    assert Shelf().meant(text, "select_frames") == meant


def test_a_lists_name_is_no_scale():
    offers = [{"name": "Alder", "nights": 3}, {"name": "Birch", "nights": 5}]
    shelf = Shelf(offers, scales={"nights": {"low": ["short"], "high": ["long"]}})
    shelf.store.show(shelf.store.offers, name="shortlist")
    shelf.offer([{"name": "Fir", "nights": 3}, {"name": "Gum", "nights": 4}])
    assert shelf.meant("compare my shortlist", "request_compare") == ["Alder", "Birch"]


def test_small_amounts_keep_their_order():
    assert Shelf([{"fee": 0.004}, {"fee": 0.00002}]).meant("the cheapest") == [0.00002]


def test_a_duckling_interval_is_found_by_its_month_alone():
    shelf = Shelf([])
    for month in (6, 7, 9):
        span = {"from": f"2027-0{month}-01T00:00:00Z", "to": f"2027-{month + 1:02}-01T00:00:00Z"}
        shelf.say("[then](date)", "inform", date=span)
    assert [span["from"][:7] for span in shelf.meant("back to the July search")] == ["2027-07"]


def test_ducklings_ordinal_is_a_position():
    assert Shelf().meant("den [tredje](ordinal)", ordinal=3) == ["Cedar"]


def test_a_position_counts_in_the_list_that_it_names():
    shelf = Shelf(DESKS[:3]).offer(DESKS[3:], page=2, start=4)
    assert shelf.meant("the second one") == shelf.meant("5") == ["Elmfield"]
    assert shelf.meant("the second on the first page") == shelf.meant("number 2") == ["Birch"]
    assert shelf.meant("the last one on the previous page") == ["Cedar"]
    assert shelf.meant("the previous page") == ["Alder", "Birch", "Cedar"]
    shelf.store.show(shelf.store.offers[:2], name="basket")
    shelf.offer([{"name": "Fir"}])
    assert shelf.meant("the last one in my cart") == ["Birch"]


def test_going_back_twice_goes_two_steps():
    shelf = Shelf([])
    for city in ("Oslo", "Rome", "Ghent"):
        shelf.say(f"[{city}](city)", "inform")
    cities = []
    for text in ("undo", "undo again"):
        shelf.say(text)
        cities.append(shelf.store.active.values["city"])
    assert cities == ["Rome", "Oslo"]


def test_the_old_value_of_a_correction_is_not_given():
    shelf = Shelf([])
    shelf.say("[Porto](city)", "inform")
    shelf.say("I meant [Ghent](city), not [Porto](city)", "inform")
    assert shelf.store.active.values == {"city": "Ghent"}


def test_borrowing_leaves_out_what_is_refused():
    shelf = Shelf([])
    shelf.say("[Madrid](city) for [900](budget) in [June](date)", "inform")
    shelf.say("[Oslo](city)", "inform")
    reading = shelf.read("same as the [Madrid](city) trip but not the budget", "inform")
    assert reading.borrowed(0) == {"date": "June"}


def test_a_goals_constraint_is_no_fact_about_an_offer_that_says_otherwise():
    shelf = Shelf([])
    shelf.say("something [brown](color)", "inform")
    shelf.offer([{"name": "Alder", "colors": ["red"]}, {"name": "Birch", "colors": ["brown"]}])
    assert shelf.meant("the brown one", "select_frames") == ["Birch"]


@pytest.mark.parametrize(
    ("text", "reference", "unexplained"),
    [
        ("the cheapest with drawers", "in view, where drawers, by price, lowest", []),
        ("2, no sorry 3", "in view, position 3", []),
        ("add the Alder Aviator", "in view, where Alder", ["Aviator"]),
    ],
)
def test_a_reading_says_what_it_followed(text, reference, unexplained):
    reading = Shelf().read(text)
    assert [str(one) for one in reading.resolution.followed] == [reference]
    assert reading.unexplained_words == unexplained


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("how much is the second?", {"fields": ["price"]}),
        ("does the oak one have drawers?", {"fields": ["specs.drawers"]}),
        ("is it teak?", {"values": {"wood": "teak"}}),
        ("which is cheaper?", {"order": {"field": "price", "end": "low"}}),
    ],
)
def test_a_reading_tells_what_is_asked(text, told):
    assert Shelf().read(text, "request").told([]).items() >= told.items()


class Nearest:
    """An encoder for which the third record is near any words."""

    def __init__(self):
        self.asked = []

    def nearness(self, words, records):
        self.asked.append(words)
        return [float(n == 2) for n in range(len(records))]


@pytest.mark.parametrize(
    ("text", "meant", "asked"),
    [
        ("the prickly one please", ["Cedar"], ["prickly"]),
        ("not the one about a war", ["Alder", "Birch"], ["war"]),
        ("the second one, my knees hurt", ["Birch"], []),
        ("alder, looks sturdy", ["Alder"], []),
    ],
)
def test_the_encoder_is_asked_only_about_what_is_unexplained(text, meant, asked):
    encoder = Nearest()
    assert Shelf(DESKS[:3], encoder=encoder).meant(text) == meant
    assert encoder.asked == asked
