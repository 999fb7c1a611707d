"""The README's set-up by hand, on a bot that has stories and no rule for `frame_event`."""

import re

import pytest
from ruamel.yaml import YAML

from tests import agents
from tests.servers import ROOT

BOT = """
config.yml:
  recipe: default.v1
  language: en
  assistant_id: stories
  pipeline: [{name: WhitespaceTokenizer}, {name: KeywordIntentClassifier}]
  policies: [{name: MemoizationPolicy}, {name: RulePolicy}]
domain.yml:
  version: "3.1"
  intents: [inform, go_back, select, compare]
  entities: [city]
  slots:
    dst_city: {type: any, mappings: [{type: from_entity, entity: city}]}
    budget: {type: any, mappings: [{type: custom}]}
  responses:
    utter_city: [{text: "To {dst_city}."}]
    utter_default: [{text: "Sorry?"}]
data/nlu.yml:
  version: "3.1"
  nlu: [{intent: inform, examples: "- to\\n- about\\n"}, {intent: go_back, examples: "- back\\n"}]
data/stories.yml:
  version: "3.1"
  stories:
  - story: two cities
    steps:
    - {intent: inform, entities: [city]}
    - action: utter_city
    - {intent: inform, entities: [city]}
    - action: utter_city
"""


@pytest.mark.parametrize(
    ("event", "reply"), [("as written", "To Oslo."), ("left out", "To Oslo."), ("on", "Sorry?")]
)
def test_stories_go_on_matching(tmp_path, event, reply):
    yaml = YAML(typ="safe")
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text(), re.S)
    component, domain = map(yaml.load, blocks[:2])
    if event == "left out":
        del domain["slots"]["frame_event"]
    elif event == "on":
        del domain["slots"]["frame_event"]["influence_conversation"]
    files = yaml.load(BOT)
    files["config.yml"]["pipeline"] += component
    files["domain.yml"]["slots"] |= domain["slots"]
    (tmp_path / "data").mkdir()
    for name, content in files.items():
        yaml.dump(content, tmp_path / name)
    talk = agents.Talk(agents.load(agents.train(tmp_path)))
    assert talk.say('/inform{"city": "Rome"}', '/inform{"city": "Oslo"}') == reply
