"""The daily deal: its entries, boards and streaks."""
