"""The examples in the README, the docs and examples/ run, and the docs name all that is public."""

import doctest
import importlib
import re
import runpy
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PUBLIC = ["gridpoker", "gridpoker.crisscross", "gridpoker.crosscards", "gridpoker.slot"]
PUBLIC += ["gridpoker.envs"]
EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
# These have tests of their own, which a plain run leaves out.
LONG_EXAMPLES = ["learn_crisscross.py"]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, attempted = doctest.DocTestRunner(optionflags=flags).run(examples)
    assert attempted and not failed


@pytest.mark.parametrize("page", pages_with("console"))
def test_command_examples(page, cli, monkeypatch):
    """Each `$ gridpoker` line runs, and prints the lines shown under it."""
    monkeypatch.chdir(ROOT)
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, *shown = example.splitlines()
        run = cli(*shlex.split(command)[1:])
        assert run.status == 0, run.err
        printed = " ".join(run.out.split())
        for line in shown:
            assert " ".join(line.split()).strip("…") in printed, command


@pytest.mark.parametrize(
    "example", [path for path in EXAMPLES if path.name not in LONG_EXAMPLES], ids=lambda p: p.name
)
def test_runnable_examples(example, capsys):
    runpy.run_path(str(example), run_name="__main__")
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", PUBLIC)
def test_the_docs_list_everything_public(name):
    module, manual = importlib.import_module(name), (ROOT / "docs/library.md").read_text("utf-8")
    assert all(hasattr(module, each) for each in module.__all__)
    assert [each for each in module.__all__ if not re.search(rf"`{each}\b", manual)] == []
