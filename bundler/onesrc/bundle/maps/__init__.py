"""Lead from a bundle's text back to its sources."""
