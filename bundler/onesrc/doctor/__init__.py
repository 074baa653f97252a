"""How this machine's Pythons differ from the judges', and how to close the gap."""
