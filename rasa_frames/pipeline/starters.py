"""Which forms the bot's own rules start on which intent, read from its trained RulePolicy."""

import json
from collections import defaultdict

from rasa.core.policies.rule_policy import RULES, RulePolicy
from rasa.engine.graph import GraphSchema
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain


def read_starters(
    schema: GraphSchema, storage: ModelStorage, domain: Domain
) -> dict[str, set[str]]:
    starters = defaultdict(set)
    for node in schema.nodes.values():
        if not (domain.form_names and node.resource and issubclass(node.uses, RulePolicy)):
            continue
        with storage.read_from(node.resource) as folder:
            path = folder / node.uses._metadata_filename()
            rules = json.loads(path.read_bytes())["lookup"].get(RULES, {})
        for key, action in rules.items():
            states = json.loads(key)
            intents = [state["user"].get("intent") for state in states if "user" in state]
            # A rule that returns to the running form starts nothing.
            is_running = states[-1].get("active_loop", {}).get("name") == action
            # Nor is a step reached that follows the action which picks its own successor.
            is_resumed = (
                states[-1].get("prev_action", {}).get("action_name") == "action_resume_frame"
            )
            if action in domain.form_names and intents and not (is_running or is_resumed):
                starters[intents[-1]].add(action)
    return dict(starters)
