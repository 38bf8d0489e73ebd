"""The sentences for what the rules and the coach of HIJI have to say."""

from parlour.tui.text.words import Sentences

SENTENCES: Sentences = {}
