"""Memory on a school's JupyterHub, for sizing it.

    python -m benchmarks.hub [--learners 2]

Each learner logs in and has one hand graded. Private memory (USS) is what one more learner adds.
"""

import tempfile

import click

from support import harness
from support.hub import local_hub, log_in


def megabytes(processes):
    found = [process.memory_full_info() for process in processes]
    private, rss = sum(each.uss for each in found), sum(each.rss for each in found)
    return f"{private / 1e6:5.0f} MB private {rss / 1e6:5.0f} MB RSS"


@click.command()
@click.option("--learners", default=2, show_default=True)
def main(learners):
    with (
        tempfile.TemporaryDirectory() as folder,
        harness.chromium() as browser,
        local_hub(folder) as hub,
    ):
        own = [hub.process, *hub.process.children(recursive=True)]
        for number in range(learners):
            harness.pass_a_hand(log_in(harness.new_context(browser), hub, f"learner{number}"))
        print(f"{'Hub and proxy':<26}{megabytes(own)}")
        for server in hub.process.children():
            if server not in own:
                print(f"{'A learner’s server':<26}{megabytes([server])}")
                print(f"{'  and its kernel':<26}{megabytes(server.children(recursive=True))}")


if __name__ == "__main__":
    main()
