from tests.core.hub.conftest import clock, deal, store

__all__ = ["clock", "deal", "store"]
