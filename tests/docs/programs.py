"""The programs that the manual calls on."""

import os
import shutil
import subprocess

import pytest


def missing(names):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {names}")


def installed(program):
    return shutil.which(program) or shutil.which(program, path="/usr/sbin") or missing(program)


def output_of(*words, cwd=None, **variables):
    """Both streams, of a program that must succeed."""
    environment = os.environ | {"no_proxy": "127.0.0.1", **variables}
    done = subprocess.run(words, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr
