"""The home page, making and finding rooms, clubs and accounts."""
