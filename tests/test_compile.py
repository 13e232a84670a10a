import os
import subprocess
import sys

import pytest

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


def run(folder, number, cache):
    (folder / "outer.py").write_text(OUTER)
    (folder / "inner.py").write_text(INNER.format(number))
    command = [sys.executable, "-B", folder / "outer.py"]
    env = os.environ | {"XDG_CACHE_HOME": str(cache)}
    return subprocess.run(
        command, env=env, capture_output=True, text=True, check=True
    ).stdout.split()


def test_the_cache_is_used_until_a_kernel_in_another_file_changes(tmp_path):
    results = [run(tmp_path, number, tmp_path / "cache") for number in (1, 1, 7)]
    assert results == [["2", "0"], ["2", "1"], ["14", "0"]]


def test_kernels_run_with_nowhere_to_cache_them(tmp_path):
    (tmp_path / "file").touch()
    assert run(tmp_path, 1, tmp_path / "file") == ["2", "0"]
