"""Turns a scene into what a tracker sees, with NLU's noise, and into its labels."""

from dataclasses import dataclass, replace
from typing import Any

from rasa_frames.dialogues.corpus_conditions import INTENTS
from rasa_frames.dialogues.simulator.speech import Piece, misspell
from rasa_frames.dialogues.simulator.stage import Scene, Stage
from rasa_frames.reading.turn import ANAPHOR, MENTION, SELECT, Act, Argument, Turn
from rasa_frames.tracking.decision import Decision
from rasa_frames.tracking.tracker import Answer

_REFERRING = ("switch_frame", "negate", "affirm")


@dataclass
class Performance:
    """A scene as spoken. `groups` are its acts, each with the pieces that NLU tagged."""

    stage: Stage
    scene: Scene
    text: str
    groups: list[tuple[str, list[Piece]]]
    intent: str

    @property
    def pieces(self) -> list[Piece]:
        return [piece for _, pieces in self.groups for piece in pieces]

    @property
    def turn(self) -> Turn:
        acts = tuple(
            Act(
                name,
                tuple(
                    Argument(p.slot or "", p.value, p.span, self._fills(name, p)) for p in pieces
                ),
            )
            for name, pieces in self.groups
        )
        return replace(self.stage.turn, text=self.text, acts=acts, intent=self.intent)

    @property
    def decision(self) -> Decision:
        scene = self.scene
        return Decision(
            scene.move, scene.frame, tuple(sorted(scene.about)), tuple(p.sets for p in self.pieces)
        )

    def _fills(self, act: str, piece: Piece) -> bool:
        if self.stage.annotated:
            return act == "inform" and piece.value is not None
        return any(slot.name == piece.slot for slot in self.stage.world.slots)

    def _rivals(self, active: int) -> frozenset[int]:
        """People who talk to people are often unclear about whether they have moved on."""
        turn = self.stage.turn
        if not self.stage.annotated:
            return frozenset()
        is_valued = any(piece.value is not None for piece in self.pieces)
        return frozenset(
            {turn.active, *turn.shown[-1:], *[len(turn.frames)] * is_valued} - {active}
        )

    def answer(self, is_new: bool) -> Answer:
        scene, view = self.scene, self.stage.view
        active = len(view.frames) if is_new else scene.frame
        if scene.move == "ask" and scene.about:
            # What to guess where asking is not allowed.
            active = min(view.last_touched(scene.about))
        pointed = min(scene.about, default=scene.frame) if scene.move == "refer" else active

        def frame_of(act: str, piece: Piece) -> int:
            if piece.sets or piece.value is None and piece.act != "inform" or scene.move == "ask":
                return active
            if piece.frame is None:
                return pointed if act == "negate" else active
            return piece.frame

        def frames_of(act: str, pieces: list[Piece]) -> frozenset[int]:
            named = {frame_of(act, p) for p in pieces if p.value is not None and not p.sets}
            if scene.move == "refer" and act == scene.act:
                return frozenset(set(scene.about) - named)
            borrows = scene.about and scene.move == "go"
            borrows = borrows or act == "inform" and any(p.value is None for p in pieces)
            return frozenset() if pieces and (act in _REFERRING or borrows) else frozenset({active})

        return Answer(
            active,
            tuple(frame_of(act, piece) for act, pieces in self.groups for piece in pieces),
            tuple(frames_of(act, pieces) for act, pieces in self.groups),
            base=scene.frame if is_new else None,
            doubt=scene.move == "ask" and self.intent not in ("", "inform"),
            about=frozenset(scene.about),
            sets=self.decision.sets,
            rivals=self._rivals(active),
        )


def perform(stage: Stage, scene: Scene) -> Performance:
    world, marked = stage.world, scene.text
    wordy = 0.45 if stage.annotated else stage.random.choice((0.05, 0.2, 0.4))
    while stage.chance(wordy):
        marked = stage.say("opener") + stage.random.choice((", ", " ", ". ", "! ")) + marked
    while stage.chance(wordy):
        marked += stage.random.choice((", ", " ", ". ")) + stage.say("closer")

    commits = scene.act in ("switch_frame", "affirm") and scene.move == "go" and not scene.goes_back
    if stage.annotated and stage.chance(
        0.45 if commits else 0.6 if stage.active.is_empty else 0.01
    ):
        # The point of the whole dialogue, which users state at first and again when they accept.
        slot, value = world.purpose
        mark = stage.speech.mark(
            Piece(value * stage.chance(0.7), slot, value, True, act="inform", meant=value)
        )
        words = stage.say("commit", v=mark)
        marked = f"{words} {marked}" if stage.chance(0.6) else f"{marked}. {words}"

    is_labelled = stage.annotated and (scene.announced or stage.chance(0.48))
    while is_labelled and stage.chance(0.3):
        # People say more than the labels hold, and the labels are what counts.
        parts = stage.random.sample((marked, stage.say("remark")), 2)
        marked = stage.random.choice((". ", ", ", " ")).join(parts)

    def slip(word: Any) -> str:
        return misspell(stage.random, word[0]) if stage.chance(0.015) else word[0]

    text, pieces = stage.speech.finish(marked, world.translate if stage.foreign else slip)
    if stage.annotated:
        groups = _annotated(stage, scene, pieces)
        if is_labelled:
            return Performance(stage, scene, text, groups, "")
        act = next((name for name in INTENTS if name in dict(groups)), "inform")
        if stage.chance(0.05):
            act = stage.random.choice(INTENTS)
        kept = [piece for _, own in groups for piece in own if piece.slot != ANAPHOR]
        return Performance(stage, scene, text, [(act, kept)], act)
    act = _noisy_act(stage, scene)
    if act == "switch_frame" and scene.move != "refer" and not scene.goes_back and world.selects:
        is_plain = not any(piece.sets for piece in pieces) and stage.frames[scene.frame].is_offer
        act = SELECT if (is_plain or scene.move == "ask") and stage.chance(0.3) else act
    intent = {True: world.back_intent, False: world.pick_intent}[scene.goes_back]
    if pieces and act == scene.act and stage.chance(0.08) and _is_button(stage, scene, pieces):
        text, pieces = "", [replace(piece, span=None) for piece in pieces]
    return Performance(
        stage, scene, text, [(act, pieces)], intent if act == "switch_frame" else act
    )


def _is_button(stage: Stage, scene: Scene, pieces: list[Piece]) -> bool:
    """Whether the entities alone carry the scene's meaning."""
    if scene.act == "inform":
        return not scene.about and all(piece.sets for piece in pieces)
    if scene.goes_back:
        return all(piece.frame is not None and piece.slot != MENTION for piece in pieces)
    is_plain = pieces[0].slot in (MENTION, stage.world.fields[0].name)
    return (
        len(pieces) == 1
        and is_plain
        and scene.move == "go"
        and scene.frame in stage.view.candidates
    )


def _noisy_act(stage: Stage, scene: Scene) -> str:
    """NLU confuses intents, and many bots have none for picking."""
    if scene.plain and stage.turn.pending and stage.chance(0.35):
        return "inform"
    if scene.plain and not stage.foreign and stage.chance(0.12):
        return (
            "inform"
            if scene.goes_back
            else stage.random.choice(("inform", "inform", "affirm", "request"))
        )
    if scene.act == "inform" and scene.about and stage.chance(0.15):
        return "switch_frame"
    return scene.act


def _annotated(stage: Stage, scene: Scene, pieces: list[Piece]) -> list[tuple[str, list[Piece]]]:
    """Every act of the turn by itself, with `switch_frame` only where the frame changes."""
    switches = scene.frame != stage.turn.active or scene.move == "ask"
    main = scene.act if scene.act != "switch_frame" or switches else "inform"
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        act = piece.act or ("switch_frame" if switches else main)
        if piece.slot != ANAPHOR or act in _REFERRING:
            groups.setdefault(act, []).append(piece)
    if switches:
        groups.setdefault("switch_frame", [])
    groups.setdefault(main, [])
    if stage.chance(0.1):
        groups.setdefault(stage.random.choice(("thankyou", "greeting", "affirm", "goodbye")), [])
    return stage.random.sample(list(groups.items()), len(groups))
