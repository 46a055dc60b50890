"""What a process counts about its tables, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Gauge("ohhell_tables", "Rooms that this process has a socket for")
SOCKETS = Gauge("ohhell_sockets", "Open sockets")
EVENTS = Counter("ohhell_events", "Events stored by tables")
CONFLICTS = Counter("ohhell_conflicts", "Races for a place in a log that this process lost")
REFUSALS = Counter("ohhell_refusals", "Messages refused", ["code"])
COMMITS = Histogram("ohhell_commit_seconds", "Time to commit one batch of events")
