"""A package, so that pytest closes the browser when it leaves these tests."""
