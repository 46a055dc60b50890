"""Self-play training of the networks. Only this package needs PyTorch."""
