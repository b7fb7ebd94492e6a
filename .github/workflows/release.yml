# The release check: installs, benchmarks at a tiny size, Lighthouse and the dependencies' range.
name: Release check

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11" # The lowest versions of the dependencies have wheels for it.
      - run: python3 run.py release
