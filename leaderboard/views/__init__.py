"""The daily's pages. Fetching one makes no player."""
