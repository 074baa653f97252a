"""From an entry script to its modules, parsed and with every name bound."""
