"""The seats, the host and the pacing around one game, as a pure fold over its log."""
