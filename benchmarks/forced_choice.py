"""`python -m benchmarks.forced_choice NAME FILE`: how often a pick is right if it may never ask.

Each conversation of the file is one list of offers and one pick. The choice is the offer that the
message's references come to. If they come to none or several, it is the nearest to the whole text.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from rasa_frames.dialogues.conversations import read_conversation_files
from rasa_frames.dialogues.steps import OffersStep, UserStep
from rasa_frames.language.lexicon import Lexicon
from rasa_frames.memory.settings import Settings, Task
from rasa_frames.memory.store import FrameStore
from rasa_frames.network.encoder import Encoder
from rasa_frames.reading.reading import read
from rasa_frames.reading.turn import Act
from rasa_frames.tracking.context import make_turn


@click.command()
@click.argument("name")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(name: str, file: Path) -> None:
    with TemporaryDirectory() as folder:
        encoder = Encoder.build(name, "en", Path(folder))
    lexicon, results = Lexicon(encoder=encoder), []
    for conversation in read_conversation_files([file])[0].conversations:
        listing, pick = conversation.steps[0], conversation.steps[-1]
        if not (isinstance(listing, OffersStep) and isinstance(pick, UserStep)):
            raise click.ClickException(f"`{conversation.name}` is not a list and then a pick.")
        results.append(_choice(listing, pick.text, lexicon, encoder) == pick.active)
    click.echo(f"{sum(results)} of {len(results)} right: {sum(results) / len(results):.1%}")


def _choice(listing: OffersStep, text: str, lexicon: Lexicon, encoder: Encoder) -> str:
    store = FrameStore(settings=Settings((Task(None, ("query",)),)))
    store.activate(store.active)
    offers = store.put_offers([(fields, None) for fields in listing.offers.values()])
    store.show(offers)
    labels = {offer.id: label for offer, label in zip(offers, listing.offers, strict=True)}
    turn = make_turn(store, text, [Act("switch_frame", ())], intent="select")
    meant = read(turn, lexicon).resolution.meant.offers
    if len(meant) == 1:
        return labels[turn.frames[meant[0]].id]
    nearness = encoder.nearness(text, list(listing.offers.values()))
    return max(zip(nearness, listing.offers, strict=True))[1]


if __name__ == "__main__":
    main()
