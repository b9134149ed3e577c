"""Django settings. docs/operating.md lists the variables that change them."""

from datetime import timedelta
from hashlib import sha256
from pathlib import Path

import django_stubs_ext

from . import environment

# This lets Django's classes take type parameters at run time: ModelAdmin[Game].
django_stubs_ext.monkeypatch()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.switch("MASTERMIND_DEBUG", default=False)

_url = environment.origin("MASTERMIND_URL", example="https://example.org")
_network = environment.origin("MASTERMIND_NETWORK_URL", example="http://192.168.1.20:8000")
PUBLIC_URL = _url.geturl() if _url else ""
NETWORK_URL = _network.geturl() if _network else ""
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if _url else []

# `serve` says here where it listens, as in 0.0.0.0:8000.
LISTENS_AT = environment.text("MASTERMIND_LISTENS_AT")
_THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"]
_named = [each.netloc.removesuffix(f":{each.port}") for each in (_url, _network) if each]
HOST_NAMES = [*_THIS_MACHINE, *environment.hosts(), *_named]
# A laptop's addresses change while the site runs, so the middleware KnownHosts checks them.
ALLOWED_HOSTS = ["*"] if LISTENS_AT else HOST_NAMES
# Without an address of its own the site has no encryption, so passwords stay off the network.
PASSWORD_HOSTS = ["*"] if _url else _THIS_MACHINE

_is_https = PUBLIC_URL.startswith("https:")
# Neither of our servers speaks TLS, so https means that a proxy stands in front.
PROXIES = environment.whole_number("MASTERMIND_PROXIES", default=int(_is_https))
if _is_https:
    if DEBUG:
        raise environment.SetupError("MASTERMIND_DEBUG must be off when MASTERMIND_URL is https.")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    # These ask for HSTS on subdomains and in browsers' lists, which is the domain owner's choice.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

RATE_LIMITS = environment.switch("MASTERMIND_RATE_LIMITS", default=True)
CONTACT_LINK = environment.contact_link()

INSTALLED_APPS = [
    "games",
    "accounts",
    "axes",
    "corsheaders",
    "django_htmx",
    "ninja",
    "template_partials",
    "mastermind_site.admin_config.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "whitenoise.runserver_nostatic",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "mastermind_site.middleware.few_at_a_time",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    # The language is chosen before anything that can refuse a request with a page.
    "mastermind_site.languages.LocaleMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "mastermind_site.middleware.Headers",
    "mastermind_site.middleware.KnownHosts",
    "mastermind_site.middleware.RefuseBadRequests",
    "accounts.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.AttachPlayer",
    "accounts.middleware.KeepPasswordsOffTheNetwork",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "mastermind_site.middleware.visitor_time_zone",
    "axes.middleware.AxesMiddleware",
]

DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

# Any page may call the API. It knows a player only by a token, so no cookie is allowed along.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_EXPOSE_HEADERS = ["Retry-After"]

CSRF_FAILURE_VIEW = "mastermind_site.errors.csrf_failure"
ROOT_URLCONF = "mastermind_site.urls"
WSGI_APPLICATION = "mastermind_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "template_partials.templatetags.partials",
                "games.templatetags.controls",
                "games.templatetags.once",
                "games.templatetags.words",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "mastermind_site.views.site_links",
            ],
        },
    },
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
] + [{"NAME": "accounts.passwords.AfterPasswordChange"}]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "accounts.backends.PlayerBackend",
]
# A lock-out needs both name and address, so that nobody can lock out a class or another player.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_USERNAME_CALLABLE = "accounts.lockout.name_tried"
AXES_CLIENT_IP_CALLABLE = "games.web.rate_limits.client_network"
AXES_LOCKOUT_CALLABLE = "mastermind_site.errors.locked_out"
PASSWORD_RESET_TIMEOUT = 60 * 60
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "games:home"
SESSION_ENGINE = "accounts.sessions"
# All ports of a host share its cookies, so each site needs a name of its own: even two of ours.
SESSION_COOKIE_NAME = f"mastermind_{sha256(SECRET_KEY.encode()).hexdigest()[:6]}"
# A guest's record lives as long as their session.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

_mail = environment.mail_server()
SENDS_EMAIL = _mail is not None
if _mail:
    EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
    EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.use_tls, _mail.use_ssl
    EMAIL_TIMEOUT = 10
    _domain = _url.hostname if _url else _mail.host
    DEFAULT_FROM_EMAIL = environment.sender(default=f"mastermind@{_domain}")

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("zh-hans", "简体中文"),
    ("ar", "العربية"),
]
LOCALE_PATHS = [_PACKAGE / "locale"]
FORMAT_MODULE_PATH = "mastermind_site.formats"
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE = "Lax"
LANGUAGE_COOKIE_SECURE = _is_https
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_ALLOW_ALL_ORIGINS = False
if environment.switch("MASTERMIND_COLLECTED_STATIC", default=False):
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {
        "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
        "staticfiles": {"BACKEND": "mastermind_site.serving.static_files.FingerprintedStorage"},
    }
else:
    WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
    WHITENOISE_MAX_AGE = 0

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "mastermind_site.log_format.WithoutSecrets",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        # A mistyped guess is a 4xx, and a short queue is how a busy server works.
        "django.request": {"level": "ERROR"},
        "axes": {"level": "ERROR"},  # Its warnings quote names, and people type passwords there.
        "waitress.queue": {"level": "ERROR"},
    },
}
