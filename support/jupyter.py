"""A Jupyter server as Binder runs one: behind a token and a URL prefix."""

import sys

from support import harness
from tutor.server.template import JUPYTER_CONFIG, JUPYTER_DATA

TOKEN = "only-for-this-test"


def like_binder(root, own):
    """Serve the folder `root`. Jupyter keeps its own files in `own`."""
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", "--ServerApp.base_url=/user/learner/"),
        *(f"--IdentityProvider.token={TOKEN}", f"--ServerApp.root_dir={root}"),
        "--expose-app-in-browser",
        # Left to itself, JupyterLab asks other hosts for news, updates and extensions.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    env = {f"JUPYTER_{name}_DIR": str(own / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    env |= {"JUPYTER_PATH": str(JUPYTER_DATA), "JUPYTER_CONFIG_PATH": str(JUPYTER_CONFIG)}
    env |= {"BINDER_REPO_URL": "euchre-tutor", "BINDER_REQUEST": "v2/gh/a/b/HEAD"}
    env |= {"BINDER_LAUNCH_HOST": "https://binder.invalid/"}
    return harness.Served(command, r"(http://127.0.0.1:[1-9]\d*/user/learner/)", env)
