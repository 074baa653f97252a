"""Join the live statements into one tree, and choose their final names."""
