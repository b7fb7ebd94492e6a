"""The web server. It keeps no state: each request carries its game, as a record."""
