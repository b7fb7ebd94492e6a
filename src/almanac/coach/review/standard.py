"""The former name of `baseline`, until its last importer has changed."""

from almanac.coach.review.baseline import finding_baseline

setting_standard = finding_baseline
