"""The features' forms under their released names, for other programs to import."""

from games.challenges.forms import ChallengeForm, DailyForm
from games.common.fields import cleaned, first_error
from games.common.forms import PRESETS_BY_SLUG, AnswerForm, CodeForm, RoundForm, RulesForm
from games.common.names import NameForm
from games.common.positions import MarkedGuessForm
from games.gatherings.forms import JoinForm, MemberForm
from games.matches.forms import MatchCodeForm, MatchForm
from games.play.forms import ComputerGameForm, GuessForm, SoloRulesForm, StartForm

__all__ = [
    "PRESETS_BY_SLUG",
    "AnswerForm",
    "ChallengeForm",
    "CodeForm",
    "ComputerGameForm",
    "DailyForm",
    "GuessForm",
    "JoinForm",
    "MarkedGuessForm",
    "MatchCodeForm",
    "MatchForm",
    "MemberForm",
    "NameForm",
    "RoundForm",
    "RulesForm",
    "SoloRulesForm",
    "StartForm",
    "cleaned",
    "first_error",
]
