"""Runs the site on daphne or uvicorn, with the same limits and the same goodbye on both."""

MAX_FRAME_BYTES = 64 * 1024
# A peer is pinged after this much quiet, and dropped if it then takes too long to answer.
QUIET_SECONDS = 5
PONG_SECONDS = 30
# How long requests in progress get to finish after SIGTERM.
GRACE_SECONDS = 5
# Room for a crowd that reconnects at once after a restart.
BACKLOG = 2048
