import pytest

from tests.adoption.hotel import Hotel

BUTTONS = "{text: Which, buttons: [{title: Basic, payload: /a}, {title: Plus, payload: /b}]}"
YES_NO = "{text: Sure, buttons: [{title: Yes, payload: /a}, {title: Stop, payload: /deny}]}"
LIST = r'{text: "Which?\n1. Basic\n2. Plus"}'
CARDS = "{text: Plans, elements: [{title: A}, {title: B}]}"
TEMPLATE = "{custom: {payload: {template_type: generic, elements: [{title: A}]}}}"
NUMBERING = "dispatcher.utter_message('\\n'.join(f'{n + 1}) {x}' for n, x in enumerate(plans)))"


@pytest.fixture
def hotel(tmp_path):
    return Hotel(tmp_path)


def respond(hotel, variant):
    hotel.replace("domain.yml", "responses:\n", f"responses:\n  utter_menu: [{variant}]\n")


def add_intent(hotel, name, *examples):
    hotel.replace("domain.yml", "  - inform\n", f"  - inform\n  - {name}\n")
    lines = "".join(f"      - {example}\n" for example in examples)
    hotel.append("data/nlu.yml", f"  - intent: {name}\n    examples: |\n{lines}")
    steps = f"[{{intent: {name}}}, {{action: utter_menu}}]"
    hotel.append("data/rules.yml", f"  - {{rule: {name}, steps: {steps}}}\n")


def component(hotel):
    return hotel.yaml("config.yml")["pipeline"][-1]


@pytest.mark.parametrize(
    ("variant", "sources", "verdict"),
    [
        (BUTTONS, ["buttons"], "buttons: become offers"),
        (LIST, ["lists"], "lists: become offers"),
        (r'{text: "a) Basic\nb) Plus"}', ["lists"], "lists: become offers"),
        (CARDS, ["carousels"], "carousels: become offers"),
        (TEMPLATE, ["carousels"], "carousels: become offers"),
        (YES_NO, None, "buttons: left alone"),
        (r'{text: "I can:\n- book\n- cancel"}', None, "lists: left alone"),
    ],
)
def test_menus_in_responses(hotel, variant, sources, verdict):
    respond(hotel, variant)
    assert f"{verdict}, since `utter_menu`" in hotel.init().output
    assert component(hotel).get("offers_from") == sources
    assert hotel.init().output == "Nothing to change.\n"


@pytest.mark.parametrize(
    ("line", "sources"),
    [
        ("dispatcher.utter_message('Which?', buttons=plans)", ["buttons"]),
        ("dispatcher.utter_message(elements=cards)", ["carousels"]),
        (NUMBERING, ["lists"]),
        (f"plans = frames.offer(found); {NUMBERING}", None),
        ("dispatcher.utter_message(buttons=[{'payload': '/affirm'}, {'payload': '/deny'}])", None),
        ("dispatcher.utter_message([f'{name}: {x}' for n, x in enumerate(plans)])", None),
    ],
)
def test_menus_in_actions(hotel, line, sources):
    hotel.add_action("action_plans", line)
    hotel.init()
    assert component(hotel).get("offers_from") == sources


def test_the_bots_own_intent_for_picks_stays_its_own(hotel):
    respond(hotel, LIST)
    add_intent(hotel, "choose_plan", "the first one", "number 2")
    add_intent(hotel, "give_guests", "2", "we are 3")
    hotel.init()
    assert component(hotel)["pick_intent"] == "choose_plan"
    domain = hotel.yaml("domain.yml")
    assert "switch_frame" in domain["intents"]
    assert "choose_plan" not in domain["slots"]["gift"]["mappings"][0]["not_intent"]
    assert hotel.run("doctor").output == "No problems found.\n"


def test_without_such_an_intent_none_is_guessed(hotel):
    respond(hotel, LIST)
    assert "pick_intent: not set, since no intent" in hotel.init().output
    assert "pick_intent" not in component(hotel)


def test_a_bot_that_reads_positions_as_an_entity_keeps_its_lists(hotel):
    respond(hotel, LIST)
    add_intent(hotel, "menu_option", "[1](number)", "[2](number)")
    assert "`menu_option` reads picks itself" in hotel.init().output
    assert not component(hotel).keys() & {"offers_from", "pick_intent"}


def test_a_bot_with_menus_and_no_goals_needs_no_intent_or_action(hotel):
    hotel.write("domain.yml", "intents: [affirm, deny]\nresponses:\n  utter_hi: [{text: Hi}]\n")
    for name in ("data/rules.yml", "actions/actions.py"):
        (hotel.folder / name).unlink()
    assert "nothing for a frame to hold" in hotel.run("init", "--yes").output
    respond(hotel, BUTTONS)
    assert "Wrote config.yml, domain.yml.\n" in hotel.init().output
    assert component(hotel)["offers_from"] == ["buttons"]
    assert hotel.run("doctor").output == "No problems found.\n"
    assert hotel.init().output == "Nothing to change.\n"


def test_a_choice_of_no_menus_is_kept(hotel):
    hotel.init()
    respond(hotel, BUTTONS)
    assert "+    offers_from: [buttons]" in hotel.run("init", "--dry-run").output
    hotel.replace("config.yml", "    acts:", "    offers_from: []\n    acts:")
    assert hotel.init().output == "Nothing to change.\n"
