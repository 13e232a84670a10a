"""Each test runs in WebKit and in Firefox, on localhost and as if on a home network.

With `SCREENSHOTS=FOLDER`, the last screen of each is saved there.
"""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.live import LiveRoom
from tests.other_browsers.drivers import HOME_NETWORK, Firefox, WebKit
from tests.other_browsers.page import Page

# A laptop is where the room runs, and phones come to it over the network.
PLACES = {"localhost": (1280, 720), HOME_NETWORK: (667, 331)}


@pytest.fixture(scope="package", params=[WebKit, Firefox])
def driver(request, tmp_path_factory):
    if missing := [each for each in request.param.PROGRAMS if not shutil.which(each)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"This needs {' and '.join(missing)}. See .ci/run for the packages.")
    with ExitStack() as stack:
        yield request.param(stack, tmp_path_factory.mktemp("browser"))


@pytest.fixture
def room(tmp_path, warm_kernels):
    live = LiveRoom(tmp_path / "room.db", public_url=f"http://{HOME_NETWORK}")
    yield live
    live.stop()


@pytest.fixture(params=PLACES)
def page(request, driver, room):
    host = request.param
    page = Page(driver, f"http://{host}:{room.port}")
    page.open("/")
    driver.resize(*PLACES[host])
    assert driver.evaluate("isSecureContext") == (host == "localhost")
    page.sees("Slot Machine")
    yield page
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, f"{request.node.name}.png").write_bytes(driver.screenshot())
    errors = driver.evaluate("helpers.errors")
    driver.go("about:blank")
    assert errors == []
