"""The sentences for what the rules and the coach of HIJI have to say."""

from parlour.core.hiji.refusals import Refusal
from parlour.tui.text.words import Sentences

SENTENCES: Sentences = {
    Refusal.CALL_NOT_DUE: "Call HIJI just after a throw that leaves you one card.",
}
