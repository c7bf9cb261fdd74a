"""What every kernel of a class needs, loaded once by the fork server into memory that they share.

Pupils' kernels are copies of it, so it must load no engine, no pandas and no lesson.
"""

import gc
import pkgutil
import sys

from tutor.server.kernel import UNUSED, dedicate

dedicate()
sys.modules.update(dict.fromkeys(UNUSED))  # type: ignore[arg-type]
for module in ("ipykernel.kernelapp", "ipykernel.debugger", "tutor.live.server.kernel"):
    pkgutil.resolve_name(module)
pkgutil.resolve_name("tutor.live.widgets:prepare_drawing")()
gc.freeze()  # a collection would write to every shared page, and so copy it
