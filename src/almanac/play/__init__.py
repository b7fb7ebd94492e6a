"""What a table offers with no engine: endings, runs and digs, Play all, and real cards."""
