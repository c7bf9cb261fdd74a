"""Work out the charts that ship with the package. Run this whenever Hard has changed."""

from itertools import product
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tqdm import tqdm

from tutor.ai.tables import TABLES
from tutor.coach.briefs import briefs
from tutor.coach.chart import store
from tutor.coach.chart.ladder import parts
from tutor.game.rules import EVERY_HOUSE

if __name__ == "__main__":
    files = []
    for rules, table in tqdm(list(product(EVERY_HOUSE, TABLES)), unit="chart", disable=None):
        situations = [s for part in parts(rules) for s in part.situations()]
        files.append(store.as_file(situations, briefs(situations, table), table))
    with ZipFile(store.SHIPPED, "w") as archive:
        for name, content in files:
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
