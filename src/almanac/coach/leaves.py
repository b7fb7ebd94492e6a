"""The former name of `comparison`, until its last importer has changed."""

from almanac.coach.comparison import table_key

essence = table_key
