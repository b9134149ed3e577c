"""Forms turn fields into values. Whether a value is legal is the engine's to say."""

from .fields import cleaned, first_error
from .moves import AnswerForm, DailyForm, GuessForm, MatchCodeForm, RoundForm
from .people import JoinForm, MemberForm, NameForm
from .rules import (
    PRESETS_BY_SLUG,
    ChallengeForm,
    CodeForm,
    ComputerGameForm,
    MarkedGuessForm,
    MatchForm,
    RulesForm,
    SoloRulesForm,
    StartForm,
)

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
