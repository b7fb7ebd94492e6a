"""Rendering the articles as whole HTML pages, for the server and for the static site."""
