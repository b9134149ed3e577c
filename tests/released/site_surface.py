"""Describes commands, variables, routes and the API.

It runs in a release, so it imports no test code.
"""

import argparse
import json
import re
from contextlib import suppress
from datetime import date
from pathlib import Path

from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import NoReverseMatch, URLResolver, get_resolver, is_valid_path, resolve, reverse

from mastermind_site import cli
from mastermind_site.api import api

_COMMANDS_IN_DOCS = {"axes_reset", "collectstatic", "createsuperuser"}
_VARIABLE = re.compile(r'"(MASTERMIND_[A-Z_]+|DATABASE_URL|NO_COLOR)"')
_OTHERS_ADMIN_PAGE = re.compile(r"admin:(?!index$|games_|accounts_)")
_UUID = "0b5e8c1e-7d0a-4c57-9a41-3f2d6e8b9c10"
_EXAMPLES = dict.fromkeys(["game_id", "exercise_id", "id"], _UUID)
_EXAMPLES |= {"day": date(2024, 3, 15), "token": "abcdefgh234567"}


def describe():
    parts = [_commands("mastermind", cli._parser()), _manage(), _variables(), _routes(), _api()]
    return dict(sorted(fact for part in parts for fact in dict(part).items()))


def _commands(name, parser, inherited=()):
    flags = {}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command, subparser in action.choices.items():
                yield from _commands(f"{name} {command}", subparser)
            continue
        default = {} if action.required else {"default": action.default}
        for flag in action.option_strings or [action.dest]:
            if flag not in inherited:
                flags[flag] = {"takes a value": action.nargs != 0, **default}
    yield f"command {name}", {"parameters": flags}


def _manage():
    inherited = BaseCommand().create_parser("manage", "")._option_string_actions
    for command, app in get_commands().items():
        if app in {"accounts", "games"}:
            parser = load_command_class(app, command).create_parser("manage", command)
            yield from _commands(f"mastermind manage {command}", parser, inherited)
        elif command in _COMMANDS_IN_DOCS:
            yield f"command mastermind manage {command}", {}


def _variables():
    root = Path(cli.__file__).parents[1]
    for package in ("accounts", "games", "mastermind_site"):
        for file in (root / package).rglob("*.py"):
            for name in _VARIABLE.findall(file.read_text("utf-8")):
                yield f"variable {name}", {}


def _routes():
    for name, arguments in _named_routes(get_resolver(), ""):
        if not _OTHERS_ADMIN_PAGE.match(name):
            with suppress(NoReverseMatch):  # A new route may have no example yet.
                address = reverse(name, kwargs={key: _EXAMPLES.get(key, 1) for key in arguments})
                yield f"route {name}", {"address": address, "opens": resolve(address).view_name}
    if is_valid_path("/favicon.ico"):
        yield "route /favicon.ico", {}


def _named_routes(resolver, prefix, inherited=()):
    for entry in resolver.url_patterns:
        arguments = [*inherited, *entry.pattern.regex.groupindex]
        if isinstance(entry, URLResolver):
            inner = f"{prefix}{entry.namespace}:" if entry.namespace else prefix
            yield from _named_routes(entry, inner, arguments)
        elif entry.name:
            yield prefix + entry.name, arguments


def _api():
    document = json.loads(json.dumps(api.get_openapi_schema()))
    schemas = document["components"]["schemas"]
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            name = f"api {method.upper()} {path}"
            facts = {"id": operation["operationId"], "needs a token": "security" in operation}
            yield name, facts | {"parameters": dict(_inputs(operation, schemas))}
            for status, response in operation["responses"].items():
                yield f"{name} {status}", dict(_outputs("body", _json_schema(response), schemas))


def _inputs(operation, schemas):
    for each in operation["parameters"]:
        yield f"{each['in']} {each['name']}", _input(each["schema"], each["required"], schemas)
    body = operation.get("requestBody", {})
    yield "body", {} if body.get("required") else {"default": None}
    for schema in _alternatives(_json_schema(body), schemas):
        for name, field in schema.get("properties", {}).items():
            yield f"body {name}", _input(field, name in schema.get("required", ()), schemas)


def _input(field, is_required, schemas):
    """An input may come to accept more types."""
    types = {each.get("type", "any"): True for each in _alternatives(field, schemas)}
    return {"types": types} | ({} if is_required else {"default": field.get("default")})


def _outputs(name, field, schemas):
    """An output keeps its exact type. A choice may gain values."""
    alternatives = _alternatives(field, schemas)
    types = [each.get("format") or each.get("type", "any") for each in alternatives]
    yield name, " or ".join(sorted(types))
    for schema in alternatives:
        if "enum" in schema:
            yield f"{name} values", dict.fromkeys(schema["enum"], True)
        if "items" in schema:
            yield from _outputs(f"{name}[]", schema["items"], schemas)
        for key, inner in schema.get("properties", {}).items():
            yield from _outputs(f"{name}.{key}", inner, schemas)


def _json_schema(message):
    return message.get("content", {}).get("application/json", {}).get("schema", {})


def _alternatives(schema, schemas):
    if "$ref" in schema:
        return _alternatives(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    if parts := schema.get("anyOf") or schema.get("allOf"):
        return [each for part in parts for each in _alternatives(part, schemas)]
    return [schema]
