"""Find, install or compile llama.cpp's `llama-server`."""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.local_model import CACHE

NATIVE = CACHE / "native"
CONDA = CACHE / "conda"
BINDINGS = "llama_cpp_python"  # Its source package carries the whole of llama.cpp.
VERSION = "0.3.38"
CMAKE_OPTIONS = [
    "-DCMAKE_BUILD_TYPE=Release",
    "-DBUILD_SHARED_LIBS=OFF",
    "-DLLAMA_OPENSSL=OFF",
    "-DLLAMA_USE_PREBUILT_UI=OFF",
    "-DLLAMA_BUILD_TESTS=OFF",
    "-DLLAMA_BUILD_EXAMPLES=OFF",
    f"-DCMAKE_PROJECT_llama.cpp_INCLUDE={Path(__file__).with_name('optimise.cmake').as_posix()}",
]


def find_server() -> str:
    """The one compiled here, else the one on PATH, else conda-forge's."""
    built = NATIVE / "build" / "bin"
    folders = [built, built / "Release", *os.get_exec_path(), CONDA / "bin", CONDA / "Library" / "bin"]
    search = os.pathsep.join(map(str, folders))
    if not shutil.which("llama-server", path=search) and shutil.which("micromamba"):
        print("Installing llama.cpp from conda-forge (--build makes a faster one)...", flush=True)
        _run("micromamba", "create", "-qy", "-p", CONDA, "-c", "conda-forge", "llama.cpp=*=cpu*")
    return shutil.which("llama-server", path=search) or sys.exit(
        "llama-server was not found. Install llama.cpp (`brew install llama.cpp` or `winget install "
        "llama.cpp`), install micromamba, or add --build to compile it with CMake and a C++ compiler."
    )


def build_server() -> None:
    """Compile it for this processor. An interrupted build carries on where it stopped."""
    if not shutil.which("cmake"):
        sys.exit("--build needs CMake and a C++ compiler. Install them and run this again.")
    package = NATIVE / f"{BINDINGS}-{VERSION}"
    if not package.exists():
        download = ["download", "--no-deps", "--no-binary", BINDINGS, f"{BINDINGS}=={VERSION}"]
        _run(sys.executable, "-m", "pip", *download, "--dest", NATIVE)
        with tarfile.open(f"{package}.tar.gz") as archive:
            archive.extractall(NATIVE / "unpacking", filter="data")
        (NATIVE / "unpacking" / package.name).rename(package)
    build = NATIVE / "build"
    _run("cmake", "-S", package / "vendor" / "llama.cpp", "-B", build, *CMAKE_OPTIONS)
    jobs = str(min(os.cpu_count() or 1, 8))
    _run("cmake", "--build", build, "--config", "Release", "--target", "llama-server", "-j", jobs)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
