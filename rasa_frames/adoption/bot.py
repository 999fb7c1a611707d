"""A bot's files, as they stand after the edits so far."""

import copy
import os
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from rasa.shared.core.domain import ALL_DOMAIN_KEYS, Domain

from rasa_frames.adoption.action_code import ActionCode
from rasa_frames.adoption.examples import Example, read_examples
from rasa_frames.adoption.stories import Story, read_stories
from rasa_frames.adoption.text_file import BotError, TextFile
from rasa_frames.adoption.validation import check_domain, check_stories
from rasa_frames.adoption.yaml_file import Keys, YamlFile, as_list
from rasa_frames.pipeline.slot import FrameStoreSlot

COMPONENT = "rasa_frames.FrameTracker"


@dataclass(frozen=True)
class Layout:
    """Where the bot's parts are, from its folder. None stands for the usual places."""

    config: str | None = None
    domain: str | None = None
    data: str | None = None
    actions: str | None = None
    endpoints: str | None = None


class Bot:
    def __init__(self, folder: Path, layout: Layout | None = None) -> None:
        layout = layout or Layout()
        self.folder, self.newline = folder, "\n"
        self._files: dict[Path, TextFile] = {}
        self.config = self.yaml(self._locate("config", layout, "config.yml", "config.yaml"))
        self.newline = self.config.newline
        self.domain_path = self._locate("domain", layout, "domain.yml", "domain.yaml", "domain")
        self.data_path = self._locate("data", layout, "data", needed=False)
        self.actions_path = self._locate("actions", layout, "actions", "actions.py", needed=False)
        self.endpoints = self.yaml(
            self._locate("endpoints", layout, "endpoints.yml", "endpoints.yaml", needed=False)
        )
        self.domain_files = [
            file
            for file in map(self.yaml, files_under(self.domain_path, ".yml", ".yaml"))
            if any(key in _mapping(file) for key in ALL_DOMAIN_KEYS)
        ]
        self.data_files = list(map(self.yaml, files_under(self.data_path, ".yml", ".yaml")))
        self.code_files = list(map(self.python, files_under(self.actions_path, ".py")))
        self._check()

    def yaml(self, path: Path) -> YamlFile:
        file = self._open(path, YamlFile)
        assert isinstance(file, YamlFile)
        return file

    def python(self, path: Path) -> TextFile:
        return self._open(path, TextFile)

    @property
    def changed(self) -> list[TextFile]:
        return [file for file in self._files.values() if file.is_changed]

    @property
    def pipeline(self) -> list[dict[str, Any]]:
        return self.config.get("pipeline") or []

    @property
    def component_keys(self) -> Keys | None:
        names = [entry["name"] for entry in self.pipeline]
        return ("pipeline", names.index(COMPONENT)) if COMPONENT in names else None

    @property
    def has_rule_policy(self) -> bool:
        """Without `policies`, Rasa uses its defaults, which have one."""
        policies = self.config.get("policies")
        return policies is None or any(p["name"].endswith("RulePolicy") for p in policies)

    @property
    def language(self) -> str:
        return str(self.config.get("language") or "en")

    @property
    def has_pretrained_extractor(self) -> bool:
        """Whether entities may come that no example marks up: from Duckling, spaCy or own code."""
        own = (entry["name"] for entry in self.pipeline if entry["name"] != COMPONENT)
        return any(re.search(r"Duckling|SpacyEntity|\.", name) for name in own)

    @property
    def patterns(self) -> set[str]:
        """The names of regexes and lookup tables."""
        entries = (e for file in self.data_files for e in as_list(file.get("nlu")))
        return {str(e.get("regex") or e.get("lookup")) for e in entries if isinstance(e, dict)}

    @property
    def responses(self) -> dict[str, list[dict[str, Any]]]:
        found = (file.get("responses") for file in (*self.domain_files, *self.data_files))
        return {
            str(name): [variant for variant in as_list(variants) if isinstance(variant, dict)]
            for responses in found
            if isinstance(responses, dict)
            for name, variants in responses.items()
        }

    @property
    def buttons(self) -> list[dict[str, Any]]:
        variants = (variant for variants in self.responses.values() for variant in variants)
        return [b for v in variants for b in as_list(v.get("buttons")) if isinstance(b, dict)]

    def questions(self, slot: str) -> list[str]:
        """The texts with which forms ask for a slot."""
        responses = self.responses
        own = (f"utter_ask_{slot}", *(f"utter_ask_{form}_{slot}" for form in self.forms))
        return [str(v["text"]) for name in own for v in responses.get(name, []) if "text" in v]

    @property
    def slots(self) -> dict[str, dict[str, Any]]:
        return {k: v for file in self.domain_files for k, v in (file.get("slots") or {}).items()}

    @property
    def forms(self) -> dict[str, dict[str, Any]]:
        files = self.domain_files
        return {k: v or {} for file in files for k, v in (file.get("forms") or {}).items()}

    def declared(self, section: str) -> list[str]:
        """The domain's intents, entities, actions or responses."""
        entries = (entry for file in self.domain_files for entry in file.get(section) or [])
        return [str(next(iter(entry)) if isinstance(entry, dict) else entry) for entry in entries]

    def home(self, section: str, name: str) -> YamlFile:
        """The domain file that defines a slot or a form."""
        files = self.domain_files
        return next((file for file in files if name in (file.get(section) or {})), files[0])

    def mappings(self, slot: str) -> list[dict[str, Any]]:
        return as_list(self.slots.get(slot, {}).get("mappings"))

    def has_mapping(self, slot: str, kind: str) -> bool:
        return any(mapping.get("type") == kind for mapping in self.mappings(slot))

    def required(self, form: str | None) -> list[str]:
        required = self.forms.get(form or "", {}).get("required_slots") or []
        return [slot for slot in required if slot in self.slots]

    @property
    def carries_slots_over(self) -> bool:
        return self._session("carry_over_slots_to_new_session") is not False

    @property
    def sessions_expire(self) -> bool:
        return self._session("session_expiration_time") != 0

    @property
    def stories(self) -> list[Story]:
        return read_stories(self.data_files)

    def submit_actions(self, form: str) -> list[str]:
        forms = self.forms
        return list(dict.fromkeys(a for story in self.stories for a in story.submits(form, forms)))

    def examples(self) -> Iterator[Example]:
        return read_examples(self.data_files)

    @cached_property
    def code(self) -> ActionCode:
        return ActionCode(self.code_files)

    def reread_code(self) -> None:
        self.code = ActionCode(self.code_files)

    def domain(self) -> Domain:
        """As Rasa reads it. Raises RasaException if Rasa would."""
        merged: dict[str, Any] = {}
        for file in self.domain_files:
            data = {key: value for key, value in file.data.items() if value is not None}
            merged = Domain.merge_domain_dicts(copy.deepcopy(data), merged)
        merged.pop("duplicates", None)
        for name, slot in merged.get("slots", {}).items():
            # Rasa would import the bot's own slot classes.
            if (
                re.fullmatch(r"\w+(\.\w+)+", slot["type"])
                and slot["type"] != FrameStoreSlot.type_name
            ):
                merged["slots"][name] = {"type": "any", "mappings": slot["mappings"]}
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return Domain.from_dict(merged)

    def _session(self, key: str) -> Any:
        values = (file.get("session_config", key) for file in self.domain_files)
        return next((value for value in values if value is not None), None)

    def _open(self, path: Path, kind: type[TextFile]) -> TextFile:
        if (real := path.resolve()) not in self._files:
            name = Path(os.path.relpath(path, self.folder)).as_posix()
            self._files[real] = kind(path, name, self.newline)
        return self._files[real]

    def _locate(self, part: str, layout: Layout, *usual: str, needed: bool = True) -> Path:
        given = getattr(layout, part)
        paths = [self.folder / name for name in ([given] if given else usual)]
        found = next((path for path in paths if path.exists()), None)
        if found is None and (needed or given):
            raise BotError(
                f"There is no {paths[0]}. Run this in a bot's folder, or give its place "
                f"with --{part}."
            )
        return found or paths[0]

    def _check(self) -> None:
        config = _mapping(self.config)
        if config.get("recipe") not in (None, "default.v1"):
            raise BotError(f"{self.config.place('recipe')}: only the recipe default.v1 is known.")
        for key in ("pipeline", "policies"):
            entries = config.get(key) or []
            if not isinstance(entries, list) or not all(
                isinstance(entry, dict) and isinstance(entry.get("name"), str) for entry in entries
            ):
                raise BotError(
                    f"{self.config.place(key)}: `{key}` must be a list of `- name: ...`."
                )
        _mapping(self.endpoints)
        if not self.domain_files:
            raise BotError(f"{self.domain_path} holds no domain: no intents, slots or forms.")
        for file in self.domain_files:
            check_domain(file)
        for file in self.data_files:
            check_stories(file)


def _mapping(file: YamlFile) -> dict[str, Any]:
    if not isinstance(file.data, dict):
        raise BotError(f"{file.name} must hold `key: value` entries.")
    return file.data


def files_under(path: Path, *suffixes: str) -> list[Path]:
    if not path.is_dir():
        return [path] if path.exists() else []
    walk = os.walk(path, followlinks=True)
    found = (Path(root, name) for root, _, names in walk for name in names)
    return sorted(
        file
        for file in found
        if file.suffix in suffixes
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
        and "site-packages" not in file.relative_to(path).parts
    )
