"""At a shared table a claim that loses is told to its maker, and to nobody else."""

import msgspec
import pytest

from parlour.core.hub import messages as say
from parlour.core.hub.remote_link import RemoteLink
from parlour.core.play.session import Session
from parlour.tui.paint.text import unstyled
from parlour.tui.text.mahjong.log import fresh_loss
from tests.core.hub.test_hub import hub, seated
from tests.core.play.test_asking import CHI, LOOSE, PENG

__all__ = ["hub"]

LOSS = "Your Chi loses to Cy's Peng, a stronger claim."


def loss_told(visitor, clock):
    link = RemoteLink(visitor.last(say.Seated), lambda message: None)
    session = Session(link, clock)
    session.open(lambda: None)
    for news in visitor.all(say.Progress):
        link.progress(msgspec.json.decode(msgspec.json.encode(news), type=say.Progress))
    list(session.events())
    return unstyled(fresh_loss(session.viewpoint))


@pytest.mark.parametrize(("answer", "told"), [("chi 456s", LOSS), (None, LOSS), ("pass", "")])
def test_only_its_maker_hears_of_it(hub, deal, clock, answer, told):
    deal([LOOSE, CHI, PENG], wall="6s")
    ann, bo, cy = seated(hub, 3, game="mahjong")
    ann.plays("discard 6s")
    if answer:
        bo.plays(answer)
    cy.plays("peng 6s")
    assert [loss_told(visitor, clock) for visitor in (ann, bo, cy)] == ["", told, ""]
    for other in ann, cy:
        assert not any(step.lost for news in other.all(say.Progress) for step in news.steps)
