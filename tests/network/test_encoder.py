"""The real encoders, from the Hugging Face hub or its local cache."""

import json
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file
from scipy.special import erf, softmax
from tokenizers import Tokenizer

from rasa_frames.network import encoder_source
from rasa_frames.network.encoder import MULTILINGUAL, Encoder
from rasa_frames.network.encoder_passages import passages_of
from rasa_frames.network.encoder_runtime import Embedder
from rasa_frames.network.encoder_source import EXAMPLE, EncoderError
from tests.encoders import pretrained

PLANTS = [
    {"name": "Golden Barrel", "description": "A desert cactus covered in sharp spines."},
    {"name": "Jasmine", "about": {"text": "Its blooms fill the house with a sweet fragrance."}},
    {"name": "Venus Trap", "tags": ["carnivorous", "catches flies"], "price": 9.99},
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    pretrained(EXAMPLE)
    Encoder.build(EXAMPLE, "en", folder)
    return folder


@pytest.fixture(scope="module")
def encoder(built):
    return Encoder.load(built)


@pytest.fixture
def copied(tmp_path):
    return shutil.copytree(pretrained(EXAMPLE), tmp_path / "copied")


def embedder(built, **arguments):
    return Embedder(built / "encoder.onnx", built / "tokenizer.json", **arguments)


def plain_bert(folder, text):
    """BERT's arithmetic at full precision, for the model of 6 layers and 12 heads."""
    weights = load_file(folder / "model.safetensors")
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    ids = tokenizer.encode(text).ids

    def dense(name, x):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(name, x):
        x = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    word, place, kind = (
        weights[f"embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    x = norm("embeddings", word[ids] + place[: len(ids)] + kind[0])
    for at in (f"encoder.layer.{n}" for n in range(6)):
        q, k, v = (
            dense(f"{at}.attention.self.{part}", x).reshape(len(ids), 12, 32)
            for part in ("query", "key", "value")
        )
        shares = softmax(np.einsum("ihd,jhd->hij", q, k) / 32**0.5, axis=2)
        mixed = np.einsum("hij,jhd->ihd", shares, v).reshape(x.shape)
        x = norm(f"{at}.attention.output", x + dense(f"{at}.attention.output.dense", mixed))
        inner = dense(f"{at}.intermediate.dense", x)
        x = norm(
            f"{at}.output", x + dense(f"{at}.output.dense", inner * (1 + erf(inner / 2**0.5)) / 2)
        )
    return x.mean(0) / np.linalg.norm(x.mean(0))


def test_the_graph_computes_what_the_pretrained_model_does(built):
    text = PLANTS[0]["description"]
    assert embedder(built)(text).text @ plain_bert(pretrained(EXAMPLE), text) > 0.98


@pytest.mark.parametrize(
    ("words", "meant"), [("prickly", 0), ("smells nice", 1), ("bug eating", 2)]
)
def test_the_meant_offer_is_clearly_nearest(encoder, words, meant):
    values = encoder.nearness(words, PLANTS)
    assert values.pop(meant) > max(values) + 0.3


def test_the_scale_runs_from_unrelated_to_clearly_meant(encoder):
    said = ("spiny", "fragrant", "eats flies")
    values = np.array([encoder.nearness(words, PLANTS) for words in said])
    assert 0.7 < np.median(values.diagonal()) < 1.6
    assert abs(np.median(values[~np.eye(3, dtype=bool)])) < 0.3
    assert max(encoder.nearness("with a diesel engine", PLANTS)) < 0.2


def test_the_multilingual_encoder_is_on_the_same_scale_across_languages(tmp_path, caplog):
    pretrained(MULTILINGUAL)
    encoder = Encoder.build(MULTILINGUAL, "es", tmp_path)
    cactus, jasmine, trap = encoder.nearness("que huele bien", PLANTS)
    assert 1.5 > jasmine > 0.4 > max(cactus, trap)
    assert "badly" not in caplog.text


def test_an_encoder_that_cannot_read_the_language_warns_and_finds_nothing(copied, tmp_path, caplog):
    encoder = Encoder.build(str(copied), "ru", tmp_path / "built")
    assert "reads the language `ru` badly" in caplog.text
    assert encoder.nearness("колючий", [{"name": "Жасмин с душистыми цветами"}])[0] < 0.4


def test_ids_urls_and_what_is_false_count_for_nothing(encoder):
    noise = {"id": "cactus-1", "image": "https://example.org/cactus.png", "prickly": False}
    assert encoder.nearness("prickly", [PLANTS[1] | noise, noise, {}]) == [
        *encoder.nearness("prickly", [PLANTS[1]]),
        0,
        0,
    ]


@pytest.mark.parametrize(
    "words", ["", " ?! ", "\ud83d", "a\ud83d", "\u3164", "cactus " * 50_000], ids=range(6)
)
def test_any_text_gives_numbers(encoder, words):
    values = encoder.nearness(words, [*PLANTS, {"name": words}, {"name": "\u200b"}])
    assert len(values) == 5 and np.isfinite(values).all()


def test_a_text_is_encoded_once_and_the_cache_changes_no_result(built, monkeypatch):
    encoded, encode = [], Embedder.encode
    monkeypatch.setattr(Embedder, "encode", lambda e, text: encoded.append(text) or encode(e, text))
    roomy = Encoder(embedder(built), PLANTS)
    results = [roomy.nearness(words, PLANTS) for words in ("prickly", "scented", "prickly")]
    assert len(encoded) == len(set(encoded))
    encoded.clear()
    cramped = Encoder(embedder(built, cache_bytes=20_000), PLANTS)
    assert [cramped.nearness(w, PLANTS) for w in ("prickly", "scented", "prickly")] == results
    assert len(encoded) > len(set(encoded))


def test_a_record_is_read_as_sentences_and_values():
    record = {
        "year": 1999,
        "body": "<p>Tea &amp; cake by J. Doe. Served daily!</p>",
        "extras": {"petFriendly": True, "pool": "no", "views": ["sea", "sea"]},
    }
    assert passages_of(record, 200).parts == (
        *("Tea & cake by J. Doe.", "extras pet friendly", "sea", "Served daily!", "year: 1999"),
    )


@pytest.mark.parametrize("text", ["{} is a number. ", "{} ", "很长的句子{}"])
def test_a_long_text_is_cut_and_leaves_room_for_later_fields(text):
    record = {"body": "word " + "".join(map(text.format, range(9999))), "tag": "heated"}
    parts = passages_of(record, 1000).parts
    assert "heated" in parts and 300 < sum(map(len, parts)) <= 1000


def edited(**changes):
    return lambda path: path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize(
    ("file", "change", "cause"),
    [
        ("model.safetensors", lambda path: path.unlink(), "has no model.safetensors"),
        ("model.safetensors", lambda path: path.write_text("version git-lfs"), "are damaged"),
        ("tokenizer.json", lambda path: path.write_text("{}"), "are damaged"),
        ("config.json", lambda path: path.write_text("{"), "config.json is not JSON"),
        ("config.json", edited(model_type="mpnet"), "not a plain BERT model, but mpnet"),
        ("1_Pooling/config.json", edited(pooling_mode_max_tokens=True), r"pools by mean\+max"),
    ],
)
def test_a_folder_that_cannot_be_used_is_refused(copied, tmp_path, file, change, cause):
    change(copied / file)
    with pytest.raises(EncoderError, match=cause):
        Encoder.build(str(copied), "en", tmp_path / "built")


def test_a_name_that_cannot_be_fetched_gives_the_cause_and_the_fix(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(EncoderError, match="hub did not give it .*copy the model's folder"):
        encoder_source.find("example/no-such-encoder")


def test_a_missing_extra_is_named(monkeypatch, built):
    monkeypatch.setattr(encoder_source, "find_spec", lambda name: None)
    for use in (lambda: encoder_source.find(EXAMPLE), lambda: Encoder.load(built)):
        with pytest.raises(EncoderError, match=r"onnxruntime.*\[encoder\]"):
            use()
