"""Runs the command's `main` in a fork of a process that has already imported the libraries."""

import multiprocessing
import os
import sys

# None of these reads a setting when it is imported.
_LIBRARIES = [
    *["django.contrib.admin", "django.core.management.commands.migrate", "django.core.wsgi"],
    *["django.template.defaulttags", "django.test", "numpy", "psycopg", "pydantic.main"],
    *["waitress.server", "games.solver", "mastermind_site.cli", __name__],
    *["django_stubs_ext", "django.contrib.auth.hashers", "django.db.backends.sqlite3.base"],
]
CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


class Fork:
    """As much of `subprocess.Popen` as a Server needs."""

    def __init__(self, words, variables, folder, log):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_LIBRARIES)
        reader, writer = context.Pipe(duplex=False)
        with reader, writer:
            self._process = context.Process(
                target=_main, args=(words, variables, folder, log, writer), daemon=True
            )
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def communicate(self, timeout):
        with self.stdout:
            self._process.join(timeout)
        assert self._process.exitcode is not None, "the server did not stop"


def _main(words, variables, folder, log, stdout):
    sys.dont_write_bytecode = False  # Otherwise each fork compiles the site anew.
    os.environ.clear()
    os.environ.update(variables)
    os.chdir(folder)
    os.dup2(stdout.fileno(), sys.stdout.fileno())
    with log.open("a") as file:
        os.dup2(file.fileno(), sys.stderr.fileno())

    from django.conf import global_settings

    from mastermind_site.cli import main

    # The real hasher takes a second for each password.
    global_settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    main(words)
