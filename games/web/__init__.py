"""What every view needs: who is asking, JSON and refusals, limits, addresses and QR codes."""
