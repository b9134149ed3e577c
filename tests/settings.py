"""The site's settings, on a data folder that lasts for one run."""

import atexit
import os
import shutil
import tempfile

for _name in [name for name in os.environ if name.startswith("MASTERMIND_")]:
    del os.environ[_name]
# Never DATABASE_URL itself, which may name real data.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
_folder = os.environ["MASTERMIND_DATA_DIR"] = tempfile.mkdtemp(prefix="mastermind-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from mastermind_site.settings import *  # noqa: E402, F403
from mastermind_site.settings import DATA_DIR, DATABASES, PASSWORD_HOSTS  # noqa: E402

if not os.environ.pop("DATABASE_URL"):
    # A file, since an in-memory database cannot take concurrent requests.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
PASSWORD_HOSTS = [*PASSWORD_HOSTS, "testserver"]
