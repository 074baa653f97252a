"""Start contests: from a starter, from another tool's folder, or from a problem's web page."""
