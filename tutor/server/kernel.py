"""A kernel for serving pages: ipykernel, less what only a person typing code would use."""

import sys

# ipykernel, IPython and numba each import some of these if they can, and do without otherwise.
UNUSED = ("coverage", "debugpy", "jedi", "scipy")

if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(UNUSED))  # type: ignore[arg-type]  # None bars an import

    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance()
