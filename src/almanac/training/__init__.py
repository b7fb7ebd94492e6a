"""Making the networks. Every module here but `recipes` and `files` needs numpy."""
