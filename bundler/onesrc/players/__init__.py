"""From a name or a command line to something that the judge can run."""
