"""The parts of the guest book, each with its own tables in the server's database."""
