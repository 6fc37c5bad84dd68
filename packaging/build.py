#!/usr/bin/env python3
"""Builds the archives and installers that this machine can, in target/archives.

Give targets as arguments to build only those. docs/install.md says what each needs.
"""

import hashlib
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

# The names under which the shells look for them.
COMPLETIONS = {
    "bash": "lastwon",
    "zsh": "_lastwon",
    "fish": "lastwon.fish",
    "elvish": "lastwon.elv",
    "powershell": "lastwon.ps1",
}
MAN_FOLDERS = {"en": "man/man1", "ko": "man/ko/man1"}
GLIBC_NOTICE = """==== The GNU C Library (LGPL-2.1-or-later)

It is linked into the program. Its source and its licence are at https://www.gnu.org/software/libc/.
To link the game with another copy, build it from its source, the .crate file beside this archive."""


@dataclass(frozen=True)
class Target:
    triple: str
    # The only system that can link it, if others cannot.
    host: str | None = None
    # What links it on any other machine than its own.
    cross_linker: str | None = None

    @property
    def is_windows(self) -> bool:
        return "windows" in self.triple

    @property
    def program(self) -> str:
        return "lastwon.exe" if self.is_windows else "lastwon"

    @property
    def is_linux(self) -> bool:
        return "linux" in self.triple

    @property
    def linker(self) -> str | None:
        is_native = self.triple == output("rustc", "--print", "host-tuple").strip()
        return None if is_native else self.cross_linker

    def obstacle(self) -> str | None:
        if self.host not in (None, platform.system()):
            return f"it is built on {self.host}"
        library = output("rustc", "--print", "target-libdir", "--target", self.triple)
        if not Path(library.strip()).is_dir():
            return f"it needs `rustup target add {self.triple}`"
        if self.linker and not shutil.which(self.linker):
            return f"it needs {self.linker}"
        return None


TARGETS = [
    # Not musl, whose allocator doubles the time to the first frame, and has one lock for all threads.
    Target("x86_64-unknown-linux-gnu", cross_linker="x86_64-linux-gnu-gcc"),
    Target("aarch64-unknown-linux-gnu", cross_linker="aarch64-linux-gnu-gcc"),
    Target("x86_64-apple-darwin", host="Darwin"),
    Target("aarch64-apple-darwin", host="Darwin"),
    Target("x86_64-pc-windows-gnu", cross_linker="x86_64-w64-mingw32-gcc"),
]


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def metadata(*flags: str) -> Any:
    return json.loads(output("cargo", "metadata", "--locked", "--format-version=1", *flags))


def game(*args: str | Path) -> str:
    """Runs the quick build, since this machine may be unable to run the one being packed."""
    return output("cargo", "run", "--quiet", "--locked", "--profile=play", "--", *args)


def gather_shared_files(folder: Path) -> None:
    shutil.copytree(ROOT / "docs", folder / "docs")
    for name in ["README.md", "README.ko.md", "LICENSE"]:
        shutil.copy(ROOT / name, folder)
    (folder / "completions").mkdir()
    for shell, name in COMPLETIONS.items():
        script = game("completions", shell, "--lang=en")
        (folder / "completions" / name).write_bytes(script.encode())
    for lang, pages in MAN_FOLDERS.items():
        game("man", folder / pages, f"--lang={lang}")


def compile_game(target: Target) -> None:
    # A panic's message names a source file, and should not name the builder's home.
    flags = [f"--remap-path-prefix={Path.home()}=~"]
    if target.is_linux:
        flags.append("-Ctarget-feature=+crt-static")
    if target.linker:
        flags.append(f"-Clinker={target.linker}")
    subprocess.run(
        ["cargo", "build", "--locked", "--profile=dist", "--target", target.triple],
        cwd=ROOT,
        env=os.environ | {"CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags)},
        check=True,
    )


def notices(target: Target) -> str:
    """The licences of the libraries in the program, most of which ask to go with it."""
    tree = ["cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]
    linked = output(*tree, "--no-dedupe", "--target", target.triple).splitlines()
    parts = [GLIBC_NOTICE] if target.is_linux else []
    for package in metadata("--filter-platform", target.triple)["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name in linked:
            parts.append(f"==== {name} ({package['license']})")
            files = sorted(Path(package["manifest_path"]).parent.glob("[Ll][Ii][Cc][Ee][Nn]*"))
            parts += [file.read_text(encoding="utf-8") for file in files if file.is_file()]
    return "\n\n".join(parts)


def pack(target: Target, folder: Path, version: str, archives: Path) -> None:
    stem = archives / folder.name
    if not target.is_windows:
        shutil.copy(ROOT / "packaging/install.sh", folder)
        shutil.make_archive(str(stem), "gztar", folder.parent, folder.name)
        return
    shutil.make_archive(str(stem), "zip", folder.parent, folder.name)
    if not shutil.which("makensis"):
        print(f"No installer for {target.triple}: it needs makensis.")
        return
    defines = [f"-DFOLDER={folder}", f"-DVERSION={version}", f"-DOUTPUT={stem}-setup.exe"]
    output("makensis", "-INPUTCHARSET", "UTF8", *defines, "packaging/installer.nsi")


def write_checksums(archives: Path) -> None:
    lines = [
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        for file in sorted(archives.glob("lastwon-*"))
    ]
    (archives / "SHA256SUMS").write_bytes("".join(lines).encode())


def buildable(asked: list[str]) -> list[Target]:
    known = [target.triple for target in TARGETS]
    if not set(asked) <= set(known):
        sys.exit(f"The targets are: {', '.join(known)}")
    targets = []
    for target in TARGETS:
        if asked and target.triple not in asked:
            continue
        obstacle = target.obstacle()
        if obstacle is None:
            targets.append(target)
        elif asked:
            sys.exit(f"Cannot build {target.triple}: {obstacle}.")
        else:
            print(f"Leaving out {target.triple}: {obstacle}.")
    return targets


def main() -> None:
    targets = buildable(sys.argv[1:])
    if not targets:
        sys.exit("Nothing can be built here yet.")
    workspace = metadata("--no-deps")
    version = workspace["packages"][0]["version"]
    builds = Path(workspace["target_directory"])
    archives = builds / "archives"
    archives.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        shared = Path(scratch, "shared")
        gather_shared_files(shared)
        for target in targets:
            compile_game(target)
            folder = Path(scratch, f"lastwon-{version}-{target.triple}")
            shutil.copytree(shared, folder)
            shutil.copy(builds / target.triple / "dist" / target.program, folder)
            (folder / "LICENSE-libraries.txt").write_text(notices(target), encoding="utf-8")
            pack(target, folder, version, archives)
    output("cargo", "package", "--locked", "--no-verify", "--allow-dirty")
    shutil.copy(builds / "package" / f"lastwon-{version}.crate", archives)
    write_checksums(archives)
    print(f"The archives are in {archives}.")


if __name__ == "__main__":
    main()
