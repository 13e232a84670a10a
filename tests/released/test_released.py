"""Whatever a release made public still works."""

import json
from pathlib import Path

import pytest

from tests.released import library, program
from tests.released.surface import Surface, breaks
from tests.released.tour import PARTS

RELEASES = {
    path.stem: json.loads(path.read_text("utf-8")) for path in Path(__file__).parent.glob("*.json")
}


@pytest.mark.parametrize("part", PARTS)
def test_nothing_public_is_removed_renamed_or_retyped(part, tmp_path, warm_kernels):
    today = PARTS[part](tmp_path)
    assert "1.0.0" in RELEASES
    broken = [
        f"{version}: {problem}"
        for version, released in RELEASES.items()
        for problem in breaks(released[part], today)
    ]
    assert not broken, "\n".join(broken)


def test_a_program_for_the_first_release_runs(room):
    assert program.main(room.url) == ["crisscross", "crosscards", "slot"]


def json_facts(data):
    surface = Surface()
    surface.note_json("", data)
    return surface.facts()


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"new": 1}, True),
        ({"seats": [{"stack": 7, "new": None}]}, True),
        ({"seats": [{"chips": 5}]}, False),
        ({"seats": [{"stack": 5.0}]}, False),
        ({"seats": [{"stack": 5}, {"stack": None}]}, False),
        ({"log": ["call", 0]}, False),
        ({"stage": "done"}, False),
        ({"event": {"type": "dealt"}}, False),
    ],
)
def test_a_message_may_only_gain_fields(change, kept):
    old = {"seats": [{"stack": 5}], "log": [0, "call"], "stage": "over", "event": {"type": "deal"}}
    assert (not breaks(json_facts(old), json_facts(old | change))) == kept


def signature_facts(function):
    surface = Surface()
    library.note_signature(surface, "deal", function)
    return surface.facts()


@pytest.mark.parametrize(
    ("changed", "kept"),
    [
        (lambda stacks, options=None, new=0, *, seed=1: 0, True),
        (lambda stacks=2, options=None, seed=1: 0, True),
        (lambda chips, options=None, *, seed=1: 0, False),
        (lambda stacks, new=0, options=None, *, seed=1: 0, False),
        (lambda stacks, *, options=None, seed=1: 0, False),
        (lambda stacks, /, options=None, *, seed=1: 0, False),
        (lambda stacks, options=None, *, seed=2: 0, False),
        (lambda stacks, options=None, *, seed=1, new: 0, False),
        (lambda stacks, options=None: 0, False),
    ],
)
def test_a_signature_may_only_gain_optional_arguments(changed, kept):
    old = signature_facts(lambda stacks, options=None, *, seed=1: 0)
    assert (not breaks(old, signature_facts(changed))) == kept
