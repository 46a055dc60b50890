"""What pages, the API and other apps do with rooms. Everything here blocks."""
