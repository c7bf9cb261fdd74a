"""The review of one deal from memory, as it was given to the analyser."""

from tutor import ai
from tutor.analyser.history import History
from tutor.game import Place
from tutor.recorded.pages.game import RealReview
from tutor.recorded.told import remembered
from tutor.refusal import Refusal
from tutor.web.bid import table_in


class DealReviewPage(RealReview):
    """The address is that of the analyser's `DealPage`."""

    template = "recorded/deal-review.html"
    route = "deal-review"

    def open(self) -> None:
        try:
            history = History.linked(self.params)
            self.table = table_in(self.params)
        except Refusal:
            return self.session.go("deal", None, **self.params)
        view, self.told = history.view, history.link | {"table": self.table}
        deal = remembered(**history.texts, rules=view.rules)
        self.look_back(deal, **self.told)

    @property
    def is_own(self) -> bool:
        return self.place is Place.SOUTH

    def table_for(self, place: Place) -> ai.Company:
        return self.table
