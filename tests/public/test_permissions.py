"""Who may see and do what, for every route."""

import json

import pytest
from django.db import transaction
from django.test import Client

from games.models import Game
from games.players.tokens import issue_token
from tests.helpers import Visitor
from tests.public.routes import address, build_site, route_names

pytestmark = pytest.mark.usefixtures("noon")

# The maker has an account, and has set the first code of a match. The breaker is a guest. The
# outsider is an admin who has played. The newcomer has neither cookie nor token. The last route
# signs the visitor out.
TABLE = """
route                            method  maker breaker outsider newcomer
games:home                       GET     200   200     200      200
robots                           GET     200   200     200      200
games:how_to_play                GET     200   200     200      200
games:start                      POST    302   302     302      302
games:game                       GET     200   200     404      404
games:guess                      POST    404   302     404      404
games:give_up                    POST    404   302     404      404
games:hint                       POST    404   409     404      404
games:peg_help                   GET     404   404     404      404
games:review                     GET     409   409     404      404
games:accuracy                   GET     409   409     404      404
games:retry                      POST    404   409     404      404
games:learn                      GET     200   200     200      200
games:lesson                     GET     200   200     200      200
games:drill                      GET     302   302     302      302
games:lesson_after_game          GET     409   409     404      404
games:puzzles                    POST    302   302     302      302
games:exercise                   GET     404   200     404      404
games:pass_on                    POST    404   409     404      404
games:updates                    GET     200   200     404      404
games:score                      GET     200   200     404      404
games:computer_guess             POST    302   404     404      404
games:assistant                  GET     200   200     200      200
games:analysis                   GET     200   200     200      200
games:shared_puzzle              GET     422   422     422      422
games:share_game                 POST    409   409     404      404
games:shared_game                GET     404   404     404      404
games:friends                    GET     200   200     200      200
games:daily                      POST    302   302     302      302
games:past_dailies               GET     200   200     200      200
games:daily_result               GET     302   200     302      302
games:new_challenge              POST    302   302     302      302
games:challenge                  GET     200   302     200      200
games:accept_challenge           POST    409   302     302      302
games:challenge_updates          GET     200   404     404      404
games:challenge_results          GET     404   404     404      404
games:host                       POST    302   302     302      302
games:join                       GET     200   200     200      200
games:round_news                 GET     404   286     404      404
games:gather                     POST    302   404     404      404
games:wall                       GET     200   404     404      404
games:wall_updates               GET     200   404     404      404
games:challenge_csv              GET     200   404     404      404
games:challenge_workbook         GET     200   404     404      404
games:challenge_board            GET     409   404     404      404
games:reveal_round               POST    302   404     404      404
games:next_round                 POST    302   404     404      404
games:end_gathering              POST    302   404     404      404
games:renew_join_code            POST    302   404     404      404
games:members                    GET     200   404     404      404
games:next_puzzle                POST    302   404     404      404
games:show_on_wall               POST    302   404     404      404
games:common_mistake             GET     409   404     404      404
games:seat                       GET     302   302     302      302
games:seat_news                  GET     404   200     404      404
games:own_name                   POST    302   302     302      302
games:sheet                      GET     302   302     302      302
games:sheet_key                  GET     302   302     302      302
games:ask_for_seat               POST    422   422     422      422
games:move_seat                  POST    422   404     404      404
games:follow                     POST    302   302     302      302
games:classes                    POST    422   login   422      login
games:class_data                 GET     200   200     200      200
games:class_link                 GET     302   200     200      200
games:class                      GET     200   404     404      404
games:change_class               POST    422   404     404      404
games:delete_class               POST    302   404     404      404
games:class_together             POST    302   404     404      404
games:class_projector            POST    422   404     404      404
games:class_daily                GET     404   404     404      404
games:class_workbook             GET     200   404     404      404
games:class_pupils               GET     200   404     404      404
games:class_cards                GET     200   404     404      404
games:class_misses               GET     422   404     404      404
games:leave_class                POST    404   404     404      404
games:class_work                 GET     200   404     404      404
games:start_class_work           POST    404   404     404      404
games:delete_class_work          POST    302   404     404      404
games:new_match                  POST    302   302     302      302
games:match                      GET     200   200     410      410
games:resume_match               GET     302   302     302      302
games:match_updates              GET     200   200     404      404
games:accept_match               POST    302   302     409      409
games:cancel_match               POST    409   409     404      404
games:set_match_code             POST    302   409     404      404
games:resign_match               POST    302   302     404      404
games:claim_match                POST    409   409     404      404
games:rematch                    POST    409   409     404      404
accounts:signup                  GET     200   200     200      200
accounts:login                   GET     200   200     200      200
accounts:logout                  GET     405   405     405      405
accounts:password_reset          GET     200   200     200      200
accounts:password_reset_confirm  GET     200   200     200      200
accounts:account                 GET     200   login   200      login
accounts:password_change         POST    200   login   200      login
accounts:email                   POST    200   login   200      login
accounts:delete                  POST    200   login   200      login
accounts:make_token              POST    200   login   200      login
accounts:revoke_token            POST    302   login   302      login
accounts:record                  GET     200   200     200      200
accounts:export                  GET     200   200     200      login
api:api-root                     GET     404   404     404      404
api:openapi-json                 GET     200   200     200      200
api:openapi-view                 GET     200   200     200      200
api:create_player                POST    200   200     200      200
api:start_game                   POST    200   200     200      401
api:list_games                   GET     200   200     200      401
api:get_game                     GET     200   200     404      401
api:guess                        PUT     404   200     404      401
api:give_up                      POST    404   200     404      401
api:hint                         POST    404   409     404      401
api:review                       GET     409   409     404      401
api:analysis                     POST    200   200     200      401
api:puzzles                      POST    200   200     200      401
api:get_record                   GET     200   200     200      401
set_language                     POST    302   302     302      302
health                           GET     200   200     200      200
web_manifest                     GET     200   200     200      200
admin:games_game_changelist      GET     login login   200      login
games:make_way                   POST    302   302     302      302
"""
ROWS = [line.split() for line in TABLE.strip().splitlines()[1:]]


def test_the_table_has_every_route():
    assert {name for name, *_ in ROWS if not name.startswith("admin:")} == route_names()


@pytest.mark.parametrize("column", range(4), ids=TABLE.split()[2:6])
def test_who_may_do_what(member, guest, boss, column):
    site = build_site(member, guest)
    leg = Game.objects.get(public_id=site.leg)
    player = [leg.maker, leg.breaker, boss.start().breaker, None][column]
    visitor = [member, guest, boss, Visitor(Client())][column]
    token = {"Authorization": f"Bearer {issue_token(player=player)}"} if player else {}

    def ask(name, method):
        path = address(name, site)
        if name.startswith("api:"):
            body = json.dumps({"code": "1234"}) if method == "PUT" else ""
            return Client().generic(method, path, body, "application/json", headers=token)
        fields = {"code": "1234", "number": 1, "leg": 1}
        return visitor.post(path, fields) if method == "POST" else visitor.get(path)

    answers = {}
    for name, method, *_ in ROWS:
        with transaction.atomic():
            response = ask(name, method)
            transaction.set_rollback(True)
        is_login = "/login/" in response.get("Location", "")
        answers[name] = "login" if is_login else str(response.status_code)
    assert answers == {name: statuses[column] for name, _, *statuses in ROWS}


def test_every_post_to_a_page_needs_the_csrf_token(member, guest):
    site, client = build_site(member, guest), Client(enforce_csrf_checks=True)
    client.cookies = guest.client.cookies
    pages = [name for name in route_names() if not name.startswith("api:")]
    unguarded = {name for name in pages if client.post(address(name, site)).status_code != 403}
    # These two take a paste, and store nothing.
    assert unguarded == {"games:analysis", "games:assistant"}
