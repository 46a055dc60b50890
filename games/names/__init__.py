"""What people type and read: room codes, lines of text and made-up names."""
