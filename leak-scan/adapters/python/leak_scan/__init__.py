"""What the adapters for OpenSpiel and RLCard share."""
