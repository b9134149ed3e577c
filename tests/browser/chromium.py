import os
import shutil

# A request to any other host fails, which the `visit` fixture notes.
FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"]


def find_chromium():
    # The headless shell has no browser window to draw, and takes about a third less CPU.
    names = [os.environ.get("CHROMIUM", ""), "chromium-headless-shell"]
    names += ["chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)
