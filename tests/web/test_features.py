"""The menu that the features declare, and that any one of them can be removed."""

import pkgutil
import re
import runpy

import pytest

from support.visits import visit_in
from tutor.refusal import Refusal
from tutor.web import features, templating
from tutor.web.features import FEATURES, ROUTES

# These show a hand or a game that another page hands them.
UNLISTED = {
    "hand",
    "review",
    "deals",
    "recorded-game",
    "recorded-player",
    "deal-review",
    "analyse-play",
}
# Recorded games are shown in the game's own review, so they go when it does.
BUILT_ON = {"play": {"recorded"}}


def drawings(routes, render, folder):
    """Each page that opens with no parameters, by route."""
    session, found = visit_in(folder), {}
    for route, name in routes.items():
        try:
            page = pkgutil.resolve_name(name)(session, {}, None)
        except Refusal:
            continue
        if not session.went:
            found[route] = render("layout.html", page=page, route=route, nav=True)
        session.went = None
    return found


def linked(html):
    return set(re.findall(r'href="#/([^"?]*)', html))


@pytest.fixture(scope="module")
def whole_site(tmp_path_factory):
    return drawings(ROUTES, templating.render, tmp_path_factory.mktemp("site"))


def test_five_entries_reach_every_page_in_two_taps(whole_site):
    for html in whole_site.values():
        menu = re.search(r'<nav aria-label="Pages">(.*?)</nav>', html, re.DOTALL)[1]
        assert menu.count("<a ") == 5
        assert "<details" not in menu
    reached = set().union(*(linked(whole_site[route]) for route in linked(menu)))
    pages = {route for route in ROUTES if "/" not in route} - UNLISTED
    assert pages <= reached
    assert pages <= linked(whole_site[""].partition("<main")[2]) | {""}


@pytest.mark.parametrize("removed", [name for name in FEATURES if name != "web"])
def test_the_others_draw_without_a_feature(removed, whole_site, monkeypatch, request, tmp_path):
    for cached in (features._declared, features.menu):
        cached.cache_clear()
        request.addfinalizer(cached.cache_clear)
    gone = {removed, *BUILT_ON.get(removed, ())}
    monkeypatch.setattr(features, "FEATURES", tuple(name for name in FEATURES if name not in gone))
    routes = {route: entry["page"] for route, entry in features._declared().items()}
    monkeypatch.setattr(features, "ROUTES", routes)
    render = runpy.run_path(templating.__file__)["render"]

    assert not any(name.startswith(f"tutor.{removed}.") for name in routes.values())
    drawn = drawings(routes, render, tmp_path)
    assert set(drawn) == set(whole_site) & set(routes)
    for html in drawn.values():
        assert linked("".join(re.findall(r"<nav.*?</nav>", html, re.DOTALL))) <= set(routes)
