"""Plays a simulated user against a simulated bot."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from rasa_frames.dialogues.simulator import doubtful_scenes as doubtful
from rasa_frames.dialogues.simulator import goal_scenes as goals
from rasa_frames.dialogues.simulator import offer_scenes as offers
from rasa_frames.dialogues.simulator import set_scenes as sets
from rasa_frames.dialogues.simulator import sloppy_scenes as sloppy
from rasa_frames.dialogues.simulator.labelling import Performance, perform
from rasa_frames.dialogues.simulator.stage import Scene, Stage
from rasa_frames.dialogues.simulator.worlds import Style, World
from rasa_frames.memory.frame import Frame, FrameEvent
from rasa_frames.memory.history import OLDEST_LIST
from rasa_frames.memory.settings import Settings, Task
from rasa_frames.memory.store import FrameStore
from rasa_frames.tracking import changes
from rasa_frames.tracking.context import make_turn
from rasa_frames.tracking.tracker import Example, Lesson

DIALOGUES_PER_WORLD = 5
_STYLES: dict[Style, float] = {"bot": 0.54, "foreign": 0.08, "annotated": 0.38}
_SCENES: list[tuple[Callable[[Stage], Scene | None], float, float]] = [
    (goals.fill, 1.5, 2.5),
    (goals.repeat, 0.4, 1),
    (goals.correct_count, 0, 6),
    (goals.change, 2.8, 4),
    (goals.go_back, 3.5, 0.8),
    (goals.step_back, 1.2, 0.05),
    (goals.borrow, 1.2, 0.15),
    (offers.pick, 4.5, 3.6),
    (offers.pick_listed_goal, 6, 0),
    (offers.ask, 8, 1.8),
    (offers.follow_up, 3, 3),
    (offers.ask_about_them, 0.6, 0),
    (offers.switch_vaguely, 0, 0.3),
    (offers.accept, 1.2, 2.5),
    (offers.take_it, 4, 0),
    (offers.ask_aside, 1.3, 0),
    (offers.say_yes, 0.7, 0.8),
    (offers.reject, 2.8, 0.8),
    (offers.compare, 2.4, 0.8),
    (offers.compare_further, 8, 0),
    (offers.ask_for_more, 0.5, 0.6),
    (offers.chat, 0.8, 1),
    (sloppy.bare_place, 1, 0),
    (sloppy.retract, 1.2, 0.1),
    (sloppy.mean_another, 1.5, 0),
    (sloppy.exclude, 1.2, 0),
    (sloppy.name_a_trait, 2.5, 0),
    (sloppy.idle, 1, 0),
    (doubtful.name_a_stranger, 2, 0),
    (doubtful.describe_by_meaning, 5.5, 0),
    (doubtful.ask_about_a_subject, 1.5, 0),
    (doubtful.quote_the_prose, 1.5, 0),
    (sets.several, 5, 0),
    (sets.add_one, 2, 0),
    (sets.vary, 10, 0),
]
"""Each scene, with its weight for a bot's users and for annotated ones."""


def simulate(dialogues: int, seed: int) -> Iterator[Lesson]:
    """The same seed gives the same turns."""
    random = Random(seed)
    for number in range(dialogues):
        if number % DIALOGUES_PER_WORLD == 0:
            world = _new_world(random)
        yield from _Dialogue(world).play()


def _new_world(random: Random) -> World:
    world = World(random, random.choices(list(_STYLES), list(_STYLES.values()))[0])
    return _new_world(random) if world.has_clash else world


class _Dialogue:
    def __init__(self, world: World) -> None:
        self.world, self.random = world, world.random
        self.annotated = world.style == "annotated"
        groups = world.tasks.items() if world.tasks else [(None, world.slots)]
        tasks = tuple(
            Task(name, (*(s.name for s in slots), world.purpose[0])) for name, slots in groups
        )
        self.store = FrameStore(settings=Settings(tasks))
        self.shown_age, self.answering = OLDEST_LIST, False

    def play(self) -> Iterator[Lesson]:
        for _ in range(self.random.choice((6, 9, 12, 12, 16, 24))):
            performance = self._perform()
            turn, decision = performance.turn, performance.decision
            values = {p.slot: p.meant for p in performance.pieces if p.sets and p.slot}
            event = changes.apply(self.store, turn, decision, values)
            borrows = decision.move == "go" and bool(decision.about)
            is_new = borrows or bool(event.given) and self.store.active.id != event.base
            lexicon = self.world.lexicon
            lexicon = (
                lexicon.hearing(performance.stage.encoder) if self.world.has_encoder else lexicon
            )
            yield Lesson(Example(turn, performance.answer(is_new)), lexicon)
            if performance.scene.undoes and decision.move == "go":
                self._mark_undone(performance)
            if event.kind == "ambiguous" and self.annotated and decision.about:
                self.store.event = FrameEvent()
            self._reply(performance.scene, event.kind, bool(event.given))

    def _mark_undone(self, performance: Performance) -> None:
        view, target = performance.stage.view, performance.scene.frame
        left = {view.turn.active, view.goal} - {target, view.goal_of[target]}
        for frame in self.store.existing(view.frames[i].id for i in left if i is not None):
            self.store.change(frame, undone=True)

    def _perform(self) -> Performance:
        turn = make_turn(self.store, "", (), shown_age=self.shown_age, answering=self.answering)
        scenes = [scene for scene, _, _ in _SCENES]
        weights = [annotated if self.annotated else usual for _, usual, annotated in _SCENES]
        if len(turn.frames) == 1 and turn.frames[0].is_empty or self.answering:
            weights[0] *= 8
        if any(frame.undone for frame in turn.frames):
            weights[scenes.index(goals.step_back)] *= 3
        if self.world.tasks:
            weights[scenes.index(goals.go_back)] *= 2
        if turn.pending:
            weights[scenes.index(offers.pick)] *= 8
        while True:
            stage = Stage(self.world, turn)
            if scene := self.random.choices(scenes, weights)[0](stage):
                return perform(stage, scene)

    def _chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def _reply(self, scene: Scene, kind: str, has_news: bool) -> None:
        store, world = self.store, self.world
        self.shown_age = min(self.shown_age + 1, OLDEST_LIST)
        self.answering = False
        active = store.active
        if kind == "ambiguous" or active.is_empty:
            return
        wants_offers = (
            has_news or scene.act == "request_alts" or scene.act == "negate" and self._chance(0.3)
        )
        if world.makes_offers and self._chance(0.72 if wants_offers else 0.05):
            is_next = scene.act == "request_alts" and store.lists and not self.annotated
            listed = store.put_offers([(fields, None) for fields in self._offers()])
            store.show(listed, page=min(store.lists[-1].page + 1, 8) if is_next else 1)
            if self.annotated and len(listed) == 1 and self._chance(0.2):
                store.show(listed + self._variants(listed[0]))
            self.shown_age = 0
            self.answering = self._chance(0.15 if self.annotated else 0.04)
        elif self.annotated and active.is_offer and self._chance(0.15):
            self._variants(active)
            self.shown_age, self.answering = 0, self._chance(0.3)
        elif not self.annotated and len(store.goals) > 1 and self._chance(0.04):
            store.show([goal for goal in store.goals if not goal.is_empty][-8:])
            self.shown_age = 0
        else:
            self.answering = self._chance(0.5 if has_news else 0.15)
        if self.annotated and active.is_offer and self._chance(0.5):
            told = {f.name: self.random.choice(f.pool) for f in world.fields if self._chance(0.3)}
            store.change(active, fields={**told, **active.fields})
        if world.clears_slots and not self.answering and self._chance(0.4):
            store.change(store.goal_of(active), status="submitted")
            store.activate(store.add_goal({}))

    def _variants(self, offer: Frame) -> list[Frame]:
        """A person offers one thing in two grades, say."""
        cost, grade = self.world.fields[1], self.world.grade
        items = [
            {**offer.fields, cost.name: self.random.choice(cost.pool), grade.name: value}
            for value in self.random.sample(grade.pool, self.random.choice((1, 2, 2)))
        ]
        batch = None if offer.visited else offer.batch
        return [self.store.change(f, parent=offer.id) for f in self.store.add_offers(items, batch)]

    def _offers(self) -> list[dict[str, Any]]:
        world, random = self.world, self.random
        count = random.choice(
            (1, 1, 1, 1, 2, 2, 3, 5) if self.annotated else (1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7)
        )
        held = self.store.active.constraints
        fields = [
            f for f in world.fields if self._chance(0.55 if self.annotated else 1)
        ] or world.fields[:1]
        if self._chance(
            0.6 if world.slots[0].name not in held else 0.08 if self.annotated else 0.03
        ):
            fields = [*fields, world.slots[0]]
        echoed = {slot: value for slot, value in held.items() if self._chance(0.15)}
        taken = {offer.fields.get(world.fields[0].name) for offer in self.store.offers}
        items = [echoed | {f.name: random.choice(f.pool) for f in fields} for _ in range(count)]
        name = world.fields[0].name
        for n, item in enumerate(items):
            if name in item and item[name] in taken:
                item[name] = world.title()
            if name in item and n and not self.annotated and self._chance(0.06):
                item[name] = f"{items[0][name]} {world.title().split()[-1]}"
            elif name in item and n and self._chance(0.12):
                # Two of one line, such as "Orla Duo" and "Orla Flip".
                item[name] = f"{max(items[0][name].split(), key=len)} {world.title().split()[-1]}"
            taken.add(item.get(name))
            if world.has_prose:
                item[doubtful.PROSE] = doubtful.prose(random)
        if not self.annotated and self.store.offers and self._chance(0.1):
            items[-1] = dict(random.choice(self.store.offers).fields)
        return items
