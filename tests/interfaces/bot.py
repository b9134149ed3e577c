import json

from django.test import Client

from games.models import Game


class Bot:
    """A program with a token, and no cookies."""

    def __init__(self, token):
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token}"})

    def call(self, method, path, body=None):
        data = body if isinstance(body, bytes) else "" if body is None else json.dumps(body)
        return self.client.generic(method, f"/api/v1/{path}", data, "application/json")

    def start(self, secret="1234", **rules):
        game_id = self.call("POST", "games", rules).json()["id"]
        Game.objects.filter(public_id=game_id).update(secret=secret)
        return f"games/{game_id}"

    def guess(self, game, number, code):
        return self.call("PUT", f"{game}/guesses/{number}", {"code": code})
