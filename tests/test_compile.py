import os
import subprocess
import sys
from pathlib import Path

import pytest

import gridpoker
from gridpoker._core.compiling import NotCompiled, cache_is_writable, without_compiling
from gridpoker._core.kernel_cache import kernel

SOURCE = Path(gridpoker.__file__).parent.parent
OUTER = """
from gridpoker._core.kernel_cache import kernel
from inner import number

@kernel
def twice():
    return 2 * number()

print(twice(), sum(twice.stats.cache_hits.values()))
"""
INNER = "from gridpoker._core.kernel_cache import kernel\n@kernel\ndef number():\n    return {}\n"

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="moves the cache with XDG_CACHE_HOME"
)


def run(folder, number, cache, before=""):
    (folder / "outer.py").write_text(OUTER)
    (folder / "inner.py").write_text(INNER.format(number))
    command = [sys.executable, "-B", "-c", f"{before}\nimport outer"]
    env = os.environ | {"XDG_CACHE_HOME": str(cache), "PYTHONPATH": f"{folder}:{SOURCE}"}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    """Makes a kernel as a new process would have it, with a cache of its own."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    source = tmp_path / "source.py"
    source.write_text("def double(number):\n    return 2 * number\n")
    names = {"__name__": __name__}
    exec(compile(source.read_text(), source, "exec"), names)
    return lambda: kernel(names["double"])


def saved(tmp_path):
    return sorted(path for path in (tmp_path / "cache").rglob("*") if path.is_file())


def test_the_cache_is_used_until_a_kernel_in_another_file_changes(tmp_path):
    results = [run(tmp_path, number, tmp_path / "cache") for number in (1, 1, 7)]
    assert results == [["2", "0"], ["2", "1"], ["14", "0"]]


def test_kernels_run_with_nowhere_to_cache_them(tmp_path, fresh):
    (tmp_path / "cache").touch()
    assert not cache_is_writable()
    assert fresh()(4) == 8


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "with a hole": lambda data: data[:600] + bytes(512) + data[1112:],
    "one bit wrong": lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_kernel_is_compiled_and_saved_again(tmp_path, fresh, damage):
    fresh()(1)
    [file] = saved(tmp_path)
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    for hits in (0, 1):
        double = fresh()
        assert (double(4), double.stats.cache_hits.total()) == (8, hits)


def test_one_kernels_file_does_not_pass_for_anothers(tmp_path, fresh):
    fresh()(1), fresh()(1.0)
    first, second = saved(tmp_path)
    first.write_bytes(second.read_bytes())
    double = fresh()
    assert (repr(double(2)), repr(fresh()(0.25))) == ("4", "0.5")
    assert first.read_bytes() != second.read_bytes()


def test_a_kernel_runs_though_its_file_can_be_neither_read_nor_replaced(tmp_path, fresh):
    fresh()(1)
    [file] = saved(tmp_path)
    file.unlink()
    file.mkdir()
    assert fresh()(4) == 8
    assert saved(tmp_path) == []


def test_a_kernel_runs_uncached_when_the_disk_fills_as_it_is_saved(tmp_path):
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    assert run(tmp_path, 1, tmp_path / "cache", before=full) == ["2", "0"]
    assert saved(tmp_path) == []


def test_work_that_may_not_compile_loads_what_is_saved_and_stops_at_the_rest(tmp_path, fresh):
    with pytest.raises(NotCompiled) as missing:
        without_compiling(lambda: fresh()(4))
    assert not missing.value.has_arrived()
    fresh()(1)
    assert missing.value.has_arrived()
    assert without_compiling(lambda: fresh()(4)) == 8
    saved(tmp_path)[0].write_bytes(b"")
    with pytest.raises(NotCompiled):
        without_compiling(lambda: fresh()(4))
