"""The built-in referees. Each is an ordinary user of `onesrc.rules`."""
