"""The four charts, by Faction."""

from . import dr, govt, m26, syndicate

CHARTS = (govt.CHART, m26.CHART, dr.CHART, syndicate.CHART)
