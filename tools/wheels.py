"""Checks that every pin has a wheel on each system that the README names.

`python -m tools.wheels [REQUIREMENTS_FILE]` prints what each lacks, and fails if any does.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from packaging.requirements import Requirement

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")


class System(NamedTuple):
    sys_platform: str
    machine: str
    tags: list[str]


def linux(machine: str) -> System:
    """glibc 2.31, as in Debian 11. pip does not work out the older tags that it can also use."""
    kinds = ["2014", *(f"_2_{minor}" for minor in range(17, 32))]
    return System("linux", machine, [f"manylinux{kind}_{machine}" for kind in kinds])


SYSTEMS = {
    "Linux, x86-64": linux("x86_64"),
    "Linux, Arm": linux("aarch64"),
    "macOS 13, Intel": System("darwin", "x86_64", ["macosx_13_0_x86_64"]),
    "macOS 13, Apple": System("darwin", "arm64", ["macosx_13_0_arm64"]),
    "Windows, x86-64": System("win32", "AMD64", ["win_amd64"]),
}


def pins_on(system: System, python: str, file: Path) -> list[str]:
    """pip would judge each pin's marker by this machine, whatever --platform says."""
    there = {
        "sys_platform": system.sys_platform,
        "platform_machine": system.machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    pins = map(Requirement, re.findall(r"^\w.*", file.read_text(), re.MULTILINE))
    return [f"{p.name}{p.specifier}" for p in pins if not p.marker or p.marker.evaluate(there)]


def lacking(system: System, python: str, pins: list[str], folder: str) -> list[str]:
    """pip stops at the first pin that it cannot find, so it is asked again for those after it."""
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "-q"]
    command += ["-d", folder, "--python-version", python, *(f"--platform={t}" for t in system.tags)]
    done = subprocess.run([*command, *pins], capture_output=True, text=True, check=False)
    if done.returncode == 0:
        return []
    absent = re.search(r"No matching distribution found for (\S+)", done.stderr)
    if not absent:
        sys.exit(done.stderr)
    rest = pins[pins.index(absent[1]) + 1 :]
    return [absent[1], *(lacking(system, python, rest, folder) if rest else [])]


def main() -> None:
    file = Path(sys.argv[1] if sys.argv[1:] else "requirements.txt")
    # A pin with one wheel for every system need not be fetched for each.
    everywhere: set[str] = set()
    failed = False
    with TemporaryDirectory() as folder:
        for name, system in SYSTEMS.items():
            for python in PYTHONS:
                pins = [pin for pin in pins_on(system, python, file) if pin not in everywhere]
                absent = lacking(system, python, pins, folder)
                print(f"{name}, Python {python}: {', '.join(absent) or 'complete'}", flush=True)
                failed |= bool(absent)
                for wheel in Path(folder).glob("*py3-none-any.whl"):
                    package, version, *_ = wheel.name.lower().split("-")
                    everywhere.add(f"{package.replace('_', '-')}=={version}")
    sys.exit(failed)


if __name__ == "__main__":
    main()
