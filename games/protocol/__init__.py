"""The typed messages that cross the wire. docs/protocol.md describes each one."""
