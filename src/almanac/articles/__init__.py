"""The pages that people read and search engines find: each game's words, in whole documents."""
