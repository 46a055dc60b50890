"""Where players are compared: the daily and its boards, challenges, and each player's page."""
