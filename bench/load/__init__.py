"""Real games over real WebSockets on loopback. docs/performance.md has the results."""
