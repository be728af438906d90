"""Puts the jar into the wheel and the source distribution, after building it with Maven."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

IN_PACKAGE = "oriel/oriel.jar"


class JarHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("Oriel cannot be installed as editable, because the package holds a jar that is built")
        if Path(self.root, "PKG-INFO").exists():
            return  # This is an unpacked source distribution, which has the jar already.
        maven = shutil.which("mvn")
        if maven is None:
            raise RuntimeError("building Oriel needs JDK 17 or later, and Maven's mvn on the PATH")
        checkout = Path(self.root).parents[2]
        subprocess.run(
            [maven, "--batch-mode", "--quiet", "-Dquick", "-Dmaven.test.skip", "package"], cwd=checkout, check=True
        )
        build_data["force_include"][str(checkout / "target" / "oriel.jar")] = IN_PACKAGE
