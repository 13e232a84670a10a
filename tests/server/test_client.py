"""The client's files: one version at a time, in one style sheet, and fit to install."""

import re
import shutil
import struct

import pytest

from gridpoker.server.client import WEB, Client


@pytest.fixture
def web(tmp_path):
    return shutil.copytree(WEB, tmp_path / "web")


def test_code_is_served_only_under_the_version_that_the_page_names(visitor):
    http = visitor().http
    [script] = re.findall(r'"(/static/\w+/app.js)"', http.get("/").text)
    answer = http.get(script)
    assert answer.content == (WEB / "app.js").read_bytes()
    assert answer.headers["content-type"].startswith("text/javascript")
    assert "immutable" in answer.headers["cache-control"]
    for path in ("/static/app.js", "/static/0123456789ab/app.js", "/static/styles/all.css"):
        refused = http.get(path)
        assert (refused.status_code, refused.headers["cache-control"]) == (410, "no-store")
    assert http.get(script.replace("app.js", "nothing.js")).status_code == 404


@pytest.mark.parametrize("name", ["slot/table/seat.js", "slot/machine.css", "index.html"])
def test_any_change_makes_a_new_version_and_a_running_server_keeps_the_old(web, name):
    running = Client(web)
    assert running.version == Client().version
    (web / name).write_text((web / name).read_text() + "/* new */")
    assert Client(web).version != running.version
    for path in ("slot/table/seat.js", "styles/all.css"):
        assert b"/* new */" not in running.file(f"{running.version}/{path}").body


def test_the_one_style_sheet_holds_all_the_others(web):
    (web / "home/home.css").write_text('.home { background: url("../icon.svg") }')
    client = Client(web)
    joined = client.file(f"{client.version}/styles/all.css").body.decode()
    assert "@import" not in joined
    assert {'url("../icon.svg")', 'url("felt.svg")'} <= set(re.findall(r"url\(.*?\)", joined))
    sheets = [sheet for sheet in web.rglob("*.css") if sheet.name != "all.css"]
    assert [sheet.name for sheet in sheets if joined.count(sheet.read_text()) != 1] == []


def test_the_manifest_names_icons_of_the_sizes_that_it_says(visitor):
    http = visitor().http
    page = http.get("/").text
    manifest = http.get(re.search(r'rel="manifest" href="(.*?)"', page)[1]).json()
    icons = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    icons[re.search(r'rel="apple-touch-icon" href="(.*?)"', page)[1]] = "180x180"
    assert sorted(icons.values()) == ["180x180", "192x192", "512x512"]
    for path, size in icons.items():
        assert "{}x{}".format(*struct.unpack(">II", http.get(path).content[16:24])) == size
