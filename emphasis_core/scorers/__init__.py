"""Tokens in, one number for each out. Importing this loads no model and no numerical library."""

from emphasis_core.scorers.loading import load_scorer
from emphasis_core.scorers.menu import ScorerInfo, list_scorers
from emphasis_core.scorers.protocol import Scorer, is_probability
from emphasis_core.scorers.words import score_words

__all__ = ["Scorer", "ScorerInfo", "is_probability", "list_scorers", "load_scorer", "score_words"]
