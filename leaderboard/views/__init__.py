"""The pages of the daily, of challenges and of players. Fetching one makes no player."""
