"""Who the host is, as people come and go."""

import pytest


@pytest.fixture
def table(evening):
    evening.open("slot", "Ann", "Bob", "Cy", settings={"clock": 3600}).do("Ann", "start")
    return evening


def host(evening):
    [name] = [player for player in ("Ann", "Bob", "Cy", "_phone") if evening.you(player)["host"]]
    return name


def test_a_host_who_leaves_passes_the_role_to_someone_present(table):
    table.vanish("Bob")
    table.do("Ann", "pause", paused=True)
    table.do("Ann", "leave")
    assert table.announced("host") == [("host", "Cy")] and host(table) == "Cy"
    table.do("Cy", "pause", paused=False)


def test_with_nobody_present_the_role_goes_to_the_first_to_come(table):
    table.vanish("Bob", "Cy")
    table.do("Ann", "leave")
    table.wait(600)
    assert not table.announced("host")
    table.arrive("Cy")
    table.wait(0)
    assert host(table) == "Cy"


def test_a_host_who_was_away_has_the_role_again_on_returning(table):
    table.vanish("Ann")
    table.wait(119)
    assert host(table) == "Ann"
    table.wait(1)
    table.vanish("Bob")
    table.wait(120)
    for player in ("Bob", "Ann"):
        table.arrive(player)
        table.wait(0)
    assert [name for _, name in table.announced("host")] == ["Bob", "Cy", "Bob", "Ann"]


def test_a_stand_in_who_returns_does_not_take_the_role_from_its_owner(table):
    for player in ("Ann", "Bob"):
        table.vanish(player)
        table.wait(120)
    for player in ("Ann", "Bob"):
        table.arrive(player)
        table.wait(0)
    assert host(table) == "Ann"


def test_a_host_who_was_removed_while_away_has_no_claim(table):
    table.vanish("Ann")
    table.wait(120)
    table.do("Bob", "remove", seat=0)
    table.arrive("Ann")
    table.wait(0)
    assert host(table) == "Bob"


def test_the_role_can_be_handed_to_a_present_person_for_good(table):
    table.vanish("Bob")
    table.do("Ann", "add_computer", level=0)
    assert "Bob is away" in str(table.refusal("Ann", "make_host", seat=1))
    for seat in (3, 9):
        assert "Only a person" in str(table.refusal("Ann", "make_host", seat=seat))
    assert "Only the host" in str(table.refusal("Cy", "make_host", seat=2))
    table.do("Ann", "make_host", seat=2)
    table.wait(600)
    assert host(table) == "Cy"


def test_any_seated_player_resumes_a_table_whose_host_is_away(table):
    table.do("Ann", "pause", paused=True)
    assert not table.you("Bob")["can_resume"] and table.refusal("Bob", "pause", paused=False)
    table.vanish("Ann")
    assert table.refusal("a watcher", "pause", paused=False)
    assert table.you("Bob")["can_resume"]
    table.do("Bob", "pause", paused=False)
    assert not table.table.paused and table.refusal("Bob", "pause", paused=True)
