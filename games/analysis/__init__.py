"""The coach's search: hints, and the price of each decision. It sees only a seat's view."""
