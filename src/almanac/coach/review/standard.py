"""The former name of `baseline`, until its last importer has changed."""

from almanac.coach.review.baseline import setting_standard

__all__ = ["setting_standard"]
