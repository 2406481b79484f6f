"""The hardware and the software behind a run."""

import json
import os
import platform
import subprocess
from ctypes import CDLL, c_int
from ctypes.util import find_library
from importlib.metadata import version

from binding import Library
from protocol import MB

PACKAGES = ("scikit-learn", "scikit-learn-intelex", "numpy", "scipy")


def processor_name() -> str:
    listing = subprocess.check_output(["lscpu", "--json"], env=os.environ | {"LC_ALL": "C"})
    fields = {entry["field"]: entry["data"] for entry in json.loads(listing)["lscpu"]}
    return str(fields["Model name:"])


def describe(library: Library, threads: int) -> dict[str, str]:
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return {
        "Processor": f"{processor_name()} ({platform.machine()})",
        "Cores used": str(threads),
        "Memory": f"{memory / MB / 1024:.0f} GB",
        "Wolfe": library.call("version_string"),
        "Instruction set": library.call("instruction_set"),
        "BLAS": library.call("blas_string"),
        "LIBSVM in C": str(c_int.in_dll(CDLL(find_library("svm")), "libsvm_version").value / 100),
        "Python": platform.python_version(),
    } | {package: version(package) for package in PACKAGES}
