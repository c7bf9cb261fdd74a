"""Work out the chart that ships with the package. Run this whenever Hard has changed."""

from tqdm import tqdm

from tutor.coach.briefs import brief
from tutor.coach.chart import store
from tutor.coach.chart.ladder import parts
from tutor.coach.parallel import on_all_cores
from tutor.game import STANDARD

if __name__ == "__main__":
    situations = [s for part in parts(STANDARD) for s in part.situations()]
    found = tqdm(on_all_cores(brief, situations), total=len(situations), unit="hand", disable=None)
    store.save(situations, dict(zip(situations, found, strict=True)), store.SHIPPED)
