import re

from ruamel.yaml import YAML

from tests.desk import Desk, domain_dict
from tests.servers import ROOT

README = (ROOT / "README.md").read_text()


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.S)


def test_the_readmes_config_domain_and_action_work_together():
    [config], own = map(YAML(typ="safe").load, blocks("yaml"))
    city = {"type": "text", "mappings": [{"type": "from_entity", "entity": "city"}]}
    desk = Desk(domain_dict(dst_city=city, **own["slots"]), **config)
    defined = {}
    exec(blocks("python")[0], defined)
    desk.say("to [Rome](city)")
    assert len(desk.run(defined["ActionHotels"]())) == 2
    desk.say("the cheaper one", "select")
    assert desk.run(defined["ActionHotels"]())[0]["text"] == "Astra in Rome"


def test_links_between_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*\.\w+)?(?:#([\w-]+))?\)", page.read_text()
        ):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text().lower(), re.M)
                assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], (
                    page.name,
                    anchor,
                )
