"""A finished game against CPUs, which friends play from the same seat by a link."""
