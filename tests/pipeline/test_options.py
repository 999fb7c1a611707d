import pytest
from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException

from rasa_frames.pipeline.domain_checks import settings_for
from rasa_frames.pipeline.options import VALID_FORMS, OptionError, read_options
from tests.desk import SLOTS, domain_dict


@pytest.mark.parametrize(
    ("config", "named", "shown"),
    [
        ({"scale": {}}, "`scale`. Did you mean `scales`", "scales"),
        ({"acts": {"go_back": "switch"}}, "unknown act `switch`", "acts"),
        ({"acts": ["inform"]}, "`acts` must be a mapping", "acts"),
        ({"slots": "city"}, "`slots` must be a list", "slots"),
        ({"slots": []}, "`slots` is empty", "slots"),
        ({"slots": ["frames"]}, "`frames` must not be stored", "slots"),
        ({"confirm": ["city"]}, "`city` must not be stored", "slots"),
        ({"tasks": {"a": {"slots": SLOTS}}}, "either `slots` or", "slots"),
        ({"slots": None, "tasks": {"a": {"slot": SLOTS}}}, "unknown key `slot`", "tasks"),
        ({"scales": {"price": {"lo": ["cheap"]}}}, "unknown key `lo`", "scales"),
        ({"scales": {"price": {"low": "cheap"}}}, "`low` must be a list", "scales"),
        ({"threshold": 50}, "`threshold` is `50`", "threshold"),
        ({"tracker": "neural"}, "`neural`", "tracker"),
        ({"tracker": "paper"}, "ships no weights", "conversations"),
        ({"limits": {"frames": 0}}, "`limits.frames` is `0`", "limits"),
    ],
)
def test_a_bad_option_is_named_beside_its_valid_form(config, named, shown):
    with pytest.raises(OptionError) as error:
        read_options({"slots": SLOTS, **config})
    assert named in str(error.value) and VALID_FORMS[shown] in str(error.value)


@pytest.mark.parametrize(
    ("slots", "named", "shown"),
    [
        ({"budget": None}, "no slot `budget`", "slots: ["),
        ({"frames": None}, "no slot `frames`", "type: rasa_frames.FrameStoreSlot"),
        ({"frames": {"type": "any", "mappings": []}}, "has the type `any`", "FrameStoreSlot"),
        ({"frame_event": None}, "no slot `frame_event`", "type: categorical"),
        (
            {"frame_event": {"type": "categorical", "values": ["created"], "mappings": []}},
            "`switched`",
            "values: [",
        ),
        ({"memory": {"type": "rasa_frames.FrameStoreSlot", "mappings": []}}, "`memory`", "frames:"),
    ],
)
def test_a_domain_that_cannot_work_is_refused(slots, named, shown):
    with pytest.raises(RasaException) as error:
        settings_for(read_options({"slots": SLOTS}), Domain.from_dict(domain_dict(**slots)))
    assert named in str(error.value) and shown in str(error.value)


def test_a_confirmation_slot_is_never_tracked_even_if_listed():
    confirm = {
        "type": "any",
        "mappings": [{"type": "from_intent", "intent": "affirm", "value": "yes"}],
    }
    domain = domain_dict(confirmed=confirm) | {
        "forms": {"f": {"required_slots": ["city", "confirmed"]}}
    }
    [task] = settings_for(
        read_options({"slots": ["city", "confirmed"]}), Domain.from_dict(domain)
    ).tasks
    assert (task.slots, task.confirm) == (("city",), ("confirmed",))
