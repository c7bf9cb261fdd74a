"""Links that open a page for other people, wherever they reach the tutor."""

import ipaddress
import re
from urllib.parse import parse_qs, urlencode, urlsplit, urlunsplit

from tutor.refusal import Refusal

BINDER_PAGE = "voila/render/notebooks/app.ipynb"
PUNCTUATION = ".,;:!?…()<>\"'“”‘’"  # what a sentence may put round a link
MAX_SITE = 1000


def checked_site(address: str) -> str:
    """Return the address of a Binder launch or a running tutor, with no route and no token.

    >>> checked_site("https://hub.example.org/user/kim/voila/render/app.ipynb?token=x#/teach")
    'https://hub.example.org/hub/user-redirect/voila/render/app.ipynb'
    """
    if len(address) > MAX_SITE:
        raise Refusal(f"that address is too long: the limit is {MAX_SITE:,} characters")
    found = re.search(r"https?://\S+", address, re.IGNORECASE)
    try:
        parts = urlsplit(found[0].rstrip(PUNCTUATION) if found else "")
    except ValueError:
        raise Refusal("that address is damaged: copy it again") from None
    if not parts.hostname:
        raise Refusal("paste the whole address, beginning with https://")
    before, is_personal, after = parts.path.partition("/user/")
    path, query = parts.path, ""
    if "/v2/" in path:
        page = parse_qs(parts.query).get("urlpath", [BINDER_PAGE])[0]
        query = urlencode({"urlpath": page.partition("#")[0]})
    elif is_personal and "binder" in parts.hostname:
        raise Refusal("that address is one visit to Binder, and soon ends: use the launch link")
    elif is_personal:
        path = f"{before}/hub/user-redirect/{after.partition('/')[2]}"
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], path, query, ""))


def is_local(site: str) -> bool:
    """Whether an address leads only to the computer that it is opened on."""
    host = urlsplit(site).hostname or "localhost"
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return number.is_loopback or number.is_unspecified


def page_link(site: str, route: str) -> str:
    """Return a link to a route such as `#/homework`. Binder needs it inside `urlpath`.

    >>> page_link("https://mybinder.org/v2/gh/a/b/HEAD?urlpath=app", "#/homework")
    'https://mybinder.org/v2/gh/a/b/HEAD?urlpath=app%23%2Fhomework'
    """
    parts = urlsplit(site)
    if page := parse_qs(parts.query).get("urlpath"):
        return urlunsplit(parts._replace(query=urlencode({"urlpath": page[0] + route})))
    return site + route
