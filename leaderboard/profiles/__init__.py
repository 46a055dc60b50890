"""What a player's page shows: statistics and skill to anyone, and rivals to the player."""
