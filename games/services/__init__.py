"""Every write to a game, one function for each action."""

from ._locks import lock_user as lock_user
from .challenges import NotToday, accept_challenge, create_challenge, daily_challenge, pass_on_code
from .computer import play_computer_guess, start_computer_game
from .errors import Conflict
from .gatherings import (
    change_member,
    end_gathering,
    gather,
    renew_join_code,
    reveal_round,
    start_next_round,
)
from .guests import create_guest, is_newcomer, name_guest, player_of
from .hints import take_clue, take_hint
from .leaving import retire_player
from .leaving import what_would_go as what_would_go
from .matches import (
    accept_match,
    cancel_match,
    claim_match,
    create_match,
    offer_rematch,
    resign_match,
    set_match_code,
)
from .merging import adopt_guest, merge_guest
from .play import give_up, start_game, start_practice_game, submit_guess
from .pruning import prune_players
from .reviews import review_game, review_so_far, review_some
from .tokens import issue_token, revoke_token, token_holder
from .training import answer_exercise, retry_row, reveal_puzzle, start_puzzle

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
