"""Who a player is over time: their devices, their optional account and their data."""
