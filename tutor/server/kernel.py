"""A kernel for serving pages: ipykernel, less what only a person typing code would use."""

import errno
import logging
import sys

# ipykernel, IPython and numba each import some of these if they can, and do without otherwise.
UNUSED = ("coverage", "debugpy", "jedi", "scipy")


def dedicate() -> None:
    """Set this kernel up to serve the tutor's pages. Widgets leave a kernel as it is."""
    # A click should not queue for long behind background work, at each of its turns at the GIL.
    sys.setswitchinterval(0.001)
    # A kernel's sys.stderr goes to the browser. Tracebacks belong in the server's terminal.
    logging.getLogger("IPKernelApp").addFilter(is_worth_saying)
    logging.getLogger("tutor").handlers = [logging.StreamHandler(sys.__stderr__)]


def is_worth_saying(record: logging.LogRecord) -> bool:
    """A kernel that is stopped in mid-cell has nowhere to send its reply, which is no fault."""
    error = record.exc_info[1] if record.exc_info else None
    return getattr(error, "errno", None) != errno.ENOTSOCK


if __name__ == "__main__":
    dedicate()
    sys.modules.update(dict.fromkeys(UNUSED))  # type: ignore[arg-type]  # None bars an import

    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance()
