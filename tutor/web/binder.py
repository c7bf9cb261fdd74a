"""What BinderHub tells a server about its launch."""

import os

from tutor.web.links import checked_site


def is_binder() -> bool:
    return "BINDER_REPO_URL" in os.environ or "BINDER_SERVICE_HOST" in os.environ


def launch_link() -> str:
    """The link that starts the tutor afresh for whoever opens it, or "" if it is not known."""
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
    if not (host and request):
        return ""
    return checked_site(f"{host.rstrip('/')}/{request}")
