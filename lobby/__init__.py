"""The home page, making and finding rooms, clubs, score pads and accounts."""
