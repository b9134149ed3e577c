"""The features' services under their released names, for other programs to import."""

from games.challenges.services import (
    NotToday,
    accept_challenge,
    create_challenge,
    daily_challenge,
    pass_on_code,
)
from games.coach.services.hints import take_clue, take_hint
from games.coach.services.reviews import review_game, review_so_far, review_some
from games.gatherings.services import (
    change_member,
    end_gathering,
    gather,
    renew_join_code,
    reveal_round,
    start_next_round,
)
from games.learn.services import answer_exercise, retry_row, reveal_puzzle, start_puzzle
from games.matches.services import (
    accept_match,
    cancel_match,
    claim_match,
    create_match,
    offer_rematch,
    resign_match,
    set_match_code,
)
from games.play.services import (
    give_up,
    play_computer_guess,
    start_computer_game,
    start_game,
    start_practice_game,
    submit_guess,
)
from games.players.guests import create_guest, is_newcomer, name_guest, player_of
from games.players.leaving import retire_player
from games.players.merging import adopt_guest, merge_guest
from games.players.pruning import prune_players
from games.players.tokens import issue_token, revoke_token, token_holder
from games.wording.errors import Conflict

__all__ = [
    "Conflict",
    "NotToday",
    "accept_challenge",
    "accept_match",
    "adopt_guest",
    "answer_exercise",
    "cancel_match",
    "change_member",
    "claim_match",
    "create_challenge",
    "create_guest",
    "create_match",
    "daily_challenge",
    "end_gathering",
    "gather",
    "give_up",
    "is_newcomer",
    "issue_token",
    "merge_guest",
    "name_guest",
    "offer_rematch",
    "pass_on_code",
    "play_computer_guess",
    "player_of",
    "prune_players",
    "renew_join_code",
    "resign_match",
    "retire_player",
    "retry_row",
    "reveal_puzzle",
    "reveal_round",
    "review_game",
    "review_so_far",
    "review_some",
    "revoke_token",
    "set_match_code",
    "start_computer_game",
    "start_game",
    "start_next_round",
    "start_practice_game",
    "start_puzzle",
    "submit_guess",
    "take_clue",
    "take_hint",
    "token_holder",
]
