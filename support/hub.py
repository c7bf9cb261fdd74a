"""The school's JupyterHub configuration, running on the loopback address."""

import socket
import sys
from contextlib import ExitStack
from pathlib import Path

from platformdirs import user_cache_path

from support import harness

CONFIG = Path(__file__).parents[1] / "docs" / "jupyterhub" / "jupyterhub_config.py"
PROXY = "configurable-http-proxy"
PASSWORD = "only-for-this-test"


def local_hub(folder):
    """The shipped file, but with free ports and with users who need no account on this machine."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
        front, hub, proxy = (f"http://127.0.0.1:{each.getsockname()[1]}" for each in sockets)
    # These users run under the tester's own account, which in a container is root.
    wrapper = Path(folder, "jupyterhub_config.py")
    shipped = CONFIG.read_text(encoding="utf-8")
    wrapper.write_text(f"{shipped}\nc.Spawner.args.append('--allow-root')\n", encoding="utf-8")
    command = [
        *(sys.executable, "-m", "jupyterhub", "-f", str(wrapper)),
        f"--JupyterHub.bind_url={front}",
        f"--JupyterHub.hub_bind_url={hub}",
        f"--ConfigurableHTTPProxy.api_url={proxy}",
        "--JupyterHub.authenticator_class=shared-password",
        f"--SharedPasswordAuthenticator.user_password={PASSWORD}",
        "--Authenticator.allow_all=True",
        "--JupyterHub.spawner_class=simple",
        f"--SimpleLocalProcessSpawner.home_dir_template={folder}/{{username}}",
    ]
    env = {"EUCHRE_HUB_CACHE": str(user_cache_path())}
    return harness.Served(command, r"JupyterHub is now running at (\S+)", env, cwd=folder)


def log_in(context, hub, name):
    """Log in as a learner does, and return the page at the practice table."""
    page = context.new_page()
    page.goto(hub.url)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    return harness.drawn(page, "practice")
