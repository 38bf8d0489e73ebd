"""The functions that make sentences, and the sentence of each phrase."""
