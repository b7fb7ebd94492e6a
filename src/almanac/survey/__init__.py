"""Surveys: one player plays a range of deals, on every core or on a cluster."""
