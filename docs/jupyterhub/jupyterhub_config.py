"""Euchre Tutor for a school: one Linux machine, and a JupyterHub login for each learner.

    /opt/euchre/bin/jupyterhub -f jupyterhub_config.py

Run it as root, from a folder of root's. It needs the tutor and JupyterHub in one environment.
"""

import os
import subprocess
import sys
from pathlib import Path

from tutor.disk.folders import NOTEBOOKS
from tutor.server.template import JUPYTER_CONFIG, JUPYTER_DATA

c = get_config()  # noqa: F821

# Passwords pass through this address, so put the school's HTTPS proxy in front of it.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Who may log in: this machine's accounts in one group. Any other authenticator will do as well.
c.PAMAuthenticator.allowed_groups = {"euchre"}

# Set the first from the machine's memory. Past it, a learner is asked to try again later.
c.JupyterHub.active_server_limit = 40
c.Spawner.http_timeout = 120  # a whole class logs in at once

# Compile the engine once, here. Each learner gets a copy, since a folder of compiled code that
# they could all write to would let any of them run code as another.
engine = Path(os.environ.get("EUCHRE_HUB_CACHE", "/var/cache/euchre-hub"))
subprocess.run(
    [sys.executable, "-c", "from tutor.ai import warm_up; warm_up(print)"],
    env={**os.environ, "XDG_CACHE_HOME": str(engine)},
    check=True,
)
subprocess.run(["chmod", "-R", "a+rX", engine / "euchre-tutor"], check=True)
start = 'mkdir -p ~/.cache && cp -R "$0" ~/.cache/; exec "$@"'
server = Path(sys.executable).with_name("jupyterhub-singleuser")
c.Spawner.cmd = ["sh", "-c", start, str(engine / "euchre-tutor"), str(server)]

c.Spawner.notebook_dir = str(NOTEBOOKS)
c.Spawner.default_url = "/voila/render/app.ipynb"
c.Spawner.environment = {
    "JUPYTER_PATH": str(JUPYTER_DATA),
    "JUPYTER_CONFIG_PATH": str(JUPYTER_CONFIG),
    "OPENBLAS_NUM_THREADS": "1",
}
c.Spawner.args = [
    # End a kernel five minutes after its tab has gone, and the server ten minutes after that.
    "--MappingKernelManager.cull_idle_timeout=300",
    "--MappingKernelManager.cull_interval=60",
    "--ServerApp.shutdown_no_activity_timeout=600",
    # Without this, any account on the machine could listen to what a kernel draws.
    "--MappingKernelManager.transport_encryption=required",
    # Learners get the pages, and no way to run code. Delete the rest to give them JupyterLab.
    "--ServerApp.terminals_enabled=False",
    "--LabApp.extension_manager=readonly",
    *(
        f"--MappingKernelManager.allowed_message_types={kind}"
        for kind in (
            "comm_open",
            "comm_msg",
            "comm_close",
            "comm_info_request",
            "kernel_info_request",
        )
    ),
]
