"""The searches, and the tables that they keep. They know no family."""
